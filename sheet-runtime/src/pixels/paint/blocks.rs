//! Loops over blocks of a fixed size, which become vector instructions even where rows are short.

use super::rows::{self, Place};
use crate::checked::{at, range_mut};
use crate::pixels::spans::Spans;
use crate::pixels::word::Word;

/// Replaces each pixel of `row` with `change(old pixel, pixel of source)`. Each pixel of `source`
/// serves `SCALE` of them, and with `MIRRORED` it is read from its end.
///
/// Blocks overlap, so to change a pixel twice must be the same as to change it once.
#[inline(always)]
pub(super) fn update<W: Word, const SCALE: usize, const MIRRORED: bool>(
    row: &mut [W],
    source: &[W],
    change: impl Fn(W, W) -> W + Copy,
) {
    let (row, _) = row.as_chunks_mut::<SCALE>();
    let len = source.len();
    if len != row.len() {
        return;
    }
    // Each range of lengths has a fixed number of blocks, so that short rows need no loop.
    if len > 32 {
        for block in 0..(len - 1) / 8 {
            update_block::<W, SCALE, MIRRORED, 8>(row, source, block * 8, change);
        }
        update_block::<W, SCALE, MIRRORED, 8>(row, source, len - 8, change);
    } else if len >= 8 {
        update_block::<W, SCALE, MIRRORED, 8>(row, source, 0, change);
        if len > 16 {
            update_block::<W, SCALE, MIRRORED, 8>(row, source, 8, change);
            if len > 24 {
                update_block::<W, SCALE, MIRRORED, 8>(row, source, 16, change);
            }
        }
        update_block::<W, SCALE, MIRRORED, 8>(row, source, len - 8, change);
    } else if len >= 4 {
        update_block::<W, SCALE, MIRRORED, 4>(row, source, 0, change);
        update_block::<W, SCALE, MIRRORED, 4>(row, source, len - 4, change);
    } else if len >= 1 {
        // The first, the middle and the last cover each of the lengths that are left.
        update_block::<W, SCALE, MIRRORED, 1>(row, source, 0, change);
        update_block::<W, SCALE, MIRRORED, 1>(row, source, len / 2, change);
        update_block::<W, SCALE, MIRRORED, 1>(row, source, len - 1, change);
    }
}

/// Does the `N` items of `row` from `start`.
#[inline(always)]
fn update_block<W: Word, const SCALE: usize, const MIRRORED: bool, const N: usize>(
    row: &mut [[W; SCALE]],
    source: &[W],
    start: usize,
    change: impl Fn(W, W) -> W,
) {
    let from: Option<&[W; N]> = if MIRRORED {
        source.get(..source.len().wrapping_sub(start)).and_then(<[W]>::last_chunk)
    } else {
        source.get(start..).and_then(<[W]>::first_chunk)
    };
    let to = row.get_mut(start..).and_then(|rest| rest.first_chunk_mut::<N>());
    let (Some(to), Some(from)) = (to, from) else { return };
    // All are read before any is written, since the compiler can't tell that the two are apart.
    let pixels: [W; N] =
        core::array::from_fn(|along| at(from, if MIRRORED { N - 1 - along } else { along }));
    // Storing each `[W; SCALE]` whole would give a short store for each, and not a few long ones.
    for (along, to) in to.as_flattened_mut().iter_mut().enumerate() {
        *to = change(*to, at(&pixels, along / SCALE));
    }
}

/// Copies opaque spans that need no clipping, with each pixel as a square of side `SCALE`.
///
/// `place` is of the squares' top left corners, and `row_pitch` is the step to the row below.
#[inline(never)]
pub(super) fn copy_spans<W: Word, const SCALE: usize, const MIRRORED: bool>(
    buffer: &mut [W],
    place: Place,
    row_pitch: usize,
    spans: Spans<'_>,
    mut pixels: &[W],
) {
    for span in spans {
        let Some((source, rest)) = pixels.split_at_checked(span.len) else { return };
        pixels = rest;
        if span.y >= place.end {
            return;
        }
        let leftmost = if MIRRORED { 1usize.wrapping_sub(span.x + span.len) } else { span.x };
        let row_start = place.first.wrapping_add(span.y.wrapping_mul(place.pitch));
        let mut start = row_start.wrapping_add(leftmost.wrapping_mul(SCALE));
        for _ in 0..SCALE {
            let Some(row) = buffer.get_mut(start..) else { return };
            let Some(row) = row.get_mut(..span.len * SCALE) else { break };
            update::<W, SCALE, MIRRORED>(row, source, |_, pixel| pixel);
            start = start.wrapping_add(row_pitch);
        }
    }
}

/// Fills the first `len` pixels of `row`, and maybe more of it, which the caller then draws over.
#[inline(always)]
pub(super) fn fill_at_least<W: Word>(row: &mut [W], len: usize, color: W) {
    if len <= 8
        && let Some(block) = row.first_chunk_mut()
    {
        *block = [color; 8];
    } else if len <= 24
        && let Some(block) = row.first_chunk_mut()
    {
        *block = [color; 24];
    } else {
        rows::fill(range_mut(row, 0, len), color);
    }
}
