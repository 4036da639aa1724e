//! Reading the byte strings that generated code stores. What is out of range reads as nothing, or 0.

use super::checked::range;

/// One of a table's `N`-byte records.
#[inline]
pub(crate) const fn record<const N: usize>(table: &[u8], index: usize) -> Option<&[u8; N]> {
    range(table, index.saturating_mul(N), N).first_chunk()
}

/// A sprite's record in a column that has one for each sprite, one for all of them, or none.
#[inline]
pub(crate) const fn cell<const N: usize>(column: &[u8], index: usize) -> Option<&[u8; N]> {
    record(column, if column.len() == N { 0 } else { index })
}

/// The little-endian `u16` that starts at byte `at`.
#[inline]
pub(crate) const fn u16_at(bytes: &[u8], at: usize) -> u16 {
    match range(bytes, at, 2).first_chunk() {
        Some(bytes) => u16::from_le_bytes(*bytes),
        None => 0,
    }
}

/// The little-endian `u32` that starts at byte `at`.
#[inline]
pub(crate) const fn u32_at(bytes: &[u8], at: usize) -> u32 {
    match range(bytes, at, 4).first_chunk() {
        Some(bytes) => u32::from_le_bytes(*bytes),
        None => 0,
    }
}

/// The little-endian `i32` that starts at byte `at`.
#[inline]
pub(crate) const fn i32_at(bytes: &[u8], at: usize) -> i32 {
    u32_at(bytes, at) as i32
}
