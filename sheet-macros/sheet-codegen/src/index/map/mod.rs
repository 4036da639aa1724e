//! A map's tables. The runtime's `map::tables` reads them, and explains their bytes.

pub mod cells;
pub mod column;
pub mod figures;
mod grid;
pub mod layers;
pub mod objects;
pub mod properties;
pub mod tiles;

use sheet_model::diagnostic::Stop;
use sheet_model::map::Layout;

use self::column::Texts;
use self::layers::{LayerTable, Uses};
use self::objects::Objects;
use self::properties::{Record, Records};
use self::tiles::Tiles;
use super::context::Context;

pub struct Tables {
    pub layers: Vec<LayerTable>,
    pub layer_classes: Texts,
    pub uses: Uses,
    pub tiles: Tiles,
    pub objects: Objects,
    pub properties: Properties,
}

pub struct Properties {
    pub map: Record,
    pub layers: Record,
    pub tiles: Record,
    pub objects: Record,
}

impl Tables {
    pub fn make(layout: &Layout, context: Context<'_>) -> Result<Self, Stop> {
        let report = context.report;
        grid::check(layout, report)?;
        let objects = Objects::make(layout, report)?;
        let (layers, shown) = layers::make(layout, context)?;
        let tiles = Tiles::make(layout, &shown, context);

        let mut layer_classes = Texts::default();
        let mut layer_properties = Vec::new();
        for (index, layer) in layout.layers.iter().enumerate() {
            layer_classes.set_unless_empty(index, &layer.class);
            layer_properties.push(layer.properties.as_slice());
        }
        let mut tile_properties = Vec::new();
        for tile in &layout.tiles {
            tile_properties.push(tile.properties.as_slice());
        }
        let mut object_properties = Vec::new();
        for (_, object) in objects::all(layout) {
            object_properties.push(object.properties.as_slice());
        }
        let mut records = Records::new(layout, report);
        let properties = Properties {
            map: records.make("Map", &[&layout.properties])?,
            layers: records.make("Layer", &layer_properties)?,
            tiles: records.make("Tile", &tile_properties)?,
            objects: records.make("Object", &object_properties)?,
        };
        let uses = Uses::of(&layers, &tiles, context);
        Ok(Self { layers, layer_classes, uses, tiles, objects, properties })
    }

    /// What drawing links: the cells, and the tiles' animations and places.
    pub fn bytes(&self) -> u64 {
        let mut bytes = self.tiles.drawing_bytes();
        for layer in &self.layers {
            bytes += layer.cells.bytes.len() + layer.cells.codes.len();
        }
        bytes as u64
    }
}
