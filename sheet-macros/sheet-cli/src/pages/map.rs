//! A map, or one level of a world.

use serde_json::Value;
use sheet_model::map::{Layout, World};

use crate::commands::dump;

pub fn of(world: &World, layout: &Layout) -> Value {
    let mut map = dump::map::summary(layout);
    map["layers"] = layout.layers.iter().map(dump::map::layer).collect();
    map["layer_groups"] = layout.groups.iter().map(dump::map::group).collect();
    map["tilesets"] = world.tilesets.iter().map(dump::map::tileset).collect();
    map["tiles"] = world.tiles.iter().map(dump::map::tile).collect();
    map
}
