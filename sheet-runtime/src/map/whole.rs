//! A map as a whole, and its grid.

use core::fmt;
use core::marker::PhantomData;

use super::layer::LayerId;
use crate::geometry::rect::{Rect, saturate};

/// The type of a module's `MAP`, where `L` is its `Layer`. It takes no memory.
#[derive(Clone, Copy)]
pub struct Map<L>(PhantomData<L>);

/// Makes a module's `MAP`.
#[must_use]
pub const fn new_map<L: LayerId>() -> Map<L> {
    Map(PhantomData)
}

impl<L: LayerId> Map<L> {
    /// Returns the width and the height of its grid's picture. Tall tiles and layers with an offset
    /// may reach past that.
    #[must_use]
    pub const fn size_in_pixels(&self) -> (u32, u32) {
        let (columns, rows) = self.size_in_cells();
        let (width, height) = self.cell_size();
        if self.is_isometric() {
            ((columns + rows) * width / 2, (columns + rows) * height / 2)
        } else {
            (columns * width, rows * height)
        }
    }

    /// Returns the numbers of its columns and its rows.
    #[must_use]
    pub const fn size_in_cells(&self) -> (u32, u32) {
        (L::MAP.area.w, L::MAP.area.h)
    }

    /// Returns its first column and its first row, which are 0 unless the map is infinite.
    #[must_use]
    pub const fn first_cell(&self) -> (i32, i32) {
        (L::MAP.area.x, L::MAP.area.y)
    }

    /// Returns the size of a cell, in pixels. A tile may have another.
    #[must_use]
    pub const fn cell_size(&self) -> (u32, u32) {
        (L::MAP.cell_size.0 as u32, L::MAP.cell_size.1 as u32)
    }

    /// Tells whether its cells are diamonds.
    #[must_use]
    pub const fn is_isometric(&self) -> bool {
        L::MAP.is_isometric()
    }

    /// Returns the red, green, blue and alpha of its background, which drawing leaves to you.
    #[must_use]
    pub const fn background(&self) -> Option<[u8; 4]> {
        L::MAP.background
    }

    /// Returns the pixel of the map that is at the view's centre when all layers line up.
    #[must_use]
    pub const fn parallax_origin(&self) -> (i32, i32) {
        L::MAP.parallax_origin
    }

    /// Returns its class, which may be empty.
    #[must_use]
    pub const fn class(&self) -> &'static str {
        L::MAP.class
    }

    /// Returns its custom properties.
    #[must_use]
    pub const fn properties(&self) -> L::MapProperties {
        L::MAP_PROPERTIES
    }

    /// Returns its layers, from back to front.
    #[must_use]
    pub const fn layers(&self) -> &'static [L] {
        L::ALL
    }

    /// Returns the column and the row that a pixel of the map is in. The grid goes on past the
    /// map's edges.
    #[inline]
    #[must_use]
    pub const fn pixel_to_cell(&self, x: i32, y: i32) -> (i32, i32) {
        let area = L::MAP.area;
        let (width, height) = L::MAP.cell_size;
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

    /// Returns the pixels of the map that a cell covers, or that its diamond fits in.
    #[inline]
    #[must_use]
    pub const fn cell_rect(&self, x: i32, y: i32) -> Rect {
        let area = L::MAP.area;
        let (width, height) = self.cell_size();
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
}

impl<L: LayerId> fmt::Debug for Map<L> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter
            .debug_struct("Map")
            .field("size_in_cells", &self.size_in_cells())
            .field("cell_size", &self.cell_size())
            .field("layers", &self.layers())
            .finish_non_exhaustive()
    }
}
