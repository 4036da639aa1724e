//! A map's tables. The runtime's `map::tables` reads them, and explains their bytes.

mod blending;
pub mod cells;
pub mod column;
pub mod figures;
mod grid;
pub mod layers;
pub mod objects;
pub mod properties;
pub mod stances;
pub mod tiles;

use sheet_model::diagnostic::Stop;
use sheet_model::map::Layout;

use self::column::Texts;
use self::layers::{LayerTable, Uses};
use self::objects::Objects;
pub use self::properties::Properties;
use self::stances::Stances;
use self::tiles::Tiles;
use super::context::Context;

pub struct Tables {
    pub layers: Vec<LayerTable>,
    pub layer_classes: Texts,
    pub uses: Uses,
    pub tiles: Tiles,
    pub objects: Objects,
    pub stances: Stances,
    pub properties: Properties,
}

impl Tables {
    pub fn make(layout: &Layout, context: Context<'_>) -> Result<Self, Stop> {
        let report = context.report;
        grid::check(layout, report)?;
        blending::check(layout, report);
        let objects = Objects::make(layout, report)?;
        let stances = Stances::make(layout, context);
        let (layers, shown) = layers::make(layout, context)?;
        let tiles = Tiles::make(layout, &shown, context);

        let mut layer_classes = Texts::default();
        for (index, layer) in layout.layers.iter().enumerate() {
            layer_classes.set_unless_empty(index, &layer.class);
        }
        let properties = Properties::make(layout, report)?;
        let uses = Uses::of(&layers, &tiles, context);
        Ok(Self { layers, layer_classes, uses, tiles, objects, stances, properties })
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
