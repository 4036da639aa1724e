//! What tells Tiled's files from all others.

use sheet_model::paths::has_extension;

use crate::document::Document;
use crate::syntax::Node;

pub fn is_xml_tileset(document: &Document<'_>) -> bool {
    document.xml_root().is_some_and(|root| root.is("tileset"))
}

/// Many other kinds of XML start with `<map>`.
pub fn is_xml_map(document: &Document<'_>) -> bool {
    document.xml_root().is_some_and(|root| root.is("map") && root.get("tilewidth").is_some())
}

pub fn is_json_map(document: &Document<'_>) -> bool {
    let Some(root) = document.json_root() else { return false };
    let has = |key| root.get(key).is_some();
    if has("tilewidth") {
        // Old files have no `type`.
        return has_type(root, "map") || has_all(root, &["layers", "tilesets"]);
    }
    // Tiled sorts its keys, so a file that is damaged may have lost those that come late.
    let is_damaged = document.syntax_error().is_some() || has("tilesets");
    is_damaged && has("layers") && (has("infinite") || has("orientation"))
}

pub fn is_map(document: &Document<'_>) -> bool {
    is_xml_map(document) || is_json_map(document)
}

/// A simulator's `.world` is XML, and other programs' JSON may have `maps` too.
pub fn is_world(document: &Document<'_>) -> bool {
    let Some(root) = document.json_root() else { return false };
    let lists =
        |list, key| root.get(list).and_then(|list| list.children().next()?.get(key)).is_some();
    let has_a_list = root.get("maps").is_some() || root.get("patterns").is_some();
    (has_a_list && (has_type(root, "world") || has_extension(&document.source.path, &["world"])))
        || (lists("maps", "fileName") && lists("maps", "x"))
        || (lists("patterns", "regexp") && lists("patterns", "multiplierX"))
}

pub fn is_json_tileset(document: &Document<'_>) -> bool {
    let Some(root) = document.json_root() else { return false };
    let has_tiles = has_type(root, "tileset")
        || has_all(root, &["image", "imagewidth"])
        || has_all(root, &["tiles", "tilecount"]);
    has_tiles && has_all(root, &["tilewidth", "tileheight"]) && root.get("layers").is_none()
}

fn has_type(root: Node<'_>, word: &str) -> bool {
    root.get("type").is_some_and(|node| node.raw() == word)
}

fn has_all(root: Node<'_>, keys: &[&str]) -> bool {
    keys.iter().all(|key| root.get(key).is_some())
}
