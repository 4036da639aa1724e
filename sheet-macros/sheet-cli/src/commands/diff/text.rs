//! A comparison as lines of text, or of JSON.

use serde_json::json;
use sheet_model::wording::{count, list, printable, shortened, thousands};

use super::change::{Change, Comparison};
use super::facts::{Fact, Worded};
use super::pairs::Pair;
use crate::output;

/// A line has no more facts than this, and no more cells. The page has the rest.
const MOST_FACTS: usize = 8;
const MOST_CELLS: usize = 3;
/// A fact with a longer value is only named.
const LONGEST_VALUE: usize = 40;

pub fn for_people(comparison: &Comparison<'_>) -> String {
    let mut text = String::new();
    for change in &comparison.changes {
        let mut line = format!("{:<9} {} {}", hows(change), change.item.word(), title(change));
        let details = Vec::from_iter(details(change).into_iter().chain(own_bytes(change)));
        if !details.is_empty() {
            line += &format!(": {}", details.join("; "));
        }
        if let Some(breaks) = breaks(change) {
            line += &format!(" [{breaks}]");
        }
        text += &(printable(&line) + "\n");
    }
    if let Some(bytes) = bytes(comparison) {
        text += &format!("{bytes}\n");
    }
    text
}

fn hows(change: &Change) -> String {
    list(change.hows.iter().map(|how| how.word()))
}

/// Its name, after the old one if it has a new one.
fn title(change: &Change) -> String {
    match &change.old_name {
        Some(old) => format!("{} -> {}", shortened(old), shortened(&change.name)),
        None => shortened(&change.name).into_owned(),
    }
}

fn details(change: &Change) -> Vec<String> {
    let mut details = change.details.clone();
    if matches!(change.pair, Some(Pair::Added(_) | Pair::Removed(_))) {
        return details;
    }
    let named = |fact: &Fact| with_values(fact).unwrap_or_else(|| shortened(&fact.name).into());
    details.extend(change.facts.iter().take(MOST_FACTS).map(named));
    if change.facts.len() > MOST_FACTS {
        details.push(format!("and {} more", thousands(change.facts.len() - MOST_FACTS)));
    }
    let cells = change.cells.places.len();
    details.extend((cells > 0).then(|| count(cells, "cell")));
    if cells <= MOST_CELLS {
        details.extend(change.cells.facts.iter().filter_map(with_values));
    }
    details
}

/// `None` unless both are short.
fn with_values(Fact { name, old, new }: &Fact) -> Option<String> {
    let [old, new] = [old, new].map(|it| it.as_ref().map_or("none", |Worded { text, .. }| text));
    let are_short = [old, new].iter().all(|text| text.chars().count() <= LONGEST_VALUE);
    are_short.then(|| format!("{} {old} -> {new}", shortened(name)))
}

pub fn own_bytes(change: &Change) -> Option<String> {
    change.bytes.filter(|bytes| *bytes != 0).map(|bytes| signed(bytes) + " bytes")
}

pub fn breaks(change: &Change) -> Option<String> {
    match (&change.broken_path, change.breaks_saves) {
        (Some(path), true) => Some(format!("breaks code that uses {path}, and saved names")),
        (Some(path), false) => Some(format!("breaks code that uses {path}")),
        (None, true) => Some("breaks saved names".into()),
        (None, false) => None,
    }
}

fn signed(number: i64) -> String {
    format!("{}{}", if number < 0 { '-' } else { '+' }, thousands(number.unsigned_abs()))
}

fn totals(Comparison { old, new, .. }: &Comparison<'_>) -> Option<(u64, u64)> {
    old.total_bytes.or(new.total_bytes)?;
    Some((old.total_bytes.unwrap_or(0), new.total_bytes.unwrap_or(0)))
}

pub fn bytes(comparison: &Comparison<'_>) -> Option<String> {
    let (old, new) = totals(comparison)?;
    let change = signed(new as i64 - old as i64);
    Some(format!("bytes: {} -> {} ({change})", thousands(old), thousands(new)))
}

pub fn summary(comparison: &Comparison<'_>) -> String {
    let Comparison { old, new, changes, .. } = comparison;
    let number = count(changes.len(), "change");
    let summary = match changes.iter().filter(|change| change.is_breaking()).count() {
        0 => number,
        breaking => format!("{number}, of which {} would break code or saves", thousands(breaking)),
    };
    let unseen = if old.lacks_pictures() || new.lacks_pictures() {
        Some("pixels were not compared")
    } else {
        (old.is_unfinished || new.is_unfinished).then_some("not all was compared")
    };
    match (unseen, changes.is_empty()) {
        (None, true) => "no changes".into(),
        (None, false) => summary,
        (Some(unseen), true) => format!("{unseen}; the rest is the same"),
        (Some(unseen), false) => format!("{summary}; {unseen}"),
    }
}

pub fn for_tools(comparison: &Comparison<'_>) -> String {
    let mut text = String::new();
    for change in &comparison.changes {
        let line = json!({
            "item": change.item.word(),
            "name": change.name,
            "old_name": change.old_name,
            "changes": change.hows.iter().map(|how| how.word()).collect::<Vec<_>>(),
            "details": details(change),
            "breaks_code": change.broken_path,
            "breaks_saves": change.breaks_saves,
            "bytes": change.bytes,
        });
        text += &(output::json(&line) + "\n");
    }
    if let Some((old, new)) = totals(comparison) {
        let line = json!({"item": "total", "old_bytes": old, "new_bytes": new, "bytes": new as i64 - old as i64});
        text += &(output::json(&line) + "\n");
    }
    text
}
