//! Copying pixels that share bytes, a byte at a time.

use super::pixels::set_bits;
use crate::format::index::{PixelIndex, narrow};
use crate::format::{Color, plane};
use crate::support::checked::at;

/// Copies `len` pixels from pixel `from` of `pixels` to pixel `to` of `buffer`. With `MIRRORED`, the
/// last of them comes first.
///
/// Pixels count from the high bits of each byte. `mask` is laid out as they are, and says which bits
/// to copy. With no mask, all are.
#[inline(always)]
pub(crate) fn copy<C: Color, const MIRRORED: bool>(
    buffer: &mut [C::Pixel],
    to: PixelIndex,
    (pixels, from): (&[u8], PixelIndex),
    mask: Option<&[u8]>,
    mut len: usize,
) {
    let per_byte = plane::per_word::<C>();
    let from_first_byte =
        |bytes| <[u8]>::get(bytes, plane::word_of::<C>(from)..).unwrap_or_default();
    let (pixels, mask) = (from_first_byte(pixels), mask.map(from_first_byte));
    let mut from = narrow(from) % per_byte;
    // Only the first byte can start with pixels that are not ours.
    let mut passed = narrow(to) % per_byte;
    for byte in buffer.get_mut(plane::word_of::<C>(to)..).unwrap_or_default() {
        if len == 0 {
            return;
        }
        let count = (per_byte - passed).min(len);
        len -= count;
        // The next `count` pixels, in the high bits of a byte.
        let next_of = |row| {
            if MIRRORED {
                reversed::<C>(byte_from::<C>(row, from + len) >> (8 - count * C::BITS))
            } else {
                byte_from::<C>(row, from)
            }
        };
        let drawn = mask.map_or(0xFF, next_of) & (0xFF00 >> (count * C::BITS));
        let shift = passed * C::BITS;
        set_bits(byte, drawn >> shift, next_of(pixels) >> shift);

        passed = 0;
        if !MIRRORED {
            from += count;
        }
    }
}

/// The eight bits that start at any pixel of a row.
#[inline(always)]
fn byte_from<C: Color>(row: &[u8], pixel: usize) -> u32 {
    let per_byte = plane::per_word::<C>();
    let first = pixel / per_byte;
    let two_bytes = u32::from(at(row, first)) << 8 | u32::from(at(row, first + 1));
    ((two_bytes << (pixel % per_byte * C::BITS)) >> 8) & 0xFF
}

/// The pixels of a byte, in the other order.
#[inline(always)]
pub(super) fn reversed<C: Color>(mut byte: u32) -> u32 {
    byte = (byte & 0x0F) << 4 | (byte >> 4) & 0x0F;
    if C::BITS <= 2 {
        byte = (byte & 0x33) << 2 | (byte >> 2) & 0x33;
    }
    if C::BITS == 1 {
        byte = (byte & 0x55) << 1 | (byte >> 1) & 0x55;
    }
    byte
}
