//! Tables of numbers that take no more bytes than the font needs.

use crate::support::checked::get_or;
use crate::support::records::{u16_at, u32_at};

/// Numbers of one width. Each is stored little-endian, as what it has over `least`.
#[derive(Clone, Copy, Debug)]
pub struct Numbers {
    /// The numbers, one after another.
    pub bytes: &'static [u8],
    /// The bytes in each: 1, 2 or 4, or 0 where all are `least`.
    pub width: u8,
    /// What is added to each. The sum wraps.
    pub least: i16,
}

impl Numbers {
    /// What is out of range reads as `least`.
    #[inline(always)]
    pub(super) const fn get(&self, index: usize) -> i32 {
        let stored = match self.width {
            0 | 1 => get_or(self.bytes, index, 0) as u32,
            _ => self.get_wide(index),
        };
        (self.least as i32).wrapping_add_unsigned(stored)
    }

    /// For a table that is left out where each of its numbers would be `usual`.
    #[inline(always)]
    pub(super) const fn get_or_usual(&self, index: usize, usual: usize) -> usize {
        if self.bytes.is_empty() { usual } else { self.get(index) as usize }
    }

    const fn get_wide(&self, index: usize) -> u32 {
        if self.width == 2 {
            u16_at(self.bytes, index.wrapping_mul(2)) as u32
        } else {
            u32_at(self.bytes, index.wrapping_mul(4))
        }
    }
}
