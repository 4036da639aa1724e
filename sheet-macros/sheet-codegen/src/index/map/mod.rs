//! A map's tables. The runtime's `map::tables` reads them, and explains their bytes.

mod blending;
pub mod cells;
pub mod column;
mod covered;
pub mod figures;
mod grid;
pub mod layers;
pub mod objects;
pub mod plies;
pub mod properties;
pub mod solids;
pub mod stamps;
pub mod stances;
pub mod tiles;

use sheet_model::diagnostic::{Diagnostic, Report, Stop};
use sheet_model::limits;
use sheet_model::map::World;
use sheet_model::wording::thousands;

use self::column::Texts;
use self::layers::{LayerTable, PixelBox, Uses};
use self::objects::Objects;
pub use self::properties::Properties;
use self::solids::Solids;
use self::stances::Stances;
use self::tiles::{Shifts, Tiles};
use super::context::Context;

pub struct Tables {
    pub layers: Vec<LayerTable>,
    pub layer_classes: Texts,
    pub uses: Uses,
    pub tiles: Tiles,
    /// For cells that a game has changed.
    pub shifts_of_all: Shifts,
    pub reach_of_all: PixelBox,
    pub solids: Solids,
    pub objects: Objects,
    pub stances: Stances,
    pub properties: Properties,
}

impl Tables {
    pub fn make(world: &World, context: Context<'_>) -> Result<Self, Stop> {
        let report = context.report;
        check_counts(world, report)?;
        for level in &world.levels {
            grid::check(&level.layout, report)?;
            blending::check(&level.layout, report);
        }
        let objects = Objects::make(world, report)?;
        let stances = Stances::make(world, context);
        let (mut layers, shown) = layers::make(world, context)?;
        covered::mark(world, &mut layers, context);
        let tiles = Tiles::make(world, &shown, context);

        let mut layer_classes = Texts::default();
        for (index, (_, layer)) in world.layers().iter().enumerate() {
            layer_classes.set_unless_empty(index, &layer.class);
        }
        let properties = Properties::make(world, report)?;
        let uses = Uses::of(&layers, &tiles, context);
        let atlas = &context.sheet.atlas;
        let (all, reach_of_all) = layers::of_changed_cells(world, atlas);
        let shifts_of_all = Shifts::make(world, atlas, &all);
        let solids = Solids::make(world, atlas);
        Ok(Self {
            layers,
            layer_classes,
            uses,
            tiles,
            shifts_of_all,
            reach_of_all,
            solids,
            objects,
            stances,
            properties,
        })
    }

    /// What drawing links: the cells, and the tiles' animations and places.
    pub fn bytes(&self) -> u64 {
        let mut bytes = self.tiles.drawing_bytes();
        for layer in &self.layers {
            bytes += layer.cells.bytes.len() + layer.cells.codes.len() + layer.covered.len();
            for (ply, _) in &layer.plies {
                bytes += ply.cells.bytes.len() + ply.cells.codes.len() + ply.nudges().len();
            }
        }
        bytes as u64
    }
}

fn check_counts(world: &World, report: &Report) -> Result<(), Stop> {
    let Some(&(_, layer)) = world.layers().get(limits::WORLD_LAYERS as usize) else {
        return Ok(());
    };
    let message = format!("the levels have over {} layers in all", thousands(limits::WORLD_LAYERS));
    Err(report.fatal(Diagnostic::new(message).at(layer.span).help("split the world")))
}
