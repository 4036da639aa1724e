//! The plain values of a project. A key that one version leaves out, another writes as `null`.

use sheet_model::color::parse_rgb;
use sheet_model::limits;
use sheet_model::wording::thousands;

use crate::syntax::{Entry, Kind, Node, parse_number};

pub const SAVE_AGAIN: &str = "open the project in LDtk, and save it again";

/// The objects of a list, which may be missing.
pub fn objects<'a>(owner: Entry<'a>, key: &str) -> Vec<Entry<'a>> {
    objects_among(owner, owner.items(key))
}

pub fn objects_among<'a>(
    owner: Entry<'a>,
    items: impl Iterator<Item = Node<'a>>,
) -> Vec<Entry<'a>> {
    let mut entries = Vec::new();
    for node in items {
        match node.kind() {
            Kind::Object => entries.push(owner.enter(node)),
            _ => return owner.refuse(node, "an object", SAVE_AGAIN).unwrap_or(entries),
        }
    }
    entries
}

/// It is empty if it is missing.
pub fn text(entry: Entry<'_>, key: &str) -> String {
    entry.text(key).unwrap_or((Default::default(), entry.node.span())).0.into_owned()
}

/// A number that is within a map's reach.
pub fn as_number(entry: Entry<'_>, node: Node<'_>) -> Option<f64> {
    let number = parse_number(node.raw()).filter(|value| value.abs() <= limits::MAP_REACH.into());
    number.or_else(|| entry.refuse(node, &format!("a number {}", reach()), SAVE_AGAIN))
}

fn reach() -> String {
    format!("from -{0} to {0}", thousands(limits::MAP_REACH))
}

pub fn number(entry: Entry<'_>, key: &str) -> Option<f64> {
    as_number(entry, entry.find(key)?)
}

/// It is 0 if it is missing.
pub fn whole(entry: Entry<'_>, key: &str) -> i32 {
    number(entry, key).map_or(0, |value| value.round() as i32)
}

/// From 0 to 1, and 1 if it is missing.
pub fn opacity(entry: Entry<'_>, key: &str) -> f64 {
    number(entry, key).unwrap_or(1.0).clamp(0.0, 1.0)
}

/// A list of `N` numbers that must be there.
pub fn numbers<const N: usize>(entry: Entry<'_>, key: &str) -> Option<[f64; N]> {
    let list = entry.require(&[key])?;
    let mut numbers = [0.0; N];
    let mut count = 0;
    for node in list.children() {
        if count < N {
            numbers[count] = as_number(entry, node)?;
        }
        count += 1;
    }
    if count == N {
        Some(numbers)
    } else {
        entry.refuse(list, &format!("a list of {N} numbers"), SAVE_AGAIN)
    }
}

/// A size in pixels that must be there, and can't be 0.
pub fn side(entry: Entry<'_>, key: &str) -> Option<u32> {
    match entry.required_integer(key, limits::COORDINATE)? {
        0 => entry.refuse(entry.find(key)?, "a size", "make it at least 1 pixel"),
        side => Some(side),
    }
}

pub fn as_color(entry: Entry<'_>, node: Node<'_>) -> Option<[u8; 3]> {
    parse_rgb(&node.text())
        .or_else(|| entry.refuse(node, "a colour", "write six hex digits, such as `#ff00ff`"))
}
