//! A layer's cells.

use core::ops::Range;

use super::WorldTable;
use super::column::number_at;
use crate::geometry::rect::Rect;
use crate::support::checked::get_or;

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

    /// The position among all the cells of one that is inside the area.
    #[inline(always)]
    pub(crate) const fn position(&self, (x, y): (i32, i32)) -> usize {
        self.index(x.wrapping_sub(self.area.x), y.wrapping_sub(self.area.y))
    }

    /// The cells at some positions, which are in one row.
    #[inline(always)]
    pub(crate) fn stretch(&self, world: &WorldTable, positions: Range<usize>) -> Option<Stretch> {
        let width = usize::from(known_width(world, self.width));
        let before = self.bytes.get(..positions.end.wrapping_mul(width))?;
        let bytes = before.get(positions.start.wrapping_mul(width)..)?;
        Some(Stretch { bytes, width: self.width })
    }

    #[inline(always)]
    const fn index(&self, column: i32, row: i32) -> usize {
        (row as usize).wrapping_mul(self.area.w as usize).wrapping_add(column as usize)
    }

    /// The code that a stored number other than 0 stands for.
    #[inline(always)]
    pub(crate) const fn code_of(&self, stored: u32) -> u32 {
        if self.codes.is_empty() {
            return stored << (self.shift & 3);
        }
        match number_at(self.codes, (stored as usize).wrapping_sub(1), 3) {
            Some(code) => code,
            None => 0,
        }
    }
}

/// Cells that lie side by side in a row.
#[derive(Clone, Copy)]
pub(crate) struct Stretch {
    bytes: &'static [u8],
    width: u8,
}

impl Stretch {
    /// What is stored for a cell, if there are so many.
    #[inline(always)]
    pub(crate) fn get(&self, world: &WorldTable, along: usize) -> Option<u32> {
        match known_width(world, self.width) {
            1 => self.bytes.get(along).map(|&stored| stored.into()),
            width => number_at(self.bytes, along, width),
        }
    }

    /// The first cell from `along` that is not empty, and what is stored for it.
    #[inline(always)]
    pub(crate) fn next_filled(&self, world: &WorldTable, mut along: usize) -> Option<(usize, u32)> {
        // Most layers have a byte for each cell, and many of their cells are empty.
        if known_width(world, self.width) == 1 {
            while *self.bytes.get(along)? == 0 {
                along += 1;
            }
        } else {
            while self.get(world, along)? == 0 {
                along += 1;
            }
        }
        Some((along, self.get(world, along)?))
    }
}

/// The bytes in a cell, which is a constant in most worlds.
#[inline(always)]
fn known_width(world: &WorldTable, width: u8) -> u8 {
    if world.uses.wide_cells { width } else { 1 }
}
