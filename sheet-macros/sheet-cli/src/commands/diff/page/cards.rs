//! The changes, in the groups that the page shows together.

use std::collections::HashMap;

use serde_json::{Value, json};
use sheet_model::wording::printable;

use super::font;
use super::side::Side;
use crate::commands::diff::change::{Change, How, Item};
use crate::commands::diff::facts::{Fact, Worded};
use crate::commands::diff::pairs::Pair;
use crate::commands::diff::text;

/// What several changes may be about.
#[derive(PartialEq, Eq, Hash)]
enum Subject<'a> {
    Level(Pair),
    /// With the tile or the glyph that it is the picture of.
    Sprite(&'a str),
}

fn subject(change: &Change) -> Option<Subject<'_>> {
    match change.item {
        Item::Sprite | Item::Tile | Item::Glyph => Some(Subject::Sprite(&change.name)),
        _ => change.level.map(Subject::Level),
    }
}

/// Tells the sides what the cards show.
pub fn of(changes: &[Change], fonts: &font::Changes, sides: &mut [Side<'_>; 2]) -> Vec<Value> {
    let mut groups: Vec<Vec<&Change>> = Vec::new();
    let mut known = HashMap::new();
    for change in changes {
        let next = groups.len();
        let at = subject(change).map_or(next, |subject| *known.entry(subject).or_insert(next));
        if at == next {
            groups.push(Vec::new());
        }
        groups[at].push(change);
    }
    groups.into_iter().map(|group| card(group, fonts, sides)).collect()
}

fn card(mut changes: Vec<&Change>, fonts: &font::Changes, sides: &mut [Side<'_>; 2]) -> Value {
    changes.sort_by_key(|change| !change.is_breaking());
    let level = changes[0].level;
    // The overview shows all there is to see of a level that has only moved.
    let is_drawn = !matches!(level, Some(Pair::Kept(..)))
        || changes.iter().any(|change| change.item != Item::Level);
    if is_drawn {
        show(level, sides, Side::show_level);
    }
    let mut data = Vec::new();
    for change in changes {
        match change.item {
            Item::Sprite | Item::Tile => show(change.pair, sides, Side::show_sprite),
            Item::Clip => show(change.pair, sides, Side::show_clip),
            _ => {}
        }
        let mut own = worded(change);
        fonts.add_samples(&mut own, change, sides);
        data.push(own);
    }
    json!({"level": level.map(Pair::sides), "changes": data})
}

fn show<'a>(pair: Option<Pair>, sides: &mut [Side<'a>; 2], show: fn(&mut Side<'a>, usize)) {
    for (side, at) in sides.iter_mut().zip(pair.map_or([None; 2], Pair::sides)) {
        if let Some(at) = at {
            show(side, at);
        }
    }
}

fn worded(change: &Change) -> Value {
    let details = change.details.iter().cloned().chain(text::own_bytes(change));
    json!({
        "item": change.item.word(),
        "hows": change.hows.iter().copied().map(How::word).collect::<Vec<_>>(),
        "name": printable(&change.name),
        "old_name": change.old_name.as_deref().map(printable),
        "pair": change.pair.map_or([None; 2], Pair::sides),
        "details": details.map(|detail| printable(&detail)).collect::<Vec<_>>(),
        "breaks": text::breaks(change).as_deref().map(printable),
        "facts": facts(&change.facts),
        "cells": change.cells.places,
        "cell_facts": facts(&change.cells.facts),
    })
}

fn facts(facts: &[Fact]) -> Value {
    let value = |it: &Worded| json!({"text": printable(&it.text), "level": it.level});
    let fact = |Fact { name, old, new }: &Fact| json!({"name": printable(name), "values": [old.as_ref().map(value), new.as_ref().map(value)]});
    facts.iter().map(fact).collect()
}
