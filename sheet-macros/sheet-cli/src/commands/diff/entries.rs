//! The slices and groups of a version, and the parts of its map or font, each with its facts.

use serde_json::{Value, json};
use sheet_model::font::{Face, Glyph};
use sheet_model::index::Index;
use sheet_model::map::{Cell, Content, Layer, Layout, Shape, World};

use super::change::Item;
use super::version::Version;
use crate::commands::dump::{font, level, map};

/// An item's name, and its facts as the dump has them, with names in place of sprites' numbers.
pub type Entry = (String, Value);

/// Those that belong to the whole module. Its layers are only the names that its levels share.
pub fn entries(item: Item, version: &Version) -> Vec<Entry> {
    let atlas = &version.atlas;
    let bare = |name: &String| (name.clone(), Value::Null);
    match (item, &version.index) {
        (Item::Slice, _) => atlas.slices.iter().map(|slice| bare(&slice.name)).collect(),
        (Item::Group, _) => atlas.groups.iter().map(|group| bare(&group.name)).collect(),
        (Item::Level, Index::Map(world)) => levels(world),
        (Item::Layer, Index::Map(world)) => {
            world.layer_names().firsts.iter().map(|layer| bare(&layer.name)).collect()
        }
        (Item::Tileset, Index::Map(world)) => tilesets(world),
        (Item::Tile, Index::Map(world)) => tiles(world, version),
        (Item::Font, Index::Font(face)) => {
            let mut facts = font::summary(face);
            facts["fallback"] = json!(face.fallback.map(|own| glyph(own, version)));
            vec![("settings".into(), facts)]
        }
        (Item::Glyph, Index::Font(face)) => glyphs(face, version),
        _ => Vec::new(),
    }
}

/// Those that belong to one map, or one level.
pub fn entries_in(layout: &Layout, item: Item, version: &Version) -> Vec<Entry> {
    match item {
        Item::Map => vec![("settings".into(), map::summary(layout))],
        Item::LayerGroup => layer_groups(layout),
        Item::Layer => layers(layout, version),
        Item::Object => objects(layout, version),
        _ => Vec::new(),
    }
}

fn levels(world: &World) -> Vec<Entry> {
    world.named_levels().iter().map(|it| (it.name.clone(), level::place(it, world))).collect()
}

fn cell(cell: Cell, version: &Version) -> Value {
    let Some(sprite) = cell.sprite() else { return Value::Null };
    json!(format!("{} {}", cell.0 & Cell::FLAGS, version.atlas.sprites[sprite].name))
}

fn tilesets(world: &World) -> Vec<Entry> {
    let mut entries = Vec::new();
    for tileset in &world.tilesets {
        let mut facts = map::tileset(tileset);
        // Each tile says which tileset it is of.
        facts["sprites"] = Value::Null;
        entries.push((tileset.name.clone(), facts));
    }
    entries
}

fn layer_groups(layout: &Layout) -> Vec<Entry> {
    let mut entries = Vec::new();
    for group in &layout.groups {
        let mut facts = map::group(group);
        facts["parent"] = json!(group.parent.map(|parent| &layout.groups[parent].name));
        // Each layer says which groups it is in.
        facts["layers"] = Value::Null;
        entries.push((group.name.clone(), facts));
    }
    entries
}

fn layers(layout: &Layout, version: &Version) -> Vec<Entry> {
    let mut entries = Vec::new();
    for (position, layer) in layout.layers.iter().enumerate() {
        let mut facts = map::layer(&emptied(layer));
        if let Content::Image { sprite, .. } = &layer.content {
            facts["sprite"] = json!(sprite.map(|sprite| &version.atlas.sprites[sprite].name));
        }
        facts["order"] = json!(position.checked_sub(1).map(|below| &layout.layers[below].name));
        entries.push((layer.name.clone(), facts));
    }
    entries
}

/// A layer without its cells, which are too many to be JSON, or its objects, which have lines of
/// their own.
fn emptied(layer: &Layer) -> Layer {
    let mut layer = layer.clone();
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

fn tiles(world: &World, version: &Version) -> Vec<Entry> {
    let mut entries = Vec::new();
    for (tile, sprite) in world.tiles.iter().zip(&version.atlas.sprites) {
        let mut facts = map::tile(tile);
        facts["clip"] = json!(tile.animation.map(|clip| &version.atlas.clips[clip].name));
        entries.push((sprite.name.clone(), facts));
    }
    for tileset in &world.tilesets {
        for (_, facts) in &mut entries[tileset.sprites.clone()] {
            facts["tileset"] = json!(tileset.name);
        }
    }
    entries
}

fn glyph(glyph: Glyph, version: &Version) -> Value {
    let sprite = glyph.sprite.map(|sprite| &version.atlas.sprites[sprite].name);
    json!({"sprite": sprite, "offset": glyph.offset, "advance": glyph.advance})
}

fn glyphs(face: &Face, version: &Version) -> Vec<Entry> {
    let mut entries = Vec::new();
    let mut kerning = face.kerning.as_slice();
    for (character, own_glyph) in &face.glyphs {
        let (own, rest) =
            kerning.split_at(kerning.partition_point(|pair| pair.first <= *character));
        kerning = rest;
        let mut facts = glyph(*own_glyph, version);
        facts["kerning"] = own.iter().map(font::kerning).collect();
        entries.push((format!("U+{:04X}", u32::from(*character)), facts));
    }
    entries
}
