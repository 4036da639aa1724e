//! The slices and groups of a version, and the parts of its map or font, each with its facts.

use sheet_model::font::{Face, Glyph};
use sheet_model::index::Index;
use sheet_model::map::{Content, Layer, Layout, Object, Property, Shape};
use sheet_model::wording::{list, string_literal};

use super::cells;
use super::change::Item;
use super::facts::{Facts, color};
use super::properties::{Referents, name_of};
use super::version::Version;
use crate::commands::dump::{level, map};

pub struct Entry {
    pub name: String,
    /// That of an object, where it lasts from version to version.
    pub id: Option<u32>,
    pub facts: Facts,
}

impl Entry {
    fn new(name: &str, facts: Facts) -> Self {
        Self { name: name.to_owned(), id: None, facts }
    }
}

/// Those that belong to the whole module. Its layers are only the names that its levels share.
pub fn entries(item: Item, version: &Version, map: Option<&Referents<'_>>) -> Vec<Entry> {
    let atlas = &version.atlas;
    let bare = |name: &str| Entry::new(name, Facts::default());
    match (item, map, &version.index) {
        (Item::Slice, ..) => atlas.slices.iter().map(|slice| bare(&slice.name)).collect(),
        (Item::Group, ..) => atlas.groups.iter().map(|group| bare(&group.name)).collect(),
        (Item::Level, Some(map), _) => levels(map),
        (Item::Layer, Some(map), _) => {
            map.world.layer_names().firsts.iter().map(|layer| bare(&layer.name)).collect()
        }
        (Item::Tileset, Some(map), _) => tilesets(map),
        (Item::Tile, Some(map), _) => tiles(map),
        (Item::Font, _, Index::Font(face)) => vec![font_settings(face, version)],
        (Item::Glyph, _, Index::Font(face)) => glyphs(face, version),
        _ => Vec::new(),
    }
}

/// Those that belong to one map, or one level.
pub fn entries_in(layout: &Layout, item: Item, map: &Referents<'_>) -> Vec<Entry> {
    match item {
        Item::Map => vec![map_settings(layout, map)],
        Item::LayerGroup => layer_groups(layout, map),
        Item::Layer => layers(layout, map),
        Item::Object => objects(layout, map),
        _ => Vec::new(),
    }
}

/// A dump's keys, but for `left_out`, and the properties.
fn facts_of(
    dumped: &serde_json::Value,
    left_out: &[&str],
    properties: &[Property],
    map: &Referents<'_>,
) -> Facts {
    let mut facts = Facts::default();
    facts.add_dumped("", dumped, left_out);
    map.add(&mut facts, "properties", properties);
    facts
}

fn levels(map: &Referents<'_>) -> Vec<Entry> {
    let mut entries = Vec::new();
    for own in map.world.named_levels() {
        let place = level::place(own, map.world);
        let mut facts = facts_of(&place, &["neighbors"], &[], map);
        let neighbors = place["neighbors"].as_array().into_iter().flatten().map(|neighbor| {
            let [level, side] = ["level", "side"].map(|key| neighbor[key].as_str().unwrap_or(""));
            format!("{level} ({side})")
        });
        facts.add_any("neighbors", Some(list(neighbors)).filter(|text| !text.is_empty()));
        entries.push(Entry::new(&own.name, facts));
    }
    entries
}

fn map_settings(layout: &Layout, map: &Referents<'_>) -> Entry {
    let mut facts = facts_of(&map::summary(layout), &["background"], &layout.properties, map);
    facts.add_any("background", layout.background.map(|rgba| color(&rgba)));
    facts.add_any("size", layout.size.map(|size| format!("{size:?}")));
    Entry::new("settings", facts)
}

fn tilesets(map: &Referents<'_>) -> Vec<Entry> {
    let mut entries = Vec::new();
    for tileset in &map.world.tilesets {
        // Each tile says which tileset it is of.
        let facts = facts_of(&map::tileset(tileset), &["sprites"], &tileset.properties, map);
        entries.push(Entry::new(&tileset.name, facts));
    }
    entries
}

fn layer_groups(layout: &Layout, map: &Referents<'_>) -> Vec<Entry> {
    let mut entries = Vec::new();
    for group in &layout.groups {
        // Each layer says which groups it is in.
        let mut facts = facts_of(&map::group(group), &["parent", "layers"], &group.properties, map);
        facts.add_any("parent", group.parent.map(|parent| layout.groups[parent].name.clone()));
        entries.push(Entry::new(&group.name, facts));
    }
    entries
}

