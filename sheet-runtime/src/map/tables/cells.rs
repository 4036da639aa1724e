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
        let index = (row as usize).wrapping_mul(self.area.w as usize).wrapping_add(column as usize);
        let Some(stored @ 1..) = number_at(self.bytes, index, self.width) else { return 0 };
        match number_at(self.codes, stored as usize - 1, 3) {
            Some(code) => code,
            None => stored << (self.shift & 3),
        }
    }
}
