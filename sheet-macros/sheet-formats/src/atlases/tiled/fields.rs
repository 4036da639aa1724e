//! Tiled's fields, in either syntax. Its XML and its JSON have the same keys for nearly everything.

use sheet_model::atlas::{Naming, Page};
use sheet_model::color::parse_hex;
use sheet_model::diagnostic::{Diagnostic, Report, Stop};
use sheet_model::limits;
use sheet_model::wording::{nearest, thousands};

use crate::atlases::texture_atlas::{declared_size, named_page};
use crate::document::Document;
use crate::syntax::{Entry, Kind, Node, Subject};

/// The root of a document's XML or JSON. A syntax error is reported.
pub fn root<'a>(document: &'a Document<'_>, report: &Report) -> Result<Node<'a>, Stop> {
    if document.as_json().is_some() {
        document.parsed_json(report)
    } else {
        document.parsed_xml(report)
    }
}

pub fn is_xml(node: Node<'_>) -> bool {
    node.kind() == Kind::Element
}

/// The elements called `tag` in XML, or the objects under `key` in JSON.
pub fn list<'a>(parent: Entry<'a>, tag: &'static str, key: &str) -> Vec<Entry<'a>> {
    let mut entries = Vec::new();
    if is_xml(parent.node) {
        refuse_damage(parent, &[tag]);
        for node in parent.node.elements(tag) {
            entries.push(parent.enter(node));
        }
    } else {
        for node in parent.items(key) {
            entries.extend(parent.as_object(node));
        }
    }
    entries
}

/// An element whose tag is damaged would else be passed over.
pub fn refuse_damage(parent: Entry<'_>, tags: &[&str]) {
    for node in parent.node.children() {
        let meant = match node.kind() {
            Kind::Stray => Some(tags[0]),
            Kind::Element if !tags.iter().any(|tag| node.is(tag)) => {
                nearest(&node.key(), tags.iter().copied())
            }
            _ => None,
        };
        if let Some(tag) = meant {
            let diagnostic = Diagnostic::new(format!("this looks like a damaged `<{tag}>`"))
                .at(node.span())
                .help("mend the tag, or save the file again in Tiled");
            parent.report.error(diagnostic);
            return;
        }
    }
}

/// A map's tilesets, each of which is either whole or a link.
pub fn tilesets(map: Entry<'_>) -> Result<Vec<Entry<'_>>, Stop> {
    let entries =
        list(Entry { subject: Subject::Plain("a tileset"), ..map }, "tileset", "tilesets");
    if let Some(extra) = entries.get(limits::TILESETS) {
        let limit = thousands(limits::TILESETS);
        let diagnostic =
            Diagnostic::new(format!("there are too many tilesets: the limit is {limit}"))
                .at(extra.node.span())
                .help("remove those that the map doesn't use");
        return Err(map.report.fatal(diagnostic));
    }
    Ok(entries)
}

/// A text field, which is empty if it is missing.
pub fn text(entry: Entry<'_>, key: &str) -> String {
    entry.text(key).map(|(text, _)| text.into_owned()).unwrap_or_default()
}

/// A size in pixels that must be there, and can't be 0.
pub fn tile_side(entry: Entry<'_>, key: &str) -> Option<u32> {
    let side = entry.required_integer(key, limits::COORDINATE)?;
    if side == 0 {
        let help = "a tile is at least 1 pixel on each side";
        return entry.refuse(entry.find(key)?, "a size", help);
    }
    Some(side)
}

/// The image of a tileset, a tile or an image layer.
pub fn page(owner: Entry<'_>) -> Option<Page> {
    let (image, [path, width, height, key]) = if is_xml(owner.node) {
        (owner.enter(owner.node.elements("image").next()?), ["source", "width", "height", "trans"])
    } else {
        owner.find("image")?;
        (owner, ["image", "imagewidth", "imageheight", "transparentcolor"])
    };
    let mut page = named_page(image, path);
    page.naming = Naming::Binding;
    page.declared_size = declared_size(image, width, height);
    // A colour key has no use for the alpha.
    page.color_key = color(image, key).map(|[red, green, blue, _]| [red, green, blue]);
    Some(page)
}

pub fn color(entry: Entry<'_>, key: &str) -> Option<[u8; 4]> {
    let node = entry.find(key).filter(|node| !node.raw().is_empty())?;
    parse_color(&node.text())
        .or_else(|| entry.refuse(node, "a colour", "write six hex digits, such as `ff00ff`"))
}

/// Reads `rgb`, `rrggbb` or `aarrggbb`, as Tiled does, into red, green, blue and alpha.
pub fn parse_color(text: &str) -> Option<[u8; 4]> {
    let ([red, green, blue], alpha) = parse_hex(text.trim().trim_start_matches('#'))?;
    Some([red, green, blue, alpha.unwrap_or(u8::MAX)])
}
