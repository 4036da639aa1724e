//! The arithmetic of a FrameTable, with no file.

use super::rect::Rect;
use crate::support::checked::saturated;

/// A run of equal cells on a sheet: what a FrameTable describes.
///
/// ```
/// use sheet_runtime::{Grid, Rect};
///
/// const RUN: Grid = Grid::by_rows((8, 10), 3, 3).at(2, 4).with_spacing(1).with_first(3);
/// assert_eq!(RUN.get(1), Some(Rect::new(11, 15, 8, 10)));
/// assert_eq!(RUN.get(3), None);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Grid {
    cell_zero: Rect,
    spacing: u32,
    order: Order,
    first: u32,
    count: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Order {
    Rows { columns: u32 },
    Columns { rows: u32 },
}

impl Grid {
    /// Makes `count` frames that run left to right, and wrap after `columns` cells.
    #[must_use]
    pub const fn by_rows(cell: (u32, u32), columns: u32, count: u32) -> Self {
        Self::new(cell, Order::Rows { columns }, count)
    }

    /// Makes `count` frames that run top to bottom, and wrap after `rows` cells.
    #[must_use]
    pub const fn by_columns(cell: (u32, u32), rows: u32, count: u32) -> Self {
        Self::new(cell, Order::Columns { rows }, count)
    }

    const fn new((w, h): (u32, u32), order: Order, count: u32) -> Self {
        Self { cell_zero: Rect::new(0, 0, w, h), spacing: 0, order, first: 0, count }
    }

    /// Puts the top left of cell 0 at (`x`, `y`).
    #[must_use]
    pub const fn at(self, x: i32, y: i32) -> Self {
        Self { cell_zero: Rect { x, y, ..self.cell_zero }, ..self }
    }

    /// Sets the gap between cells, on both axes.
    #[must_use]
    pub const fn with_spacing(self, spacing: u32) -> Self {
        Self { spacing, ..self }
    }

    /// Makes cell `first` the first frame.
    #[must_use]
    pub const fn with_first(self, first: u32) -> Self {
        Self { first, ..self }
    }

    /// Returns the number of frames. A grid with no columns or no rows has none, and on a 16-bit
    /// target one has at most 65,535.
    #[must_use]
    pub const fn len(&self) -> usize {
        match self.order {
            Order::Rows { columns: 0 } | Order::Columns { rows: 0 } => 0,
            Order::Rows { .. } | Order::Columns { .. } => saturated(self.count),
        }
    }

    /// Tells whether there are no frames.
    #[must_use]
    pub const fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Returns a frame's rect, or `None` past the last frame or past what `i32` can hold.
    #[must_use]
    pub const fn get(&self, frame: usize) -> Option<Rect> {
        if frame >= self.len() {
            return None;
        }
        let Some(cell) = self.first.checked_add(frame as u32) else { return None };
        let (column, row) = match self.order {
            Order::Rows { columns: 0 } | Order::Columns { rows: 0 } => return None,
            Order::Rows { columns } => (cell % columns, cell / columns),
            Order::Columns { rows } => (cell / rows, cell % rows),
        };
        let Rect { x, y, w, h } = self.cell_zero;
        match (self.edge(x, column, w), self.edge(y, row, h)) {
            (Some(x), Some(y)) => Some(Rect { x, y, w, h }),
            _ => None,
        }
    }

    /// Iterates over the frames' rects.
    pub fn iter(&self) -> impl Iterator<Item = Rect> + Clone + use<> {
        let grid = *self;
        (0..grid.len()).map_while(move |frame| grid.get(frame))
    }

    /// Where a cell starts on one axis, after so many `cells` of `size`.
    const fn edge(&self, origin: i32, cells: u32, size: u32) -> Option<i32> {
        let pitch = size as i64 + self.spacing as i64;
        let edge = pitch.saturating_mul(cells as i64).saturating_add(origin as i64);
        if edge > i32::MAX as i64 { None } else { Some(edge as i32) }
    }
}
