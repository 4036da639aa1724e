//! Checks the elements that an SVG shows, following its references. What it never shows is free.

use std::collections::HashMap;

use resvg::usvg::roxmltree::{Document, Node, NodeId};
use sheet_model::diagnostic::Diagnostic;
use sheet_model::limits;
use sheet_model::source::Source;
use sheet_model::wording::{Quoted, thousands};

use super::markup::{name_of, too_deep};
use super::styles::Styles;
use super::values;

const SVG: &str = "http://www.w3.org/2000/svg";

#[rustfmt::skip]
const DRAWN: [&str; 47] = [
    "a", "circle", "clipPath", "defs", "ellipse", "filter", "g", "line", "linearGradient", "marker",
    "mask", "path", "pattern", "polygon", "polyline", "radialGradient", "rect", "stop", "svg",
    "switch", "symbol", "use", "feBlend", "feColorMatrix", "feComponentTransfer", "feComposite",
    "feConvolveMatrix", "feDiffuseLighting", "feDisplacementMap", "feDistantLight", "feDropShadow",
    "feFlood", "feFuncA", "feFuncB", "feFuncG", "feFuncR", "feGaussianBlur", "feImage", "feMerge",
    "feMergeNode", "feMorphology", "feOffset", "fePointLight", "feSpecularLighting", "feSpotLight",
    "feTile", "feTurbulence",
];

/// These show only where something refers to them.
#[rustfmt::skip]
const HIDDEN: [&str; 21] = [
    "clipPath", "color-profile", "cursor", "defs", "desc", "filter", "font", "font-face", "hatch",
    "linearGradient", "marker", "mask", "meshgradient", "metadata", "pattern", "radialGradient",
    "solidColor", "style", "symbol", "title", "view",
];

pub fn check(document: &Document<'_>, source: &Source) -> Result<(), Box<Diagnostic>> {
    let mut ids = HashMap::new();
    for node in document.descendants() {
        if let Some(id) = node.attribute("id") {
            ids.entry(id).or_insert(node);
        }
    }
    let styles = Styles::of(document, source)?;
    let root = document.root_element();
    let mut walk = Walk { source, styles, ids, weights: HashMap::new() };
    if !is_of_svg(root) {
        return Err(walk.fault(root, "is in another namespace", &format!("use `xmlns=\"{SVG}\"`")));
    }
    walk.weigh(root, 1).map(|_| ())
}

/// What an element comes to, once each reference in it is replaced by a copy.
#[derive(Clone, Copy, Default)]
struct Weight {
    elements: u64,
    /// Of attributes.
    bytes: u64,
    depth: usize,
}

impl Weight {
    fn add(&mut self, inner: Self, times: u64) {
        self.elements = self.elements.saturating_add(inner.elements.saturating_mul(times));
        self.bytes = self.bytes.saturating_add(inner.bytes.saturating_mul(times));
        self.depth = self.depth.max(inner.depth + 1);
    }
}

struct Walk<'a> {
    source: &'a Source,
    styles: Styles<'a>,
    ids: HashMap<&'a str, Node<'a, 'a>>,
    /// It has `None` for the elements that are being weighed.
    weights: HashMap<NodeId, Option<Weight>>,
}

impl<'a> Walk<'a> {
    fn weigh(&mut self, node: Node<'a, 'a>, depth: usize) -> Result<Weight, Box<Diagnostic>> {
        let weight = match self.weights.get(&node.id()) {
            Some(Some(weight)) => *weight,
            Some(None) => return Err(self.fault(node, "refers to itself", "break the circle")),
            None if depth > limits::NESTING => return Err(too_deep(name_of(node, self.source))),
            None => {
                self.weights.insert(node.id(), None);
                self.weigh_anew(node, depth)?
            }
        };
        self.weights.insert(node.id(), Some(weight));
        if weight.depth > limits::NESTING {
            return Err(too_deep(name_of(node, self.source)));
        }
        if weight.elements > limits::SVG_ELEMENTS || weight.bytes > limits::SVG_BYTES {
            let limit = thousands(limits::SVG_ELEMENTS);
            let fault = format!("comes to over {limit} elements or 64 MiB, with all that it uses");
            return Err(self.fault(node, &fault, "simplify it, or export the picture as a PNG"));
        }
        Ok(weight)
    }

    fn weigh_anew(&mut self, node: Node<'a, 'a>, depth: usize) -> Result<Weight, Box<Diagnostic>> {
        let element = node.tag_name().name();
        let properties = self.styles.properties(node);
        // Illustrator keeps its own data in an element that asks for an extension.
        let is_off = properties.get("display") == Some(&"none")
            || properties.contains_key("requiredExtensions");
        let is_text = matches!(element, "text" | "flowRoot");
        if is_off || (is_text && !has_words(node)) {
            return Ok(Weight::default());
        }
        if !DRAWN.contains(&element) {
            let (fault, help) = match element {
                _ if is_text => ("needs a font", "convert the text to paths in your editor"),
                "image" => ("holds another picture", "trace it as paths, or export all as a PNG"),
                _ => ("is not supported", "remove it, or export the picture as a PNG"),
            };
            return Err(self.fault(node, &format!("can't be drawn, since it {fault}"), help));
        }

        let bytes = properties.values().map(|value| value.len() as u64).sum();
        let mut weight = Weight { elements: 1, bytes, depth: 1 };
        for child in node.children().filter(|child| child.is_element() && is_of_svg(*child)) {
            if !HIDDEN.contains(&child.tag_name().name()) {
                weight.add(self.weigh(child, depth + 1)?, 1);
            }
        }
        let mut markers = Vec::new();
        for (name, value) in properties {
            for address in values::addresses(element, name, value) {
                let Some(target) = self.find(address, (name, value), node)? else { continue };
                let target = self.weigh(target, depth + 1)?;
                if matches!(name, "marker" | "marker-mid") {
                    markers.push(target);
                } else {
                    weight.add(target, 1);
                }
            }
            if let Some((fault, help)) = values::fault(element, name, value) {
                return Err(self.fault(node, &fault, help));
            }
        }
        // Such a marker is copied to every vertex, and a vertex takes at least two bytes.
        let vertices = weight.bytes / 2;
        for marker in markers {
            weight.add(marker, vertices);
        }
        Ok(weight)
    }

    fn find(
        &self,
        address: &str,
        (name, value): (&str, &str),
        user: Node<'_, '_>,
    ) -> Result<Option<Node<'a, 'a>>, Box<Diagnostic>> {
        let Some(id) = address.strip_prefix('#') else {
            let fault = format!("refers to {}, which is outside the file", Quoted(address));
            return Err(self.fault(user, &fault, "copy it in, since no other file is opened"));
        };
        let target = self.ids.get(id).copied();
        if target.is_none() && !values::may_dangle(name, value) {
            let fault = format!("refers to {}, which is not in the file", Quoted(address));
            return Err(self.fault(user, &fault, "export it again, or remove the reference"));
        }
        Ok(target)
    }

    fn fault(&self, node: Node<'_, '_>, predicate: &str, help: &str) -> Box<Diagnostic> {
        let message = format!("this `<{}>` {predicate}", node.tag_name().name());
        Diagnostic::new(message).at(name_of(node, self.source)).help(help).into()
    }
}

/// Editors keep their notes in namespaces of their own.
fn is_of_svg(node: Node<'_, '_>) -> bool {
    matches!(node.tag_name().namespace(), None | Some(SVG))
}

fn has_words(text: Node<'_, '_>) -> bool {
    text.descendants()
        .any(|node| node.is_text() && node.text().is_some_and(|text| !text.trim().is_empty()))
}
