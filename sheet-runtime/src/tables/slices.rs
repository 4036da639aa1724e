//! The keys of a sheet's slices.

use super::frames::insets_at;
use super::{record, u32_at};
use crate::{Rect, SliceKey};

/// Finds the key of a slice that is in force for a sprite.
///
/// A record is thirteen 32-bit numbers: `slice << 16 | first sprite`, by which they are sorted,
/// the last sprite, flags (has insets, has a pivot), the bounds, the insets and the pivot.
#[must_use]
pub const fn slice_key(keys: &[u8], slice: usize, sprite: usize) -> Option<SliceKey> {
    const RECORD: usize = 52;
    let wanted = (slice as u32) << 16 | sprite as u32;
    let (mut low, mut high) = (0, keys.len() / RECORD);
    while low < high {
        let middle = low + (high - low) / 2;
        match record::<RECORD>(keys, middle) {
            Some(key) if u32_at(key, 0) <= wanted => low = middle + 1,
            _ => high = middle,
        }
    }
    let Some(key) = record::<RECORD>(keys, low.wrapping_sub(1)) else { return None };
    if u32_at(key, 0) >> 16 != slice as u32 || u32_at(key, 4) < sprite as u32 {
        return None;
    }
    let flags = u32_at(key, 8);
    let (x, y) = (u32_at(key, 12) as i32, u32_at(key, 16) as i32);
    let pivot = (u32_at(key, 44) as i32, u32_at(key, 48) as i32);
    Some(SliceKey {
        bounds: Rect::new(x, y, u32_at(key, 20), u32_at(key, 24)),
        nine_slice: if flags & 1 != 0 { Some(insets_at(key, 28)) } else { None },
        pivot: if flags & 2 != 0 { Some(pivot) } else { None },
    })
}
