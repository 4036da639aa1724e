//! Comparing slices and groups by their names, and the parts of maps and fonts by their facts.

use serde_json::{Value, json};
use sheet_model::font::Face;
use sheet_model::index::Index;
use sheet_model::map::{Cell, Content, Layout, Shape};
use sheet_model::wording::{count, list};

use super::change::{Change, How, Item, Names};
use super::pairs::{Matcher, Pair};
use super::version::Version;
use crate::commands::dump::{font, map};

const ITEMS: [Item; 8] = [
    Item::Slice,
    Item::Group,
    Item::Map,
    Item::Layer,
    Item::Object,
    Item::Tile,
    Item::Font,
    Item::Glyph,
];

/// An item's name, and its facts as the dump has them, with names in place of sprites' numbers.
type Entry = (String, Value);

pub fn compare(old: &Version, new: &Version) -> Vec<Change> {
    let mut changes = Vec::new();
    for item in ITEMS {
        let was = entries(item, old);
        let is = entries(item, new);
        let old_names = names(item, &was, old);
        let new_names = names(item, &is, new);
        // An object is known by its id, which is 0 only in files that are too old to have one.
        let id = |entry: &Entry| entry.1["id"].as_u64().filter(|id| *id > 0);
        let pairs = Matcher::new(was.len(), is.len())
            .by(|at| id(&was[at]), |at| id(&is[at]))
            .by(|at| Some(&was[at].0), |at| Some(&is[at].0))
            .finish();
        for pair in pairs {
            let mut change = Change::of(item, pair, &old_names, &new_names);
            match pair {
                Pair::Kept(before, after) => {
                    compare_facts(&was[before].1, &is[after].1, &mut change)
                }
                // Its sprite has a line already.
                Pair::Added(_) | Pair::Removed(_) if item == Item::Tile => continue,
                Pair::Added(_) | Pair::Removed(_) => {}
            }
            if !change.hows.is_empty() {
                changes.push(change);
            }
        }
    }
    changes
}

fn compare_facts(was: &Value, is: &Value, change: &mut Change) {
    let (Some(was), Some(is)) = (was.as_object(), is.as_object()) else { return };
    let mut details = Vec::new();
    for (key, value) in is.iter().filter(|(key, value)| was.get(*key) != Some(value)) {
        match (key.as_str(), was.get(key).and_then(Value::as_array), value.as_array()) {
            ("name", ..) => {}
            ("cells", Some(before), Some(after)) if was.get("area") == is.get("area") => {
                let changed = before.iter().zip(after).filter(|(before, after)| before != after);
                details.push(count(changed.count(), "cell"));
            }
            _ => details.push(key.clone()),
        }
    }
    if !details.is_empty() {
        change.add(How::Edited, list(details));
    }
}

fn names<'a>(item: Item, entries: &'a [Entry], version: &'a Version) -> Names<'a> {
    let Version { variants, aliases, .. } = version;
    let (variants, aliases): (Option<(_, &[String])>, &[_]) = match item {
        Item::Slice => (Some(("Slice", &variants.slices)), &aliases.slices),
        Item::Group => (Some(("Group", &variants.groups)), &aliases.groups),
        Item::Layer => (Some(("Layer", &variants.layers)), &aliases.layers),
        Item::Object => (Some(("Object", &version.object_variants)), &[]),
        Item::Sprite | Item::Clip | Item::Map | Item::Tile | Item::Font | Item::Glyph => {
            (None, &[])
        }
    };
    Names { names: entries.iter().map(|(name, _)| name.as_str()).collect(), variants, aliases }
}

fn entries(item: Item, version: &Version) -> Vec<Entry> {
    let atlas = &version.atlas;
    let bare = |name: &String| (name.clone(), Value::Null);
    match (item, &version.index) {
        (Item::Slice, _) => atlas.slices.iter().map(|slice| bare(&slice.name)).collect(),
        (Item::Group, _) => atlas.groups.iter().map(|group| bare(&group.name)).collect(),
        (Item::Map, Index::Map(layout)) => vec![("settings".into(), map::summary(layout))],
        (Item::Layer, Index::Map(layout)) => layers(layout, version),
        (Item::Object, Index::Map(layout)) => objects(layout, version),
        (Item::Tile, Index::Map(layout)) => tiles(layout, version),
        (Item::Font, Index::Font(face)) => {
            vec![("settings".into(), json!({"line_height": face.line_height, "base": face.base}))]
        }
        (Item::Glyph, Index::Font(face)) => glyphs(face),
        _ => Vec::new(),
    }
}

fn cell(cell: Cell, version: &Version) -> Value {
    let Some(sprite) = cell.sprite() else { return Value::Null };
    json!(format!("{} {}", cell.0 & Cell::FLAGS, version.atlas.sprites[sprite].name))
}

fn layers(layout: &Layout, version: &Version) -> Vec<Entry> {
    let mut entries = Vec::new();
    for (position, layer) in layout.layers.iter().enumerate() {
        let mut facts = map::layer(layer);
        match &layer.content {
            Content::Tiles(cells) => {
                facts["cells"] = cells.cells.iter().map(|own| cell(*own, version)).collect();
            }
            Content::Image { sprite, .. } => {
                facts["sprite"] = json!(sprite.map(|sprite| &version.atlas.sprites[sprite].name));
            }
            // They have lines of their own.
            Content::Objects(_) => facts["objects"] = Value::Null,
        }
        facts["order"] = json!(position.checked_sub(1).map(|below| &layout.layers[below].name));
        entries.push((layer.name.clone(), facts));
    }
    entries
}

fn objects(layout: &Layout, version: &Version) -> Vec<Entry> {
    let mut entries = Vec::new();
    for layer in &layout.layers {
        let Content::Objects(objects) = &layer.content else { continue };
        for object in objects {
            let mut facts = map::object(object);
            facts["layer"] = json!(layer.name);
            if let Shape::Tile(own) = object.shape {
                facts["cell"] = cell(own, version);
            }
            let name = match object.name.as_str() {
                "" => format!("#{}", object.id),
                name => name.to_owned(),
            };
            entries.push((name, facts));
        }
    }
    entries
}

fn tiles(layout: &Layout, version: &Version) -> Vec<Entry> {
    let mut entries = Vec::new();
    for (tile, sprite) in layout.tiles.iter().zip(&version.atlas.sprites) {
        let mut facts = map::tile(tile);
        facts["clip"] = json!(tile.animation.map(|clip| &version.atlas.clips[clip].name));
        entries.push((sprite.name.clone(), facts));
    }
    entries
}

fn glyphs(face: &Face) -> Vec<Entry> {
    let mut entries = Vec::new();
    let mut kerning = face.kerning.as_slice();
    for (character, glyph) in &face.glyphs {
        let (own, rest) =
            kerning.split_at(kerning.partition_point(|pair| pair.first <= *character));
        kerning = rest;
        let pairs: Value = own.iter().map(font::kerning).collect();
        let facts = json!({"offset": glyph.offset, "advance": glyph.advance, "kerning": pairs});
        entries.push((format!("U+{:04X}", u32::from(*character)), facts));
    }
    entries
}
