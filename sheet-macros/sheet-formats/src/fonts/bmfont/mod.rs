//! AngelCode's BMFont, as text or XML. Both have the same records, with the same keys.
//!
//! See <https://www.angelcode.com/products/bmfont/doc/file_format.html>.

mod charset;
mod pages;
mod records;
mod skin;

use std::collections::BTreeMap;

use sheet_model::diagnostic::{Diagnostic, Report, Stop};
use sheet_model::options::Options;
use sheet_model::source::Source;

use self::records::Records;
use super::draft::{Draft, Key, check_none_lacking, wanted_characters};
use crate::document::Document;
use crate::files::Files;
use crate::syntax::{self, Node};

pub fn read(
    document: &Document<'_>,
    files: &mut Files,
    options: &Options,
    report: &Report,
) -> Result<Draft, Stop> {
    let source = document.source;
    let records = if document.as_xml().is_some() {
        let mended = with_quote_mended(source);
        read_records(syntax::xml::parse(&mended).parsed_root("XML", report)?, source, report)?
    } else {
        read_records(syntax::records::parse(source).parsed_root("text", report)?, source, report)?
    };
    let Records { common, charset, pages, chars, kerning, first_unmapped } = records;

    let wanted = wanted_characters(options);
    let is_ascii_enough = wanted.as_ref().is_some_and(|wanted| wanted.iter().all(char::is_ascii));
    if let Some(span) = first_unmapped
        && !is_ascii_enough
    {
        return Err(report.fatal(charset.refusal(span)));
    }
    let mut lacking = Vec::new();
    for &character in wanted.iter().flatten() {
        if !chars.contains_key(&Key::Character(character)) {
            lacking.push(character);
        }
    }
    check_none_lacking(&lacking, common.span, report)?;

    let mut pages = pages::find(pages, &common, source, files, options, report)?;
    let mut glyphs = BTreeMap::new();
    for (key, record) in &chars {
        let is_wanted = match (key, &wanted) {
            (Key::Character(character), Some(wanted)) => wanted.contains(character),
            (Key::Character(_), None) | (Key::Fallback, _) => true,
        };
        // The glyphs that go are placed too, since a page's ground is what no glyph covers.
        if let Some(glyph) = pages.place(record, report)
            && is_wanted
        {
            glyphs.insert(*key, glyph);
        }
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
            .help("use a BMFont as text or XML, an image of glyphs, or a TrueType font");
        return Err(report.fatal(diagnostic));
    };
    let (records, has_errors) = report.watch(|| Records::read(root, common, report));
    if has_errors { Err(Stop) } else { records }
}
