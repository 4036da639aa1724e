//! A grid of cells, and where those are in the map's pixels.

use core::ops::RangeInclusive;

use crate::geometry::rect::{Rect, saturate};

#[derive(Clone, Copy, Debug)]
pub struct GridTable {
    pub order: Order,
    /// Neither is 0.
    pub cell_size: (i32, i32),
    /// In cells.
    pub area: Rect,
    /// The pixel that is in the middle of the view when all layers line up.
    pub parallax_origin: (i32, i32),
}

/// The order in which cells are drawn.
#[derive(Clone, Copy, Debug)]
pub enum Order {
    RightDown,
    RightUp,
    LeftDown,
    LeftUp,
    Isometric,
}

impl Order {
    #[inline]
    pub(crate) const fn goes_left(self) -> bool {
        matches!(self, Self::LeftDown | Self::LeftUp)
    }

    #[inline]
    pub(crate) const fn goes_up(self) -> bool {
        matches!(self, Self::RightUp | Self::LeftUp)
    }
}

impl GridTable {
    #[inline]
    pub(crate) const fn is_isometric(&self) -> bool {
        matches!(self.order, Order::Isometric)
    }

    #[inline]
    pub(crate) const fn pixel_to_cell(&self, x: i32, y: i32) -> (i32, i32) {
        let area = self.area;
        let (width, height) = self.cell_size;
        if !self.is_isometric() {
            let column = area.x.saturating_add(x.div_euclid(width));
            let row = area.y.saturating_add(y.div_euclid(height));
            return (column, row);
        }
        // The way from the grid's top corner to the pixel's centre, in which `cell` is one cell.
        let (width, height) = (width as i64, height as i64);
        let across = (2 * x as i64 + 1 - area.h as i64 * width) * height;
        let down = (2 * y as i64 + 1) * width;
        let cell = 2 * width * height;
        let column = area.x as i64 + (down + across).div_euclid(cell);
        let row = area.y as i64 + (down - across).div_euclid(cell);
        (saturate(column), saturate(row))
    }

    #[inline]
    pub(crate) const fn cell_rect(&self, x: i32, y: i32) -> Rect {
        let area = self.area;
        let (width, height) = (self.cell_size.0 as u32, self.cell_size.1 as u32);
        let column = x as i64 - area.x as i64;
        let row = y as i64 - area.y as i64;
        let (left, top) = if self.is_isometric() {
            let across = column - row + area.h as i64 - 1;
            ((across * width as i64) >> 1, ((column + row) * height as i64) >> 1)
        } else {
            (column * width as i64, row * height as i64)
        };
        Rect::new(saturate(left), saturate(top), width, height)
    }

    /// The columns and the rows, from first to last, that a rect of the map's pixels may touch.
    #[inline]
    pub(crate) fn near(&self, rect: Rect) -> (RangeInclusive<i32>, RangeInclusive<i32>) {
        let right = saturate(rect.right() - 1);
        let bottom = saturate(rect.bottom() - 1);
        // On an isometric map, each of the four limits is at a different corner.
        let first_column = self.pixel_to_cell(rect.x, rect.y).0;
        let last_column = self.pixel_to_cell(right, bottom).0;
        let first_row = self.pixel_to_cell(right, rect.y).1;
        let last_row = self.pixel_to_cell(rect.x, bottom).1;

        let area = self.area;
        let columns = first_column.max(area.x)..=last_column.min(saturate(area.right() - 1));
        (columns, first_row.max(area.y)..=last_row.min(saturate(area.bottom() - 1)))
    }
}
