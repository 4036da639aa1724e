//! The numbers and words that only maps have.

use sheet_model::limits;
use sheet_model::wording::{suggest, thousands};

use crate::atlases::tiled::fields;
use crate::syntax::{Entry, parse_number};

/// A distance in pixels, or an angle, of either sign. Maps reach further than images do.
pub fn distance(entry: Entry<'_>, key: &str) -> Option<f64> {
    let node = entry.find(key)?;
    parse_distance(&node.text()).or_else(|| {
        let reach = thousands(limits::MAP_REACH);
        let help = "write digits, with a point and not a comma before any fraction";
        entry.refuse(node, &format!("a number from -{reach} to {reach}"), help)
    })
}

pub fn parse_distance(text: &str) -> Option<f64> {
    parse_number(text).filter(|value| value.abs() <= limits::MAP_REACH.into())
}

/// A whole number of either sign, which is 0 if it is missing.
pub fn whole(entry: Entry<'_>, key: &str) -> i32 {
    distance(entry, key).unwrap_or(0.0).round() as i32
}

/// The meaning of a field that is one of some words.
pub fn choice<T: Copy>(entry: Entry<'_>, key: &str, choices: &[(&str, T)]) -> Option<T> {
    let node = entry.find(key)?;
    let text = node.text();
    match choices.iter().find(|(word, _)| word.eq_ignore_ascii_case(text.trim())) {
        Some((_, meaning)) => Some(*meaning),
        None if text.is_empty() => None,
        None => {
            let help = suggest(&text, choices.iter().map(|(word, _)| *word));
            entry.refuse(node, "a known value", &help)
        }
    }
}

/// The class of a tile or an object. Tiled 1.9 wrote `class`, and other versions write `type`.
pub fn class(entry: Entry<'_>) -> String {
    let class = fields::text(entry, "class");
    if class.is_empty() { fields::text(entry, "type") } else { class }
}
