//! Copying 1-bit pixels a byte at a time.

use crate::checked::at;
use crate::pixels::index::{PixelIndex, narrow, widen};
use crate::pixels::word::Word;

/// Copies `len` bits from bit `from` of `pixels` to bit `to` of `buffer`, where `mask` has a 1.
///
/// Bits count from the high one of each byte. With no mask, all are copied.
#[inline(always)]
pub(super) fn copy<W: Word>(
    buffer: &mut [W],
    mut to: PixelIndex,
    pixels: &[u8],
    mask: Option<&[u8]>,
    mut from: usize,
    mut len: usize,
) {
    while len > 0
        && let Some(byte) = buffer.get_mut(narrow(to / 8))
    {
        let shift = narrow(to % 8);
        let count = (8 - shift).min(len);
        let first_count_bits = 0xFF00 >> count;
        let mask_bits = mask.map_or(0xFF, |mask| eight_bits(mask, from));
        let drawn = (mask_bits & first_count_bits) >> shift;

        let kept = (*byte).into() & !drawn;
        let copied = (eight_bits(pixels, from) >> shift) & drawn;
        *byte = Word::truncate(kept | copied);

        to += widen(count);
        from += count;
        len -= count;
    }
}

/// The eight bits that start at any bit of a row.
#[inline(always)]
fn eight_bits(row: &[u8], from: usize) -> u32 {
    let two_bytes = u32::from(at(row, from / 8)) << 8 | u32::from(at(row, from / 8 + 1));
    ((two_bytes << (from % 8)) >> 8) & 0xFF
}
