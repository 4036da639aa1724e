//! A map, or one level of a world.

use serde_json::{Value, json};
use sheet_model::map::{Content, IntGridValue, Layer, Layout, Numbers, World};

use crate::commands::dump;
use crate::commands::dump::map::Listing;

/// All but the tilesets and the tiles, which a world's levels share.
pub fn level(world: &World, layout: &Layout) -> Value {
    level_with(world, layout, Value::from)
}

pub fn level_with(world: &World, layout: &Layout, listing: Listing) -> Value {
    let mut map = dump::map::summary(layout);
    map["size"] = json!(layout.size);
    map["layers"] = layout.layers.iter().map(|own| layer(world, own, listing)).collect();
    map["layer_groups"] = layout.groups.iter().map(dump::map::group).collect();
    map
}

fn layer(world: &World, layer: &Layer, listing: Listing) -> Value {
    let mut value = dump::level::layer_with(layer, listing);
    if let Some(numbers) = &layer.numbers {
        value["int_grid"] = int_grid(world, layer, numbers);
    }
    if let Content::Objects(objects) = &layer.content {
        for (index, object) in objects.iter().enumerate() {
            value["objects"][index]["depth"] = json!(object.depth);
        }
    }
    value
}

fn int_grid(world: &World, layer: &Layer, numbers: &Numbers) -> Value {
    let declared = world.declarations.int_grids.iter().find(|grid| grid.name == layer.name);
    let mut values = Vec::new();
    for IntGridValue { number, name, color } in declared.iter().flat_map(|grid| &grid.values) {
        values.push(json!({"number": number, "name": name, "color": color}));
    }
    // As in LDtk, the tiles that rules make of the numbers take the place of their colours.
    let has_tiles = matches!(&layer.content, Content::Tiles(cells) if !cells.cells.is_empty());
    json!({"columns": numbers.columns, "values": values, "visible": !has_tiles})
}
