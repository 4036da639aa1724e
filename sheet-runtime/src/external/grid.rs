//! How a picture is cut in bands. It is part of the bundle's format, and the encoder has the same sums.

use core::ops::Range;

use crate::image::shape::Shape;
use crate::image::window::Window;

/// A picture that is wider than this is also cut in columns.
const WIDEST_BITS: u32 = 9;
const COLUMN_BITS: u32 = 7;

/// A band's sides are powers of two, but at the picture's right and bottom edges.
#[derive(Clone, Copy)]
pub(crate) struct Grid {
    shape: Shape,
    column_bits: u32,
    row_bits: u32,
}

/// One band.
#[derive(Clone, Copy)]
pub(crate) struct Part {
    /// Counted in reading order, from the picture's first.
    pub(crate) number: u32,
    /// It is a picture of its own, with the same untrimmed box and more trimmed away.
    pub(crate) shape: Shape,
}

impl Grid {
    #[inline]
    pub(crate) fn of(shape: Shape, area_bits: u32) -> Self {
        // A Cortex-M0 has no instruction that counts zeros, and this needs few rounds.
        let mut width_bits = WIDEST_BITS + 1;
        while width_bits > 0 && shape.width <= 1 << (width_bits - 1) {
            width_bits -= 1;
        }
        let column_bits = if width_bits > WIDEST_BITS { COLUMN_BITS } else { width_bits };
        let row_bits = area_bits.saturating_sub(width_bits.min(WIDEST_BITS));
        Self { shape, column_bits: column_bits.min(area_bits), row_bits }
    }

    #[inline]
    pub(crate) fn is_one_band(&self) -> bool {
        u32::from(self.shape.width) <= 1 << self.column_bits
            && u32::from(self.shape.height) <= 1 << self.row_bits
    }

    /// The bands that have some of a window.
    #[inline]
    pub(crate) fn parts_in(self, window: &Window) -> Parts {
        let bands = |pixels: &Range<usize>, bits: u32| {
            pixels.start as u32 >> bits..(pixels.end as u32 + (1 << bits) - 1) >> bits
        };
        let columns = bands(&window.columns, self.column_bits);
        Parts {
            grid: self,
            next_column: columns.start,
            columns,
            rows: bands(&window.rows, self.row_bits),
        }
    }

    #[inline(always)]
    fn part(&self, column: u32, row: u32) -> Part {
        let Self { shape, column_bits, row_bits } = *self;
        let (x, y) = ((column << column_bits) as u16, (row << row_bits) as u16);
        let side = |len: u16, start: u16, bits: u32| {
            u32::from(len.wrapping_sub(start)).min(1 << bits) as u16
        };
        let per_row = (u32::from(shape.width) + (1 << column_bits) - 1) >> column_bits;
        Part {
            number: row * per_row + column,
            shape: Shape {
                left: shape.left.wrapping_add(x),
                top: shape.top.wrapping_add(y),
                width: side(shape.width, x, column_bits),
                height: side(shape.height, y, row_bits),
                size: shape.size,
            },
        }
    }
}

#[derive(Clone)]
pub(crate) struct Parts {
    grid: Grid,
    columns: Range<u32>,
    next_column: u32,
    rows: Range<u32>,
}

impl Iterator for Parts {
    type Item = Part;

    #[inline(always)]
    fn next(&mut self) -> Option<Part> {
        if self.rows.is_empty() || self.columns.is_empty() {
            return None;
        }
        let part = self.grid.part(self.next_column, self.rows.start);
        self.next_column += 1;
        if self.next_column == self.columns.end {
            self.next_column = self.columns.start;
            self.rows.start += 1;
        }
        Some(part)
    }
}
