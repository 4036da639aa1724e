//! A layer's cells.

use super::column::number_at;
use crate::geometry::rect::Rect;
use crate::support::checked::{get_or, range};

/// The smallest rect that holds all of a layer's tiles, row by row. An empty cell is 0.
#[derive(Clone, Copy, Debug)]
pub struct Cells {
    /// In cells.
    pub area: Rect,
    /// The bytes in one cell.
    pub width: u8,
    pub bytes: &'static [u8],
    /// How far a cell is shifted up to give its code: by 3 if no turns are stored, and else by 0.
    pub shift: u8,
    /// Codes of three bytes each. If there are any, a cell is a position here, counted from 1.
    pub codes: &'static [u8],
}

impl Cells {
    /// What is stored for a cell that is inside the area, and counted from its corner.
    #[inline(always)]
    pub(crate) const fn stored(&self, column: i32, row: i32) -> u32 {
        let index = self.index(column, row);
        // Most layers have a byte for each cell, which takes no multiplication to find.
        if self.width == 1 {
            return get_or(self.bytes, index, 0) as u32;
        }
        match number_at(self.bytes, index, self.width) {
            Some(stored) => stored,
            None => 0,
        }
    }

    /// What is stored for a cell that is inside the area, by the numbers that the user knows.
    #[inline(always)]
    pub(crate) const fn stored_inside(&self, x: i32, y: i32) -> u32 {
        self.stored(x.wrapping_sub(self.area.x), y.wrapping_sub(self.area.y))
    }

    /// What is stored for any cell, by the numbers that the user knows.
    #[inline]
    pub(crate) const fn stored_at(&self, x: i32, y: i32) -> u32 {
        let (column, row) = (x.wrapping_sub(self.area.x), y.wrapping_sub(self.area.y));
        let is_inside = (column as u32) < self.area.w && (row as u32) < self.area.h;
        if is_inside { self.stored(column, row) } else { 0 }
    }

    /// The bytes of `count` cells of a row, from one that is inside the area.
    #[inline(always)]
    pub(crate) fn bytes_from(&self, (x, y): (i32, i32), count: i32) -> &'static [u8] {
        let (column, row) = (x.wrapping_sub(self.area.x), y.wrapping_sub(self.area.y));
        let width = usize::from(self.width);
        let start = self.index(column, row).wrapping_mul(width);
        range(self.bytes, start, (count as usize).wrapping_mul(width))
    }

    #[inline(always)]
    const fn index(&self, column: i32, row: i32) -> usize {
        (row as usize).wrapping_mul(self.area.w as usize).wrapping_add(column as usize)
    }

    /// The code that a stored number other than 0 stands for.
    #[inline(always)]
    pub(crate) const fn code_of(&self, stored: u32) -> u32 {
        match number_at(self.codes, (stored as usize).wrapping_sub(1), 3) {
            Some(code) => code,
            None => stored << (self.shift & 3),
        }
    }
}

/// Hands `visit` the position and the stored number of each cell in `bytes` that is not empty.
#[inline(always)]
pub(crate) fn visit_filled(bytes: &[u8], width: u8, mut visit: impl FnMut(i32, u32)) {
    // Most layers have a byte for each cell, and many of their cells are empty.
    if width == 1 {
        for (along, &stored) in bytes.iter().enumerate() {
            if stored != 0 {
                visit(along as i32, stored.into());
            }
        }
        return;
    }
    let mut along = 0;
    while let Some(stored) = number_at(bytes, along, width) {
        if stored != 0 {
            visit(along as i32, stored);
        }
        along += 1;
    }
}
