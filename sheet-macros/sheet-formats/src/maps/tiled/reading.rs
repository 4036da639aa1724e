//! What all the parts of a map are read with, and the limits that they share.

use sheet_model::diagnostic::Stop;
use sheet_model::limits;
use sheet_model::map::Scope;

use crate::atlases::Reader;
use crate::atlases::tiled::links::Opener;
use crate::maps::budget::Budget;

pub struct Reading<'a> {
    pub reader: Reader<'a>,
    pub scope: Scope,
    pub opener: Opener,
    pub cells: Budget<'a>,
    pub layers: Budget<'a>,
    pub objects: Budget<'a>,
    /// What is copied from classes, templates, tiles and groups, which a short file could make endless.
    pub inherited: Budget<'a>,
}

impl<'a> Reading<'a> {
    pub fn new(reader: Reader<'a>, scope: Scope) -> Self {
        let report = reader.report;
        let budget = |what, of_map, of_world| Budget::new(what, of_map, of_world, report);
        // Most of it is inherited once all levels are read, so no level has a share of its own.
        let inherited_by_map = if scope == Scope::Map { limits::INHERITED } else { u64::MAX };
        Self {
            reader,
            scope,
            opener: Opener::default(),
            cells: budget("cells in all layers", limits::CELLS, limits::WORLD_CELLS),
            layers: budget("layers", limits::LAYERS, limits::WORLD_LAYERS),
            objects: budget("objects and collision shapes", limits::OBJECTS, limits::WORLD_OBJECTS),
            inherited: budget(
                "bytes inherited from classes, templates, tiles and groups",
                inherited_by_map,
                limits::WORLD_INHERITED,
            ),
        }
    }

    /// Gives the next level a map's limits afresh, unless a limit of the world has been passed.
    pub fn end_level(&mut self) -> Result<(), Stop> {
        for budget in [&mut self.cells, &mut self.layers, &mut self.objects, &mut self.inherited] {
            budget.end_level()?;
        }
        self.reader.check_error_limit()
    }
}
