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
use sheet_model::map::World;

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
    pub fn make(world: &World, context: Context<'_>) -> Result<Self, Stop> {
        let report = context.report;
        for level in &world.levels {
            grid::check(&level.layout, report)?;
            blending::check(&level.layout, report);
        }
        let objects = Objects::make(world, report)?;
        let stances = Stances::make(world, context);
        let (layers, shown) = layers::make(world, context)?;
        let tiles = Tiles::make(world, &shown, context);

        let mut layer_classes = Texts::default();
        for (index, (_, layer)) in world.layers().iter().enumerate() {
            layer_classes.set_unless_empty(index, &layer.class);
        }
        let properties = Properties::make(world, report)?;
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
