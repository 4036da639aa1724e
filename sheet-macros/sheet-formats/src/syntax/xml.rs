//! XML to a tree. It lets pass what exporters are known to get wrong, but never lost structure.

use std::borrow::Cow;
use std::ops::Range;

use quick_xml::events::attributes::AttrError;
use quick_xml::events::{BytesStart, Event};
use sheet_model::diagnostic::Diagnostic;
use sheet_model::memory::Memory;
use sheet_model::source::{Source, Span};
use sheet_model::wording::shortened;

use super::slot::Kind;
use super::tree::{Parsed, Tree};

/// Like [`parse`], unless this text has been parsed before.
pub fn remembered<'a>(source: &'a Source, memory: &dyn Memory) -> Tree<'a> {
    Tree::remembered(source, unescape, memory, "XML", parse)
}

pub fn parse(source: &Source) -> Tree<'_> {
    Tree::build(source, unescape, |tree| {
        let mut reader = quick_xml::Reader::from_str(&source.text);
        let config = reader.config_mut();
        config.allow_dangling_amp = true;
        // `close` checks the end tags, in any letter case and with better messages.
        config.allow_unmatched_ends = true;
        config.check_end_names = false;
        loop {
            let start = reader.buffer_position() as usize;
            let event = reader.read_event().map_err(|error| {
                let at = reader.error_position() as usize;
                let reason = match error {
                    quick_xml::Error::Syntax(_) => "the file ends before this is closed".into(),
                    other => other.to_string(),
                };
                broken(&reason, source.span(at..at + 1))
                    .help("look for a missing quote or `>`, or a file that is cut short")
            })?;
            let end = reader.buffer_position() as usize;
            match event {
                Event::Start(tag) => open(tree, &tag, end)?,
                Event::Empty(tag) => {
                    open(tree, &tag, end)?;
                    tree.close(None);
                }
                Event::End(tag) => close(tree, tag.local_name().as_ref(), start..end)?,
                Event::Text(text) if text.contains('=') => {
                    let start = source.offset_of(source.text[start..end].trim_start());
                    tree.leaf(Kind::Stray, start..start, start..end);
                }
                Event::Eof => return finish(tree),
                // Comments, declarations and other text need no node.
                _ => continue,
            }
        }
    })
}

fn broken(reason: &str, span: Span) -> Diagnostic {
    Diagnostic::new(format!("this is not well-formed XML: {reason}")).at(span)
}

fn open(tree: &mut Tree<'_>, tag: &BytesStart<'_>, end: usize) -> Parsed {
    let source = tree.source;
    let range = |part: &str| source.offset_of(part)..source.offset_of(part) + part.len();
    let name = range(tag.local_name().as_ref());
    if tree.innermost().is_none() && tree.root().is_some() {
        let diagnostic = broken("there is a second root element", source.span(name));
        return Err(diagnostic.help("put each atlas in a file of its own").into());
    }
    tree.open(Kind::Element, name, end..end)?;
    // A repeated attribute is found where it is read, which takes no quadratic search.
    for attribute in tag.attributes().with_checks(false) {
        let attribute = attribute.map_err(|error| {
            let (AttrError::ExpectedName(at)
            | AttrError::ExpectedEq(at)
            | AttrError::ExpectedValue(at)
            | AttrError::UnquotedValue(at)
            | AttrError::ExpectedQuote(at, _)
            | AttrError::Duplicated(at, _)) = error;
            let at = source.offset_of(tag) + at;
            let help = "write each as `name=\"value\"`, with `&quot;` for a quote in the value, \
                        and end the tag with `/>`";
            broken("an attribute is damaged", source.span(at..at + 1)).help(help)
        })?;
        tree.leaf(Kind::Scalar, range(attribute.key.as_ref()), range(&attribute.value));
    }
    Ok(())
}

fn close(tree: &mut Tree<'_>, name: &str, tag: Range<usize>) -> Parsed {
    let span = tree.source.span(tag.clone());
    let closing = shortened(name);
    let Some(open) = tree.innermost() else {
        let reason = format!("`</{closing}>` closes nothing");
        return Err(broken(&reason, span).help("remove it").into());
    };
    if !open.is(name) {
        let reason = format!("`<{}>` is still open at `</{closing}>`", shortened(&open.key()));
        let diagnostic = broken(&reason, open.span())
            .related("the closing tag is at", span)
            .help("end this tag with `/>`, or close it");
        return Err(diagnostic.into());
    }
    tree.close(Some(tag.start));
    Ok(())
}

fn finish(tree: &Tree<'_>) -> Parsed {
    let Some(open) = tree.innermost() else { return Ok(()) };
    Err(Diagnostic::new(format!("the file ends before `<{}>` is closed", shortened(&open.key())))
        .at(tree.source.end())
        .related("it opens at", open.span())
        .help("the file is cut short: export or download it again")
        .into())
}

/// An `&` that starts no known entity stays as it is: Adobe Animate writes them raw.
pub(super) fn unescape(text: &str, range: Range<usize>) -> Cow<'_, str> {
    let raw = &text[range];
    if raw.starts_with("<![")
        && let Some(data) = raw.strip_prefix("<![CDATA[").and_then(|rest| rest.strip_suffix("]]>"))
    {
        return data.into();
    }
    if !raw.contains('&') {
        return raw.into();
    }
    let mut parts = raw.split('&');
    let mut plain = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        match part.split_once(';').and_then(|(name, rest)| Some((entity(name)?, rest))) {
            Some((character, rest)) => {
                plain.push(character);
                plain.push_str(rest);
            }
            None => {
                plain.push('&');
                plain.push_str(part);
            }
        }
    }
    plain.into()
}

fn entity(name: &str) -> Option<char> {
    let Some(number) = name.strip_prefix('#') else {
        return quick_xml::escape::resolve_xml_entity(name)?.chars().next();
    };
    char::from_u32(match number.strip_prefix(['x', 'X']) {
        Some(hex) => u32::from_str_radix(hex, 16).ok()?,
        None => number.parse().ok()?,
    })
}
