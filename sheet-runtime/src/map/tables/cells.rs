//! A layer's cells.

use super::column::number_at;
use crate::rect::Rect;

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
    /// The code of a cell that is inside the area, and counted from its corner.
    #[inline(always)]
    pub(crate) const fn code(&self, column: i32, row: i32) -> u32 {
        let Some(stored @ 1..) = number_at(self.bytes, self.index(column, row), self.width) else {
            return 0;
        };
        self.code_of(stored)
    }

    /// The bytes from a cell to the end of the area.
    #[inline(always)]
    pub(crate) fn bytes_from(&self, column: i32, row: i32) -> &'static [u8] {
        let start = self.index(column, row).wrapping_mul(self.width.into());
        self.bytes.get(start..).unwrap_or_default()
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

/// Splits the number that is stored for one cell from the bytes of those after it.
#[inline(always)]
pub(crate) fn split_cell(bytes: &[u8], width: u8) -> Option<(u32, &[u8])> {
    let (&low, rest) = bytes.split_first()?;
    if width == 1 {
        return Some((low.into(), rest));
    }
    Some((number_at(bytes, 0, width)?, bytes.get(width.into()..)?))
}
