//! Tables of numbers that take no more bytes than the font needs.

use crate::support::checked::get_or;
use crate::support::records::{i32_at, u16_at};

/// Signed little-endian numbers of one width. What is out of range reads as 0.
#[derive(Clone, Copy, Debug)]
pub struct Numbers {
    /// The numbers, one after another.
    pub bytes: &'static [u8],
    /// The bytes in each: 1, 2 or 4.
    pub width: u8,
}

impl Numbers {
    #[inline(always)]
    pub(super) const fn get(&self, index: usize) -> i32 {
        if self.width == 1 {
            get_or(self.bytes, index, 0) as i8 as i32
        } else {
            self.get_wide(index)
        }
    }

    const fn get_wide(&self, index: usize) -> i32 {
        if self.width == 2 {
            u16_at(self.bytes, index.wrapping_mul(2)) as i16 as i32
        } else {
            i32_at(self.bytes, index.wrapping_mul(4))
        }
    }
}
