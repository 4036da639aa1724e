//! Lines of `tag key=value key="value"` to a tree, as if each line were an XML element.

use std::borrow::Cow;
use std::ops::Range;

use sheet_model::source::Source;

use super::slot::Kind;
use super::tree::Tree;

/// The root has an element for each line. Any text parses, since a word with no `=` is passed over.
pub fn parse(source: &Source) -> Tree<'_> {
    let range = |part: &str| source.offset_of(part)..source.offset_of(part) + part.len();
    Tree::build(source, as_written, |tree| {
        tree.open(Kind::Element, 0..0, 0..0)?;
        for line in source.text.lines() {
            let (tag, mut rest) = split_word(line.trim());
            if tag.is_empty() {
                continue;
            }
            tree.open(Kind::Element, range(tag), range(rest))?;
            while let Some((before, after)) = rest.split_once('=') {
                let key = before.split_whitespace().next_back().unwrap_or(before);
                let (value, after_value) = split_value(key, after);
                tree.leaf(Kind::Scalar, range(key), range(value));
                rest = after_value;
            }
            tree.close(None);
        }
        Ok(())
    })
}

fn as_written(text: &str, range: Range<usize>) -> Cow<'_, str> {
    text[range].into()
}

fn split_word(text: &str) -> (&str, &str) {
    text.split_at(text.find(char::is_whitespace).unwrap_or(text.len()))
}

/// The value that `text` starts with, and the rest of the line.
fn split_value<'a>(key: &str, text: &'a str) -> (&'a str, &'a str) {
    let trimmed = text.trim_start();
    if let Some(quoted) = trimmed.strip_prefix('"') {
        return split_quoted(quoted);
    }
    if key.eq_ignore_ascii_case("file") {
        // A name with no quotes may have spaces.
        return trimmed.split_at(trimmed.find(" id=").unwrap_or(trimmed.len()));
    }
    let (word, rest) = split_word(trimmed);
    if !word.contains('=') {
        return (word, rest);
    }
    // Hiero pads a number to its column, so one that fills it runs into the next key.
    let next_key = text.trim_start_matches(|digit: char| digit.is_ascii_digit() || digit == '-');
    text.split_at(text.len() - next_key.len())
}

/// Exporters escape nothing, and write `letter="""`. So a quote only closes a value where it also
/// ends a word.
fn split_quoted(quoted: &str) -> (&str, &str) {
    for (at, _) in quoted.match_indices('"') {
        let rest = &quoted[at + 1..];
        if rest.is_empty() || rest.starts_with(char::is_whitespace) {
            return (&quoted[..at], rest);
        }
    }
    quoted.split_once('"').unwrap_or_else(|| split_word(quoted))
}
