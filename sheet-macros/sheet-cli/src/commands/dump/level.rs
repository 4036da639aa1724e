//! The keys of each level in a world's dump.

use serde_json::{Value, json};
use sheet_model::map::{Content, Layer, Level, LooseTile, Side, World};

use super::map::{self, Listing};
use super::values::number;

/// Where a level is, and which levels are beside it.
pub fn place(level: &Level, world: &World) -> Value {
    let mut neighbors = Vec::new();
    for neighbor in &level.neighbors {
        let name = &world.levels[neighbor.level].name;
        neighbors.push(json!({"level": name, "side": side(neighbor.side)}));
    }
    json!({
        "name": level.name,
        "world": level.place.world,
        "corner": level.place.corner,
        "depth": level.place.depth,
        "neighbors": neighbors,
    })
}

/// Its place, and the keys that it would have as a map by itself.
pub fn whole(level: &Level, world: &World) -> Value {
    let mut value = place(level, world);
    value["map"] = map::summary(&level.layout);
    value["layers"] = level.layout.layers.iter().map(layer).collect();
    value["layer_groups"] = level.layout.groups.iter().map(map::group).collect();
    value
}

/// Only an LDtk project has layers with cells of their own size, or with loose tiles.
pub fn layer(layer: &Layer) -> Value {
    layer_with(layer, Value::from)
}

pub fn layer_with(layer: &Layer, listing: Listing) -> Value {
    let mut value = map::layer_with(layer, listing);
    if let Content::Tiles(cells) = &layer.content {
        if let Some(size) = cells.cell_size {
            value["cell_size"] = json!(size);
        }
        if !cells.loose.is_empty() {
            value["loose"] = cells.loose.iter().map(loose_tile).collect();
        }
    }
    value
}

fn loose_tile(tile: &LooseTile) -> Value {
    json!({"position": tile.position, "cell": tile.cell.0, "opacity": number(tile.opacity)})
}

fn side(side: Side) -> &'static str {
    match side {
        Side::North => "north",
        Side::NorthEast => "north-east",
        Side::East => "east",
        Side::SouthEast => "south-east",
        Side::South => "south",
        Side::SouthWest => "south-west",
        Side::West => "west",
        Side::NorthWest => "north-west",
        Side::Overlapping => "overlapping",
        Side::Above => "above",
        Side::Below => "below",
    }
}
