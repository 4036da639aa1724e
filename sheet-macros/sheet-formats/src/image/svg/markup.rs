//! An SVG's text to its XML, with what the parser must be spared.

use quick_xml::events::Event;
use resvg::usvg::roxmltree::{Document, Node, ParsingOptions};
use sheet_model::diagnostic::Diagnostic;
use sheet_model::limits;
use sheet_model::source::{Source, Span};

pub fn parse(source: &Source) -> Result<Document<'_>, Box<Diagnostic>> {
    check_entities(source)?;
    check_nesting(source)?;
    // Illustrator names its namespaces with entities.
    let options = ParsingOptions { allow_dtd: true, ..ParsingOptions::default() };
    Document::parse_with_options(&source.text, options).map_err(|error| {
        let lines = source.text.split_inclusive('\n');
        let line: usize = lines.take(error.pos().row as usize - 1).map(str::len).sum();
        let before = source.text[line..].chars().take(error.pos().col as usize - 1);
        let at = line + before.map(char::len_utf8).sum::<usize>();
        damaged(&error, source.span(at..at))
    })
}

/// Where an element's tag opens.
pub fn name_of(node: Node<'_, '_>, source: &Source) -> Span {
    let start = node.range().start;
    let len = source.text[start..].find([' ', '\t', '\n', '/', '>']).unwrap_or(0);
    source.span(start..start + len)
}

pub fn too_deep(span: Span) -> Box<Diagnostic> {
    let message = format!("this SVG is nested more than {} deep", limits::NESTING);
    Diagnostic::new(message).at(span).help("ungroup its shapes, and unlink its clones").into()
}

fn damaged(error: &dyn std::fmt::Display, span: Span) -> Box<Diagnostic> {
    Diagnostic::new(format!("this SVG is damaged: {error}")).at(span).help("export it again").into()
}

/// An entity must be plain text, so that it neither names a file nor multiplies.
fn check_entities(source: &Source) -> Result<(), Box<Diagnostic>> {
    let mut uses = None;
    for (start, opening) in source.text.match_indices("<!ENTITY") {
        let rest = source.text[start + opening.len()..].trim_start();
        let rest = rest.split_once(char::is_whitespace).map_or("", |(_, rest)| rest.trim_start());
        let value =
            ['"', '\''].iter().find_map(|&quote| rest.strip_prefix(quote)?.split_once(quote));
        let uses = *uses.get_or_insert_with(|| source.text.matches('&').count() as u64);
        let fault = match value {
            None => "points outside the file",
            Some((value, _)) if value.contains(['<', '&']) => "holds elements or other entities",
            Some((value, _)) if value.len() as u64 * uses > limits::SVG_BYTES => {
                "could expand past the limit of 64 MiB"
            }
            Some(_) => continue,
        };
        let diagnostic = Diagnostic::new(format!("this entity {fault}"))
            .at(source.span(start..start + opening.len()))
            .help("write its content where it is used, or save the file as plain SVG");
        return Err(diagnostic.into());
    }
    Ok(())
}

/// The parser calls itself for each level.
fn check_nesting(source: &Source) -> Result<(), Box<Diagnostic>> {
    let mut reader = quick_xml::Reader::from_str(&source.text);
    let mut depth = 0;
    loop {
        let at = reader.buffer_position() as usize;
        let here = source.span(at..at);
        match reader.read_event().map_err(|error| damaged(&error, here))? {
            Event::Start(_) if depth == limits::NESTING => return Err(too_deep(here)),
            Event::Start(_) => depth += 1,
            Event::End(_) => depth = depth.saturating_sub(1),
            Event::Eof => return Ok(()),
            _ => {}
        }
    }
}