fn layers(layout: &Layout, map: &Referents<'_>) -> Vec<Entry> {
    let mut entries = Vec::new();
    for (position, layer) in layout.layers.iter().enumerate() {
        let dumped = level::layer(&emptied(layer));
        let mut facts = facts_of(&dumped, &["sprite", "tint"], &layer.properties, map);
        facts.add_any("tint", layer.tint.map(|rgba| color(&rgba)));
        if let Content::Image { sprite: Some(sprite), .. } = layer.content {
            facts.add("sprite", map.version.atlas.sprites[sprite].name.clone());
        }
        let below = position.checked_sub(1).map(|below| &layout.layers[below].name);
        facts.add("order", below.map_or("lowest".into(), |below| format!("above {below}")));
        entries.push(Entry::new(&layer.name, facts));
    }
    entries
}

/// A layer without its cells, which are too many to be JSON, or its objects, which have lines of
/// their own.
fn emptied(layer: &Layer) -> Layer {
    let mut layer = layer.clone();
    layer.numbers = None;
    match &mut layer.content {
        Content::Tiles(cells) => {
            cells.cells.clear();
            cells.loose.clear();
        }
        Content::Objects(objects) => objects.clear(),
        Content::Image { .. } => {}
    }
    layer
}

fn objects(layout: &Layout, map: &Referents<'_>) -> Vec<Entry> {
    let mut entries = Vec::new();
    for layer in &layout.layers {
        let Content::Objects(objects) = &layer.content else { continue };
        for object in objects {
            let mut facts = Facts::default();
            add_object(&mut facts, "", object, map);
            facts.add("layer", layer.name.clone());
            // An id is 0 only in files that are too old to have one.
            let id = Some(object.id).filter(|id| *id > 0 && !map.version.has_made_ids);
            entries.push(Entry { name: name_of(object), id, facts });
        }
    }
    entries
}

fn add_object(facts: &mut Facts, prefix: &str, object: &Object, map: &Referents<'_>) {
    let left_out: &[&str] =
        if map.version.has_made_ids { &["cell", "text", "id"] } else { &["cell", "text"] };
    facts.add_dumped(prefix, &map::object(object), left_out);
    match &object.shape {
        Shape::Tile(cell) => {
            facts.add_any(&format!("{prefix}cell"), cells::worded(*cell, map.version));
        }
        Shape::Text(text) => facts.add(format!("{prefix}text"), string_literal(text)),
        _ => {}
    }
    map.add(facts, &format!("{prefix}properties"), &object.properties);
}

fn tiles(map: &Referents<'_>) -> Vec<Entry> {
    let atlas = &map.version.atlas;
    let mut entries = Vec::new();
    for (tile, sprite) in map.world.tiles.iter().zip(&atlas.sprites) {
        let mut facts = facts_of(&map::tile(tile), &["clip", "shapes"], &tile.properties, map);
        facts.add_any("clip", tile.animation.map(|clip| atlas.clips[clip].name.clone()));
        for (at, shape) in tile.shapes.iter().enumerate() {
            let name = Some(shape.name.clone()).filter(|name| !name.is_empty());
            facts.add_any(&format!("shapes[{at}].name"), name);
            add_object(&mut facts, &format!("shapes[{at}]."), shape, map);
        }
        entries.push(Entry::new(&sprite.name, facts));
    }
    for tileset in &map.world.tilesets {
        for entry in &mut entries[tileset.sprites.clone()] {
            entry.facts.add("tileset", tileset.name.clone());
        }
    }
    entries
}

fn code_point(character: char) -> String {
    format!("U+{:04X}", u32::from(character))
}

fn font_settings(face: &Face, version: &Version) -> Entry {
    let mut facts = Facts::default();
    facts.add("line_height", face.line_height.to_string());
    facts.add("base", face.base.to_string());
    if let Some(fallback) = face.fallback {
        add_glyph(&mut facts, "fallback.", fallback, version);
    }
    for icon in &face.icons {
        facts.add(format!("icons.{}", icon.name), code_point(icon.character));
    }
    Entry::new("settings", facts)
}

fn add_glyph(facts: &mut Facts, prefix: &str, glyph: Glyph, version: &Version) {
    let sprite = glyph.sprite.map(|sprite| version.atlas.sprites[sprite].name.clone());
    facts.add_any(&format!("{prefix}sprite"), sprite);
    facts.add(format!("{prefix}offset"), format!("{:?}", glyph.offset));
    facts.add(format!("{prefix}advance"), glyph.advance.to_string());
}

fn glyphs(face: &Face, version: &Version) -> Vec<Entry> {
    let mut entries = Vec::new();
    let mut kerning = face.kerning.as_slice();
    for &(character, glyph) in &face.glyphs {
        let (own, rest) = kerning.split_at(kerning.partition_point(|pair| pair.first <= character));
        kerning = rest;
        let mut facts = Facts::default();
        add_glyph(&mut facts, "", glyph, version);
        for pair in own {
            let text = string_literal(&String::from_iter([pair.first, pair.second]));
            facts.add(format!("kerning {text}"), pair.amount.to_string());
        }
        entries.push(Entry::new(&code_point(character), facts));
    }
    entries
}
