//! The `<TextureAtlas>` element, which Starling's XML and the generic XML share.

use sheet_model::atlas::{Naming, Page, Sprite};
use sheet_model::diagnostic::{Diagnostic, Stop};
use sheet_model::geometry::round;
use sheet_model::wording::{nearest, shortened};

use super::reader::Reader;
use crate::document::Document;
use crate::syntax::{Entry, Kind, Node, Subject};

/// DragonBones nests it in a `<skeleton>`.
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
    let mut page = None;
    for node in document.parsed_xml(report)?.descendants() {
        match (node.kind(), page) {
            (Kind::Element, _) if node.is("TextureAtlas") => {
                reader.check_error_limit()?;
                page = Some(reader.add_page(self::page(Entry::new(
                    node,
                    Subject::Plain("the atlas"),
                    report,
                ))));
            }
            (Kind::Element, Some(page)) if node.is(tag) => {
                reader.add_sprite(sprite(
                    Entry::new(node, Subject::Plain("a sprite"), report),
                    page,
                ))?;
            }
            (Kind::Element, Some(_)) if is_damaged_sprite(node, tag) => {
                reader.check_error_limit()?;
                let diagnostic = Diagnostic::new(format!(
                    "`<{}>` looks like a sprite, but is not `<{tag}>`",
                    shortened(&node.key())
                ));
                report.error(
                    diagnostic.at(node.span()).help(format!("spell it `{tag}`, or remove it")),
                );
            }
            (Kind::Stray, Some(_)) => {
                reader.check_error_limit()?;
                let diagnostic =
                    Diagnostic::new("this text looks like a damaged tag").at(node.span());
                report.error(
                    diagnostic.help("look for a missing `<` or an extra `>`, or make it a comment"),
                );
            }
            _ => {}
        }
    }
    Ok(())
}

fn is_damaged_sprite(node: Node<'_>, tag: &str) -> bool {
    let has = |keys: [&str; 2]| keys.iter().any(|key| node.get(key).is_some());
    (has(["x", "y"]) && has(["width", "w"]) && has(["name", "n"]))
        || nearest(&node.key(), [tag]).is_some_and(|_| has(["x", "y"]))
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

pub fn declared_size(
    entry: Entry<'_>,
    w: &str,
    h: &str,
) -> Option<((u32, u32), sheet_model::source::Span)> {
    entry.size(w, h).map(|((w, h), span)| ((round(w) as u32, round(h) as u32), span))
}
