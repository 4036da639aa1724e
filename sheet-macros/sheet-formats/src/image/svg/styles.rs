//! An element's properties, from its attributes, the file's style sheets and its own `style`.

use std::collections::BTreeMap;

use resvg::usvg::roxmltree::{Document, Node};
use sheet_model::diagnostic::Diagnostic;
use sheet_model::limits;
use sheet_model::source::Source;
use sheet_model::wording::thousands;
use simplecss::{AttributeOperator, DeclarationTokenizer, Element, PseudoClass, StyleSheet};

use super::markup::name_of;

const XLINK: &str = "http://www.w3.org/1999/xlink";

pub struct Styles<'a>(StyleSheet<'a>);

impl<'a> Styles<'a> {
    pub fn of(document: &'a Document<'_>, source: &Source) -> Result<Self, Box<Diagnostic>> {
        let mut sheet = StyleSheet::new();
        let elements = document.descendants().filter(Node::is_element).count();
        for node in document.descendants() {
            let text = node.text().filter(|_| node.tag_name().name() == "style").unwrap_or("");
            let is_link = node.pi().is_some_and(|pi| pi.target == "xml-stylesheet");
            if is_link || text.contains("@import") {
                let diagnostic = Diagnostic::new("this style sheet is outside the file")
                    .at(name_of(node, source))
                    .help("copy its rules into a `<style>`, since no other file is opened");
                return Err(diagnostic.into());
            }
            if !text.is_empty() {
                sheet.parse_more(text);
            }
            if sheet.rules.len().saturating_mul(elements) > limits::SVG_STYLING {
                let limit = thousands(limits::SVG_STYLING);
                let message = format!("this SVG's style rules times its elements are over {limit}");
                let help = "export it with its styles as attributes";
                return Err(Diagnostic::new(message).at(name_of(node, source)).help(help).into());
            }
        }
        Ok(Self(sheet))
    }

    /// The value that counts for each name.
    pub fn properties(&self, node: Node<'a, 'a>) -> BTreeMap<&'a str, &'a str> {
        let mut properties = BTreeMap::new();
        for attribute in node.attributes() {
            if matches!(attribute.namespace(), None | Some(XLINK)) {
                properties.insert(attribute.name(), attribute.value().trim());
            }
        }
        let rules = self.0.rules.iter().filter(|rule| rule.selector.matches(&Styled(node)));
        let own = DeclarationTokenizer::from(node.attribute("style").unwrap_or(""));
        for declaration in rules.flat_map(|rule| rule.declarations.iter().copied()).chain(own) {
            properties.insert(declaration.name, declaration.value.trim());
        }
        properties
    }
}

struct Styled<'a>(Node<'a, 'a>);

impl Element for Styled<'_> {
    fn parent_element(&self) -> Option<Self> {
        self.0.parent_element().map(Self)
    }

    fn prev_sibling_element(&self) -> Option<Self> {
        self.0.prev_sibling_element().map(Self)
    }

    fn has_local_name(&self, name: &str) -> bool {
        self.0.tag_name().name() == name
    }

    fn attribute_matches(&self, name: &str, operator: AttributeOperator<'_>) -> bool {
        self.0.attribute(name).is_some_and(|value| operator.matches(value))
    }

    fn pseudo_class_matches(&self, class: PseudoClass<'_>) -> bool {
        class == PseudoClass::FirstChild && self.0.prev_sibling_element().is_none()
    }
}
