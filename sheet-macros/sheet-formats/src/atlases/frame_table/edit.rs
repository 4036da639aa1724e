//! Putting a table's values into a TOML file, whose every other byte stays as it is.

use std::ops::Range;

use toml::de::{DeTable, DeValue};

use super::parse::TABLE;

/// One key of the table.
pub struct Entry {
    pub key: &'static str,
    /// As TOML.
    pub value: String,
    /// Whether it is written where the file lacks it.
    pub is_needed: bool,
}

/// The table, as a file of its own.
pub fn alone(entries: &[Entry]) -> String {
    let mut text = format!("[{TABLE}]\n");
    for entry in entries.iter().filter(|entry| entry.is_needed) {
        text += &format!("{} = {}\n", entry.key, entry.value);
    }
    text
}

/// A file's text, for finding places in it. A byte that is not UTF-8 keeps its place as a `?`.
pub fn as_text(file: &[u8]) -> String {
    let mut text = String::new();
    for chunk in file.utf8_chunks() {
        text += chunk.valid();
        text += &"?".repeat(chunk.invalid().len());
    }
    text
}

/// Whether a file is TOML that has the table, whatever its values are.
pub fn has_table(file: &[u8]) -> bool {
    DeTable::parse(&as_text(file)).is_ok_and(|root| root.get_ref().contains_key(TABLE))
}

/// The file with these entries in its table, which is added if it has none. It is `None` if the
/// file is not TOML, or has something else by the table's name.
pub fn with_entries(file: &[u8], entries: &[Entry]) -> Option<Vec<u8>> {
    let text = as_text(file);
    let newline = if text.contains("\r\n") { "\r\n" } else { "\n" };
    let root = DeTable::parse(&text).ok()?;
    let Some(table) = root.get_ref().get(TABLE) else {
        let gap = match text.chars().last() {
            None => "",
            Some('\n') => "\n",
            Some(_) => "\n\n",
        };
        let added = format!("{gap}{}", alone(entries)).replace('\n', newline);
        return Some([file, added.as_bytes()].concat());
    };
    let keys = table.get_ref().as_table()?;

    let mut edits: Vec<(Range<usize>, String)> = Vec::new();
    let mut missing = Vec::new();
    // Where the last of our keys starts, and where its value ends.
    let mut last = None;
    for entry in entries {
        match keys.get_key_value(entry.key) {
            Some((key, value)) => {
                last = last.max(Some((key.span().start, value.span().end)));
                if !is_same_list(value.get_ref(), &entry.value) {
                    edits.push((value.span(), entry.value.clone()));
                }
            }
            None if entry.is_needed => missing.push(format!("{} = {}", entry.key, entry.value)),
            None => {}
        }
    }

    let start = table.span().start;
    if text[start..].starts_with('{') {
        let (at, added) = match last {
            Some((_, end)) => (end, missing.iter().map(|line| format!(", {line}")).collect()),
            None => (start + 1, missing.join(", ") + if keys.is_empty() { "" } else { "," }),
        };
        edits.push((at..at, added));
    } else {
        // A new key starts as the last one does: with its indent, or with `FrameTable.`.
        let (prefix, end) = last.map_or(("", start), |(key, end)| (line_before(&text, key), end));
        let at = text[end..].find(['\r', '\n']).map_or(text.len(), |len| end + len);
        edits.push((at..at, missing.iter().map(|line| [newline, prefix, line].concat()).collect()));
    }

    sheet_model::sorting::sort_by_key(&mut edits, |(range, _)| range.start);
    let mut edited = file.to_owned();
    for (range, new) in edits.into_iter().rev() {
        edited.splice(range, new.into_bytes());
    }
    Some(edited)
}

fn line_before(text: &str, at: usize) -> &str {
    text[..at].rsplit(['\n', '\u{feff}']).next().unwrap_or_default()
}

/// A list may have comments between its numbers, so one that has not changed is left as it is.
fn is_same_list(old: &DeValue<'_>, new: &str) -> bool {
    let Some(items) = old.as_array() else { return false };
    let number = |item: &DeValue<'_>| item.as_float()?.as_str().parse::<f64>().ok();
    let numbers: Option<Vec<f64>> = items.iter().map(|item| number(item.get_ref())).collect();
    numbers.is_some_and(|numbers| format!("{numbers:?}") == new)
}
