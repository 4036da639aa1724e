//! What a save has in place of a module's constants.
//!
//! These are `'static` only as far as the compiler knows. They last as long as the
//! [`Saved`](crate::map::Saved) that leads to them, so no public method may give any out.

use core::ops::Range;

use super::WorldTable;
use crate::geometry::rect::Rect;
use crate::map::solid::SolidTable;
use crate::map::stance::Stances;

/// Tiles and layers have the numbers of the build here, and new tiles come after those.
#[derive(Debug)]
pub struct SavedTables {
    pub(crate) world: WorldTable,
    /// One that is gone has none, and keeps its constants.
    pub(crate) layers: &'static [Option<SavedLayer>],
    pub(crate) solids: SolidTable,
    pub(crate) stances: Stances,
}

#[derive(Debug)]
pub(crate) struct SavedLayer {
    pub(crate) solids: Range<usize>,
    /// Its visible tile objects in the order of drawing, each after its position among the layer's
    /// objects in the build.
    pub(crate) drawn: &'static [(usize, Option<SavedObject>)],
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct SavedObject {
    /// Its number in the save, which the stances go by.
    pub(crate) number: usize,
    pub(crate) bounds: Rect,
    /// Of its tile, or else 0.
    pub(crate) code: u32,
}

impl SavedTables {
    pub(crate) fn layer(&self, index: usize) -> Option<&SavedLayer> {
        self.layers.get(index)?.as_ref()
    }
}
