//! All the levels of a world. A map by itself is a world of one.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use serde_json::{Value, json};
use sheet_model::format::Format;
use sheet_model::map::{Content, Level, Property, Scope, World};

use super::properties;
use crate::commands::dump;
use crate::pages;

/// `first` is the level at which the page opens.
pub fn of(world: &World, formats: &[Format], first: Option<usize>) -> Value {
    let mut value = json!({
        "is_map": world.scope == Scope::Map,
        "names_are_iids": formats.contains(&Format::Ldtk),
        "first": first,
        "layer_names": world.layer_names().of_layers,
    });
    value["levels"] = world.levels.iter().map(|own| level(own, world)).collect();
    value["tilesets"] = (world.tilesets.iter())
        .map(|tileset| typed(dump::map::tileset(tileset), &tileset.properties, world))
        .collect();
    value["tiles"] = (world.tiles.iter())
        .map(|tile| typed(dump::map::tile(tile), &tile.properties, world))
        .collect();
    value
}

fn level(level: &Level, world: &World) -> Value {
    let layout = &level.layout;
    let mut map = typed(pages::map::level_with(world, layout, packed), &layout.properties, world);
    let retype = |owner: &mut Value, own: &[Property]| *owner = typed(owner.take(), own, world);
    for (index, group) in layout.groups.iter().enumerate() {
        retype(&mut map["layer_groups"][index], &group.properties);
    }
    for (index, layer) in layout.layers.iter().enumerate() {
        let written = &mut map["layers"][index];
        retype(written, &layer.properties);
        let Content::Objects(objects) = &layer.content else { continue };
        for (index, object) in objects.iter().enumerate() {
            retype(&mut written["objects"][index], &object.properties);
        }
    }
    let mut value = dump::level::place(level, world);
    value["path"] = json!(level.path);
    value["map"] = map;
    value
}

fn typed(mut owner: Value, own: &[Property], world: &World) -> Value {
    owner["properties"] = properties::of(own, &world.declarations);
    owner
}

/// A large world has millions of cells, so they are one string, which is read when it is needed.
///
/// Each run of one number is twice that number, or if it repeats that plus 1 and then its length.
fn packed(numbers: Vec<u32>) -> Value {
    let mut bytes = Vec::new();
    for run in numbers.chunk_by(u32::eq) {
        let repeats = run.len() > 1;
        push_leb128(&mut bytes, u64::from(run[0]) * 2 + u64::from(repeats));
        if repeats {
            push_leb128(&mut bytes, run.len() as u64);
        }
    }
    BASE64_STANDARD.encode(bytes).into()
}

/// Seven bits to a byte, from the lowest. The top bit is set in all but the last.
fn push_leb128(bytes: &mut Vec<u8>, mut number: u64) {
    while number >= 0x80 {
        bytes.push(number as u8 | 0x80);
        number >>= 7;
    }
    bytes.push(number as u8);
}
