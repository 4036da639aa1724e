//! JSON: every string that is a value, but for the notes that ARB and Chrome's messages hold.

use std::collections::BTreeSet;

use sheet_model::diagnostic::Stop;

use super::uses::{Letter, Reader};
use super::{escapes, placeholders};
use crate::syntax::{self, Kind, Node};

/// The key of a message's text, for Chrome and for FormatJS.
const TEXT_KEYS: [&str; 2] = ["message", "defaultMessage"];
/// What such a message may have besides.
const OTHER_KEYS: [&str; 4] = ["description", "placeholders", "meaning", "id"];

pub fn read(reader: &mut Reader<'_>, is_arb: bool) -> Result<(), Stop> {
    let tree = syntax::json::parse(reader.source);
    let root = tree.parsed_root("JSON", reader.report)?;
    let entries = || root.children().filter(|entry| !is_comment(&entry.key()));
    // One object of this shape among others is more likely a dialog, whose description is shown.
    if root.is_container() && entries().all(is_message) {
        return entries().try_for_each(|message| read_message(message, reader));
    }
    read_value(root, is_arb, reader)
}

fn read_value(node: Node<'_>, is_arb: bool, reader: &mut Reader<'_>) -> Result<(), Stop> {
    if !node.is_container() {
        placeholders::read_around(&letters(node, reader)?, reader);
        return Ok(());
    }
    let keys: BTreeSet<_> = node.children().map(Node::key).collect();
    for child in node.children() {
        let key = child.key();
        let is_about = |other: &str| is_arb || other.starts_with('@') || keys.contains(other);
        if !is_comment(&key) && !key.strip_prefix('@').is_some_and(is_about) {
            read_value(child, is_arb, reader)?;
        }
    }
    Ok(())
}

fn is_comment(key: &str) -> bool {
    matches!(key, "//" | "_comment" | "__comment" | "$comment" | "$schema" | "@metadata")
}

fn is_text(field: &Node<'_>) -> bool {
    field.kind() == Kind::Scalar && TEXT_KEYS.contains(&&*field.key())
}

fn is_message(node: Node<'_>) -> bool {
    node.children().any(|field| is_text(&field))
        && node.children().all(|field| is_text(&field) || OTHER_KEYS.contains(&&*field.key()))
}

/// A placeholder's `content` is shown in its place.
fn read_message(message: Node<'_>, reader: &mut Reader<'_>) -> Result<(), Stop> {
    let declared = || message.get("placeholders").into_iter().flat_map(Node::children);
    let names: BTreeSet<String> = declared().map(|one| one.key().to_lowercase()).collect();
    let contents = declared().filter_map(|one| one.get("content"));
    for text in message.children().filter(is_text).chain(contents) {
        let letters = without_dollars(&letters(text, reader)?, &names, reader);
        placeholders::read_around(&letters, reader);
    }
    Ok(())
}

/// Takes out Chrome's `$NAME$`, and its `$1`, which may also be a price.
fn without_dollars(
    mut rest: &[Letter],
    names: &BTreeSet<String>,
    reader: &mut Reader<'_>,
) -> Vec<Letter> {
    let is_dollar = |letter: &Letter| letter.character == '$';
    let mut letters = Vec::new();
    while let Some(at) = rest.iter().position(is_dollar) {
        letters.extend(&rest[..at]);
        let (dollar, after) = (rest[at], &rest[at + 1..]);
        let name = &after[..after.iter().position(is_dollar).unwrap_or(0)];
        let spelled: String = name.iter().map(|letter| letter.character).collect();
        rest = match after {
            [_, ..] if names.contains(&spelled.to_lowercase()) => &after[name.len() + 1..],
            [digit, after @ ..] if digit.character.is_ascii_digit() => {
                if names.is_empty() {
                    reader.perhaps_shown([dollar, *digit]);
                }
                after
            }
            _ => {
                letters.push(dollar);
                after
            }
        };
    }
    letters.extend(rest);
    letters
}

/// Those of a string. Any other value has none.
fn letters(node: Node<'_>, reader: &Reader<'_>) -> Result<Vec<Letter>, Stop> {
    if node.kind() != Kind::Scalar || !node.is_quoted() {
        return Ok(Vec::new());
    }
    let start = reader.source.offset_of(node.raw());
    escapes::undo(&reader.source.text[start..][..node.raw().len()], escapes::at_start, reader)
}
