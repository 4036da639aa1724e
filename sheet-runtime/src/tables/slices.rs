//! The keys of a sheet's slices.

use super::frames::insets_at;
use crate::geometry::rect::Rect;
use crate::sheet::slice::SliceKey;
use crate::support::records::{i32_at, record, u16_at, u32_at};

/// The bytes in a [`Record`].
const RECORD_LEN: usize = 52;

/// Finds the key of a slice that is in force for a sprite.
#[must_use]
pub const fn slice_key(keys: &[u8], slice: usize, sprite: usize) -> Option<SliceKey> {
    // Read as one `u32`, a record's first two fields are the number that the records are sorted by.
    let wanted = (slice as u32) << 16 | sprite as u32;
    let (mut low, mut high) = (0, keys.len() / RECORD_LEN);
    while low < high {
        let middle = low + (high - low) / 2;
        match record::<RECORD_LEN>(keys, middle) {
            Some(bytes) if u32_at(bytes, 0) <= wanted => low = middle + 1,
            _ => high = middle,
        }
    }
    // Only the last key that starts at or before the sprite can cover it.
    let Some(bytes) = record(keys, low.wrapping_sub(1)) else { return None };
    let found = Record::read(bytes);
    if found.slice as usize == slice && sprite as u32 <= found.last_sprite {
        Some(found.key)
    } else {
        None
    }
}

/// A key, and where it applies. It starts with its first sprite, as a `u16`.
struct Record {
    slice: u16,
    last_sprite: u32,
    key: SliceKey,
}

impl Record {
    #[inline(always)]
    const fn read(bytes: &[u8; RECORD_LEN]) -> Self {
        let slice = u16_at(bytes, 2);
        let last_sprite = u32_at(bytes, 4);
        let flags = u32_at(bytes, 8);
        let (x, y) = (i32_at(bytes, 12), i32_at(bytes, 16));
        let (width, height) = (u32_at(bytes, 20), u32_at(bytes, 24));
        let insets = insets_at(bytes, 28);
        let pivot = (i32_at(bytes, 44), i32_at(bytes, 48));

        let has_insets = flags & 1 != 0;
        let has_pivot = flags & 2 != 0;
        let key = SliceKey {
            bounds: Rect::new(x, y, width, height),
            nine_slice: if has_insets { Some(insets) } else { None },
            pivot: if has_pivot { Some(pivot) } else { None },
        };
        Self { slice, last_sprite, key }
    }
}
