//! The entries of a map whose encoding is `tiles`.

use crate::support::checked::{get, saturated};

/// The entries of one of a module's layers.
#[inline]
#[must_use]
pub const fn background_entries(layers: &[&'static [u8]], layer: usize) -> &'static [u8] {
    match get(layers, layer) {
        Some(entries) => entries,
        None => &[],
    }
}

/// The entry at (`x`, `y`) of rows that are `across` entries long, or else the blank one.
#[inline]
#[must_use]
pub const fn background_entry(entries: &[u8], across: u32, x: i32, y: i32) -> u16 {
    if x < 0 || y < 0 || x as u32 >= across {
        return 0;
    }
    let position = (y as u32).saturating_mul(across).saturating_add(x as u32);
    match get(entries.as_chunks().0, saturated(position)) {
        Some(bytes) => u16::from_le_bytes(bytes),
        None => 0,
    }
}
