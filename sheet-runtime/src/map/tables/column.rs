//! One field of every tile, layer or object. A program links only the fields that it reads.

use crate::support::checked::{get, saturated};
use crate::tables::names::Names;

/// The little-endian number at `index`, in a table of numbers that have `width` bytes each.
#[inline(always)]
pub(super) const fn number_at(bytes: &[u8], index: usize, width: u8) -> Option<u32> {
    let Some((_, rest)) = bytes.split_at_checked(index.wrapping_mul(width as usize)) else {
        return None;
    };
    match (width, rest) {
        (1, &[a, ..]) => Some(a as u32),
        (2, &[a, b, ..]) => Some(u32::from_le_bytes([a, b, 0, 0])),
        (3, &[a, b, c, ..]) => Some(u32::from_le_bytes([a, b, c, 0])),
        (4, &[a, b, c, d, ..]) => Some(u32::from_le_bytes([a, b, c, d])),
        _ => None,
    }
}

/// A number for each item, from the first that has one to the last.
#[derive(Clone, Copy, Debug)]
pub struct Column {
    pub first: u32,
    /// The bytes in one number.
    pub width: u8,
    /// What is stored for an item that has no number.
    pub absent: u32,
    pub bytes: &'static [u8],
}

impl Column {
    /// No item has a number.
    pub const EMPTY: Self = Self { first: 0, width: 1, absent: 0, bytes: &[] };

    /// Returns an item's number.
    #[inline(always)]
    #[must_use]
    pub const fn get(&self, index: usize) -> Option<u32> {
        let Some(index) = index.checked_sub(saturated(self.first)) else { return None };
        // This also keeps the index from wrapping on a 16-bit target.
        if index >= self.bytes.len() {
            return None;
        }
        match number_at(self.bytes, index, self.width) {
            Some(number) if number != self.absent => Some(number),
            _ => None,
        }
    }

    /// Returns an item's number, or else 0.
    #[inline(always)]
    #[must_use]
    pub const fn number(&self, index: usize) -> u32 {
        match self.get(index) {
            Some(number) => number,
            None => 0,
        }
    }

    /// Returns an item's signed number, or else 0.
    #[inline(always)]
    #[must_use]
    pub const fn signed(&self, index: usize) -> i32 {
        unfold(self.number(index))
    }

    /// Tells whether an item has a number.
    #[inline]
    #[must_use]
    pub const fn flag(&self, index: usize) -> bool {
        self.get(index).is_some()
    }

    /// Returns an item's signed number.
    #[inline]
    #[must_use]
    pub const fn int(&self, index: usize) -> Option<i32> {
        let Some(number) = self.get(index) else { return None };
        Some(unfold(number))
    }

    /// Returns the `f32` whose bits are an item's number.
    #[inline]
    #[must_use]
    pub const fn float(&self, index: usize) -> Option<f32> {
        let Some(number) = self.get(index) else { return None };
        Some(f32::from_bits(number))
    }

    /// Returns the bytes of an item's number.
    #[inline]
    #[must_use]
    pub const fn color(&self, index: usize) -> Option<[u8; 4]> {
        let Some(number) = self.get(index) else { return None };
        Some(number.to_le_bytes())
    }

    /// Returns the one of `all` that an item's number is the position of.
    #[inline]
    #[must_use]
    pub const fn pick<T: Copy>(&self, index: usize, all: &[T]) -> Option<T> {
        let Some(number) = self.get(index) else { return None };
        get(all, saturated(number))
    }
}

/// A signed number is stored as 0, -1, 1, -2 and so on, so that a small one takes few bytes.
#[inline(always)]
const fn unfold(number: u32) -> i32 {
    (number >> 1) as i32 ^ -((number & 1) as i32)
}

/// A string for each item. Equal ones are stored once.
#[derive(Clone, Copy, Debug)]
pub struct Texts {
    /// Positions in `strings`.
    pub column: Column,
    pub strings: Names,
}

impl Texts {
    /// No item has a string.
    pub const EMPTY: Self = Self { column: Column::EMPTY, strings: Names { text: "", edges: &[] } };

    /// Returns an item's string.
    #[inline]
    #[must_use]
    pub const fn get(&self, index: usize) -> Option<&'static str> {
        let Some(position) = self.column.get(index) else { return None };
        Some(self.strings.get(saturated(position)))
    }

    /// Returns an item's string, or else an empty one.
    #[inline]
    #[must_use]
    pub const fn or_empty(&self, index: usize) -> &'static str {
        match self.get(index) {
            Some(text) => text,
            None => "",
        }
    }
}
