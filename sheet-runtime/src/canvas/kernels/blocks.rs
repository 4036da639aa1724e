//! Loops over blocks of a fixed size, which become vector instructions even where rows are short.

use super::{HAS_VECTORS, fill};
use crate::format::Word;
use crate::support::checked::{at, range_mut};

/// Replaces each pixel of `row` with `change(old pixel, pixel of source)`. Each pixel of `source`
/// serves `SCALE` of them, and with `MIRRORED` it is read from its end.
///
/// Blocks overlap, so to change a pixel twice must be the same as to change it once.
#[inline(always)]
pub(crate) fn update<W: Word, const SCALE: usize, const MIRRORED: bool>(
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
    if !HAS_VECTORS {
        for along in 0..len {
            update_block::<W, SCALE, MIRRORED, 1>(row, source, along, change);
        }
    } else if len > 32 {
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

/// Fills `row` with `pixels`, each as wide as the next of `widths`.
#[inline(always)]
pub(crate) fn stretch<W: Word>(
    mut row: &mut [W],
    pixels: &[W],
    is_mirrored: bool,
    widths: impl Iterator<Item = u32>,
) {
    // The middle of a panel is often of one colour.
    let first = at(pixels, 0);
    if pixels.iter().all(|&pixel| pixel == first) {
        return fill::row(row, first);
    }
    for (along, width) in (0..pixels.len()).zip(widths) {
        let color = at(pixels, if is_mirrored { pixels.len() - 1 - along } else { along });
        let len = (width as usize).min(row.len());
        fill_at_least(row, len, color);
        row = row.get_mut(len..).unwrap_or_default();
    }
}

/// Fills the first `len` pixels of `row`, and maybe more of it, which the caller then draws over.
#[inline(always)]
fn fill_at_least<W: Word>(row: &mut [W], len: usize, color: W) {
    if len <= 8
        && let Some(block) = row.first_chunk_mut()
    {
        *block = [color; 8];
    } else if len <= 24
        && let Some(block) = row.first_chunk_mut()
    {
        *block = [color; 24];
    } else {
        fill::row(range_mut(row, 0, len), color);
    }
}
