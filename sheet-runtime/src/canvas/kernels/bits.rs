//! Copying pixels that share bytes, a [chunk] at a time.

use super::chunk;
use super::vector::Chunk;
use crate::format::index::{PixelIndex, narrow, widen};
use crate::format::{Color, cast, plane};

/// Copies `len` pixels from pixel `from` of `pixels` to pixel `to` of `buffer`. With `MIRRORED`, the
/// last of them comes first.
///
/// Pixels count from the high bits of each byte. `mask` is laid out as they are, and says which bits
/// to copy. With no mask, all are.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(crate) fn copy<C: Color, const MIRRORED: bool>(
    buffer: &mut [C::Pixel],
    to: PixelIndex,
    (pixels, from): (&[u8], PixelIndex),
    mask: Option<&[u8]>,
    len: usize,
) {
    let buffer = cast::bytes_mut(buffer);
    let mut index = plane::word_of::<C>(to);
    // From here on, all counts are of bits.
    let (mut from, mut left) = (from * widen(C::BITS), widen(len) * widen(C::BITS));
    // Only the first chunk can start with pixels that are not ours.
    let mut passed = narrow(to) % plane::per_word::<C>() * C::BITS;
    while left > 0 {
        let count = narrow(left.min(widen(chunk::BITS - passed)));
        left -= widen(count);
        let first = if MIRRORED { from + left } else { from };
        let mut drawn = chunk::first_bits(count);
        if let Some(mask) = mask {
            drawn &= take::<C, MIRRORED>(mask, first, count);
        }
        let values = take::<C, MIRRORED>(pixels, first, count);
        chunk::set_bits(buffer, index, drawn >> passed, values >> passed);

        passed = 0;
        index += chunk::LEN;
        if !MIRRORED {
            from += widen(count);
        }
    }
}

/// The pixels in `count` bits from the bit `first`, at the start of a chunk.
#[inline(always)]
fn take<C: Color, const MIRRORED: bool>(bytes: &[u8], first: PixelIndex, count: usize) -> Chunk {
    let bits = chunk::from_bit(bytes, first);
    if !MIRRORED {
        return bits;
    }
    chunk::reversed_in_bytes::<C>(chunk::reversed_bytes(bits >> (chunk::BITS - count)))
}
