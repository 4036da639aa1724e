//! What all the levels of a project are read with, and the limits that they share.

use sheet_model::diagnostic::Stop;
use sheet_model::limits;

use super::background::Backgrounds;
use super::renumber::References;
use super::sprites::Sprites;
use crate::atlases::Reader;
use crate::maps::budget::Budget;

pub struct Reading<'a> {
    pub reader: Reader<'a>,
    pub sprites: Sprites,
    pub references: References,
    pub backgrounds: Backgrounds,
    pub cells: Budget<'a>,
    pub layers: Budget<'a>,
    pub objects: Budget<'a>,
    /// Each entity has every field of its definition, so a short file could make them endless.
    pub field_bytes: Budget<'a>,
    pub file_bytes: Budget<'a>,
    pub background_pixels: Budget<'a>,
}

impl<'a> Reading<'a> {
    pub fn new(reader: Reader<'a>) -> Self {
        let report = reader.report;
        let budget = |what, of_map, of_world| Budget::new(what, of_map, of_world, report);
        Self {
            reader,
            sprites: Sprites::default(),
            references: References::default(),
            backgrounds: Backgrounds::default(),
            cells: budget("cells in all layers", limits::CELLS, limits::WORLD_CELLS),
            layers: budget("layers", limits::LAYERS, limits::WORLD_LAYERS),
            objects: budget("entities", limits::OBJECTS, limits::WORLD_OBJECTS),
            field_bytes: budget("bytes of fields", u64::MAX, limits::WORLD_INHERITED),
            file_bytes: budget("bytes in the files of levels", u64::MAX, limits::WORLD_BYTES),
            background_pixels: budget("pixels of background images", u64::MAX, limits::PIXELS),
        }
    }

    pub fn end_level(&mut self) -> Result<(), Stop> {
        for budget in [&mut self.cells, &mut self.layers, &mut self.objects] {
            budget.end_level()?;
        }
        self.reader.check_error_limit()
    }
}
