//! Copying opaque tiles of the usual widths, each with a loop of its own in which a row is unrolled.

use super::HAS_VECTORS;
use super::place::Rows;
use crate::format::{Word, cast};

/// Copies 16-bit pixels in pairs if every row is aligned for that.
#[inline(always)]
pub(super) fn copy<W: Word, const WIDTH: usize, const PAIRS: usize>(
    &Rows { to, pitch, from, height, .. }: &Rows,
    buffer: &mut [W],
    pixels: &[W],
) {
    let Some(buffer) = buffer.get_mut(to..) else { return };
    let Some(pixels) = pixels.get(from..from + height * WIDTH) else { return };
    if !HAS_VECTORS
        && size_of::<W>() == 2
        && pitch.is_multiple_of(2)
        && let Some((buffer, pixels)) = cast::both_as_u32(buffer, pixels)
    {
        copy_rows::<u32, PAIRS>(buffer, pitch / 2, pixels.as_chunks().0);
    } else {
        copy_rows::<W, WIDTH>(buffer, pitch, pixels.as_chunks().0);
    }
}

/// It is kept out of line so that it has all of a Cortex-M0's few registers.
#[inline(never)]
fn copy_rows<W: Word, const WIDTH: usize>(mut buffer: &mut [W], pitch: usize, rows: &[[W; WIDTH]]) {
    for source in rows {
        let Some(row) = buffer.first_chunk_mut() else { return };
        copy_array(row, source);
        let Some(below) = buffer.get_mut(pitch..) else { return };
        buffer = below;
    }
}

/// Copies up to 32 pixels.
#[inline(always)]
fn copy_array<W: Word, const WIDTH: usize>(row: &mut [W; WIDTH], source: &[W; WIDTH]) {
    // A Cortex-M loads four aligned words with one instruction.
    if HAS_VECTORS || align_of::<W>() == 4 {
        *row = *source;
        return;
    }
    // It is unrolled by hand, since a copy of the whole array would become a call to `memcpy`.
    macro_rules! copy_pixels {
        ($($index:literal)*) => {$(
            if let (Some(to), Some(from)) = (row.get_mut($index), source.get($index)) {
                *to = from.by_value();
            }
        )*};
    }
    copy_pixels!(0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15);
    copy_pixels!(16 17 18 19 20 21 22 23 24 25 26 27 28 29 30 31);
}
