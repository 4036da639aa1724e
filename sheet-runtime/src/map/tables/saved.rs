//! What a save has in place of a module's constants.
//!
//! These are `'static` only as far as the compiler knows. They last as long as the
//! [`Art`](crate::map::Art) that leads to them, so no public method may give any out.

use super::layer::LayerTable;
use super::{MapTable, WorldTable};
use crate::geometry::rect::Rect;
use crate::map::solid::Solid;
use crate::map::tile::Tile;

/// Everything has its number of the build here, and new tiles come after the others. What has `None`
/// is as it was built.
#[derive(Debug)]
pub struct SavedTables {
    pub(crate) world: WorldTable,
    pub(crate) maps: &'static [MapTable],
    pub(crate) layers: &'static [Option<SavedLayer>],
    pub(crate) objects: &'static [Option<ObjectTable>],
}

#[derive(Debug)]
pub(crate) struct SavedLayer {
    pub(crate) table: &'static LayerTable,
    pub(crate) solids: &'static [Solid],
    /// Its visible objects in the order of drawing, each as its position in the layer and its number.
    pub(crate) drawn: &'static [(usize, usize)],
    /// An IntGrid's columns, and its numbers row by row.
    pub(crate) numbers: Option<(u32, &'static [u32])>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct ObjectTable {
    pub(crate) bounds: Rect,
    pub(crate) position: (f32, f32),
    pub(crate) size: (f32, f32),
    pub(crate) rotation: f32,
    pub(crate) is_visible: bool,
    /// With its sprite's number, and the map at (0, 0).
    pub(crate) tile: Option<Tile<usize>>,
}

impl SavedTables {
    pub(crate) fn layer(&self, index: usize) -> Option<&SavedLayer> {
        self.layers.get(index)?.as_ref()
    }

    pub(crate) fn object(&self, index: usize) -> Option<ObjectTable> {
        *self.objects.get(index)?
    }
}
