//! The `<TextureAtlas>` element, which Starling's XML and the generic XML share.

use sheet_model::atlas::{Naming, Page, Sprite};
use sheet_model::diagnostic::{Diagnostic, Stop};
use sheet_model::geometry::round;
use sheet_model::source::Span;
use sheet_model::wording::{nearest, shortened};

use super::reader::Reader;
use crate::document::Document;
use crate::syntax::{Entry, Kind, Node, Subject};

/// Every `<TextureAtlas>`. It need not be the root: DragonBones nests it in a `<skeleton>`.
pub fn atlases(root: Node<'_>) -> impl Iterator<Item = Node<'_>> {
    root.descendants().filter(|node| node.is_element("TextureAtlas"))
}

/// Reads a page from each `<TextureAtlas>`, and a sprite from each `tag` in it.
pub fn read(
    document: &Document<'_>,
    reader: &mut Reader<'_>,
    tag: &str,
    sprite: fn(Entry<'_>, usize) -> Sprite,
) -> Result<(), Stop> {
    let report = reader.report;
    let mut current_page = None;
    for node in document.parsed_xml(report)?.descendants() {
        if node.is_element("TextureAtlas") {
            reader.check_error_limit()?;
            let atlas = Entry::new(node, Subject::Plain("the atlas"), report);
            current_page = Some(reader.add_page(page(atlas)));
            continue;
        }
        let Some(page) = current_page else { continue };
        let kind = node.kind();
        if kind == Kind::Element && node.is(tag) {
            let entry = Entry::new(node, Subject::Plain("a sprite"), report);
            reader.add_sprite(sprite(entry, page))?;
        } else if kind == Kind::Element && is_misspelt_sprite(node, tag) {
            reader.check_error_limit()?;
            report.error(misspelt_sprite(node, tag));
        } else if kind == Kind::Stray {
            reader.check_error_limit()?;
            let diagnostic = Diagnostic::new("this text looks like a damaged tag")
                .at(node.span())
                .help("look for a missing `<` or an extra `>`, or make it a comment");
            report.error(diagnostic);
        }
    }
    Ok(())
}

/// Whether an element has a position, and either a sprite's other attributes or nearly its tag.
fn is_misspelt_sprite(node: Node<'_>, tag: &str) -> bool {
    let has_either = |one, other| node.get(one).is_some() || node.get(other).is_some();
    let has_size_and_name = has_either("width", "w") && has_either("name", "n");
    has_either("x", "y") && (has_size_and_name || nearest(&node.key(), [tag]).is_some())
}

fn misspelt_sprite(node: Node<'_>, tag: &str) -> Diagnostic {
    let key = node.key();
    Diagnostic::new(format!("`<{}>` looks like a sprite, but is not `<{tag}>`", shortened(&key)))
        .at(node.span())
        .help(format!("spell it `{tag}`, or remove it"))
}

/// The page of a `<TextureAtlas>`, or of DragonBones' JSON.
pub fn page(atlas: Entry<'_>) -> Page {
    let mut page = named_page(atlas, "imagePath");
    page.declared_size = declared_size(atlas, "width", "height");
    if atlas.node.kind() == Kind::Element {
        page.naming = Naming::Doubtful;
    }
    page
}

/// A page whose image `key` names, if it is there.
pub fn named_page(entry: Entry<'_>, key: &str) -> Page {
    match entry.text(key) {
        Some((name, span)) => Page::new(Some(name.into_owned()), span),
        None => Page::new(None, entry.node.span()),
    }
}

/// The size that the keys `w` and `h` give a page, and where they give it.
pub fn declared_size(entry: Entry<'_>, w: &str, h: &str) -> Option<((u32, u32), Span)> {
    entry.size(w, h).map(|((w, h), span)| ((round(w) as u32, round(h) as u32), span))
}
