//! Solid cells, merged into rects while compiling.

use super::tables::column::Column;
use super::tables::grid::GridTable;
use crate::geometry::rect::Rect;

/// A rect of solid cells. From [`MapLayer::solids`](super::MapLayer::solids).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Solid {
    cells: Rect,
    bounds: Rect,
    value: u32,
}

impl Solid {
    /// Returns its columns and its rows.
    #[must_use]
    pub const fn cells(self) -> Rect {
        self.cells
    }

    /// Returns the pixels of the map that it covers, with its layer's offset. Unless the grid is
    /// orthogonal, that is only the box around its cells.
    #[must_use]
    pub const fn bounds(self) -> Rect {
        self.bounds
    }

    /// Returns the number that its cells have in an IntGrid, and else 1.
    #[must_use]
    pub const fn value(self) -> u32 {
        self.value
    }
}

/// The solids of all layers.
#[derive(Clone, Copy, Debug)]
pub struct SolidTable {
    /// Each layer's first, and then their number.
    pub starts: Column,
    /// The first column and row, which are signed, and the columns and rows.
    pub cells: [Column; 4],
    /// Each is 1 less than the value.
    pub values: Column,
}

impl SolidTable {
    #[inline]
    pub(crate) fn get(&self, index: usize, grid: GridTable, offset: (i32, i32)) -> Solid {
        let [x, y, width, height] = &self.cells;
        let cells =
            Rect::new(x.signed(index), y.signed(index), width.number(index), height.number(index));
        let bounds = grid.bounds_of(cells).translate(offset.0, offset.1);
        Solid { cells, bounds, value: self.values.number(index).wrapping_add(1) }
    }
}
