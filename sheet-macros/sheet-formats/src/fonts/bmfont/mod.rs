//! AngelCode's BMFont, as text, XML or binary. All have the same records, with the same keys.
//!
//! See <https://www.angelcode.com/products/bmfont/doc/file_format.html>.

mod binary;
mod charset;
mod pages;
mod records;
mod skin;

use std::collections::BTreeMap;

use sheet_model::diagnostic::{Blame, Diagnostic, Report, Stop};
use sheet_model::limits;
use sheet_model::options::ReadOptions;
use sheet_model::source::Source;

use self::records::{Char, Records};
use super::damage::damaged;
use super::draft::{Draft, DraftGlyph, Key, space_width};
use super::request::{EVERY_CHARACTER, Request};
use super::selection::Selection;
use crate::document::{Document, Nature};
use crate::files::{Files, cannot_read};
use crate::syntax::{self, Node};

/// Reads the binary form as the text that says the same, which messages can then quote.
pub fn read_binary(
    document: &Document<'_>,
    files: &mut Files,
    options: &ReadOptions,
    request: &mut Request,
    report: &Report,
) -> Result<Draft, Stop> {
    let Source { input, name, path, .. } = document.source;
    let bytes = files.read(path, limits::METADATA_BYTES).map_err(|error| {
        report.fatal(cannot_read(name.as_ref(), &error, options).blame(Blame::Input(*input)))
    })?;
    let text = binary::as_text(&bytes)
        .map_err(|reason| report.fatal(damaged(reason, document.source.start())))?;
    let source = report.add_source(|id| Source::new(id, *input, name.clone(), path.clone(), text));
    read(&Document::new(&source, Nature::Text, false), files, options, request, report)
}

pub fn read(
    document: &Document<'_>,
    files: &mut Files,
    options: &ReadOptions,
    request: &mut Request,
    report: &Report,
) -> Result<Draft, Stop> {
    let source = document.source;
    let records = if document.as_xml().is_some() {
        let mended = with_quote_mended(source);
        read_records(syntax::xml::parse(&mended).parsed_root("XML", report)?, source, report)?
    } else {
        read_records(syntax::records::parse(source).parsed_root("text", report)?, source, report)?
    };
    let Records { common, charset, pages, mut chars, kerning, first_unmapped, distance_field } =
        records;
    if let Some(span) = distance_field
        && request.look.format.is_some()
    {
        let message = "this font is a distance field, which only a shader can draw";
        let help = "export it as plain glyphs, or use `embed` in place of `pixels`";
        return Err(report.fatal(Diagnostic::new(message).at(span).help(help)));
    }
    take_zero_as_fallback(&mut chars);

    if let Some(span) = first_unmapped
        && !request.selection.as_ref().is_some_and(Selection::is_ascii)
    {
        return Err(report.fatal(charset.refusal(span)));
    }
    let characters = chars.keys().filter_map(|key| Some((key.character()?, *key))).collect();
    let chosen = request.choose(&characters, BTreeMap::new(), &EVERY_CHARACTER);
    let is_wanted = |key: Key| key.character().is_none_or(|one| chosen.contains_key(&one));

    let mut pages = pages::find(pages, &common, source, files, options, report)?;
    let mut glyphs = BTreeMap::new();
    for (key, record) in &chars {
        // The glyphs that go are placed too, since a page's ground is what no glyph covers.
        if let Some(glyph) = pages.place(record, report)
            && is_wanted(*key)
        {
            glyphs.insert(*key, glyph);
        }
    }
    if request.keeps(' ', &EVERY_CHARACTER) {
        let advance = space_width(chars.values().map(|record| record.advance));
        glyphs.entry(Key::Character(' ')).or_insert(DraftGlyph::blank(advance, common.span));
    }
    Ok(Draft {
        line_height: common.line_height,
        base: common.base,
        pages: pages.into_pages(),
        glyphs,
        kerning,
        span: common.span,
    })
}

/// Hiero gives the glyph for missing characters the id 0. Where that has no box, it is only a
/// control character.
fn take_zero_as_fallback(chars: &mut BTreeMap<Key, Char>) {
    let zero = Key::Character('\0');
    let is_drawn = chars.get(&zero).is_some_and(|record| record.size.0 > 0 && record.size.1 > 0);
    if is_drawn
        && !chars.contains_key(&Key::Fallback)
        && let Some(record) = chars.remove(&zero)
    {
        chars.insert(Key::Fallback, record);
    }
}

/// Exporters write `letter="""` in XML too. The copy has the same length, so its spans are right.
fn with_quote_mended(source: &Source) -> Source {
    let text = source.text.replace(r#"=""""#, r#"="'""#);
    Source::new(source.id, source.input, source.name.clone(), source.path.clone(), text)
}

fn read_records(root: Node<'_>, source: &Source, report: &Report) -> Result<Records, Stop> {
    let Some(common) = root.descendants().find(|node| node.is_element("common")) else {
        let diagnostic = Diagnostic::new("this is no font that can be read")
            .at(source.start())
            .note("a BMFont has a `common` record, and this file has none")
            .help("use a BMFont, a BDF font, an image of glyphs, or a TrueType font");
        return Err(report.fatal(diagnostic));
    };
    let (records, has_errors) = report.watch(|| Records::read(root, common, report));
    if has_errors { Err(Stop) } else { records }
}
