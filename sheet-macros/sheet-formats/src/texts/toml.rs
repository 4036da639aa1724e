//! TOML: every string that is a value.

use sheet_model::diagnostic::Stop;
use toml::de::DeValue;

use super::uses::Reader;
use super::{escapes, placeholders};
use crate::syntax;

pub fn read(reader: &mut Reader<'_>) -> Result<(), Stop> {
    let source = reader.source;
    let root = syntax::toml::parse(source, reader.report)?;
    let mut pending = vec![(&root, 0..0)];
    while let Some((value, range)) = pending.pop() {
        match value {
            DeValue::String(_) => read_string(&source.text[range], reader)?,
            DeValue::Array(items) => {
                pending.extend(items.iter().map(|item| (item.get_ref(), item.span())));
            }
            DeValue::Table(table) => {
                pending.extend(table.values().map(|item| (item.get_ref(), item.span())));
            }
            _ => {}
        }
    }
    Ok(())
}

/// The parser has the string's text too, but not where each of its characters is.
fn read_string<'a>(quoted: &'a str, reader: &mut Reader<'a>) -> Result<(), Stop> {
    let quotes = if quoted.starts_with("\"\"\"") || quoted.starts_with("'''") { 3 } else { 1 };
    let inner = &quoted[quotes..quoted.len() - quotes];
    let letters = if quoted.starts_with('"') {
        escapes::undo(inner, escape, reader)?
    } else {
        reader.letters(inner).collect()
    };
    placeholders::read_around(&letters, reader);
    Ok(())
}

/// A backslash may also end a line. That shows nothing, as a line break doesn't.
fn escape(text: &str) -> Option<(char, usize)> {
    let blank = text[1..].len() - text[1..].trim_ascii_start().len();
    if blank > 0 { Some(('\n', 1 + blank)) } else { escapes::at_start(text) }
}
