//! Loops over blocks of a fixed size, which become vector instructions even where rows are short.

use super::{HAS_VECTORS, fill, vector};
use crate::format::Word;
use crate::support::checked::{at, range_mut};

/// Copies the pixels of `source` that are not `key`, each to `SCALE` of `row`. With `MIRRORED`, it is
/// read from its end.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(crate) fn copy<W: Word, const SCALE: usize, const MIRRORED: bool>(
    row: &mut [W],
    source: &[W],
    key: Option<W>,
) {
    let (row, _) = row.as_chunks_mut::<SCALE>();
    let len = source.len();
    if len != row.len() {
        return;
    }
    // Each range of lengths has a fixed number of blocks, so that short rows need no loop.
    if !HAS_VECTORS {
        for along in 0..len {
            copy_block::<W, SCALE, MIRRORED, 1>(row, source, along, key);
        }
    } else if len > 32 {
        // Whole blocks need no checks.
        let blocks = if MIRRORED { source.as_rchunks::<8>().1 } else { source.as_chunks().0 };
        for (number, to) in row.as_chunks_mut::<8>().0.iter_mut().enumerate() {
            let Some(from) = blocks.get(if MIRRORED { blocks.len() - 1 - number } else { number })
            else {
                return;
            };
            copy_block::<W, SCALE, MIRRORED, 8>(to, from, 0, key);
        }
        if len.is_multiple_of(8) {
            return;
        }
        copy_block::<W, SCALE, MIRRORED, 8>(row, source, len - 8, key);
    } else if len >= 8 {
        copy_block::<W, SCALE, MIRRORED, 8>(row, source, 0, key);
        if len > 16 {
            copy_block::<W, SCALE, MIRRORED, 8>(row, source, 8, key);
            if len > 24 {
                copy_block::<W, SCALE, MIRRORED, 8>(row, source, 16, key);
            }
        }
        copy_block::<W, SCALE, MIRRORED, 8>(row, source, len - 8, key);
    } else if len >= 4 {
        copy_block::<W, SCALE, MIRRORED, 4>(row, source, 0, key);
        copy_block::<W, SCALE, MIRRORED, 4>(row, source, len - 4, key);
    } else if len >= 1 {
        // The first, the middle and the last cover each of the lengths that are left.
        copy_block::<W, SCALE, MIRRORED, 1>(row, source, 0, key);
        copy_block::<W, SCALE, MIRRORED, 1>(row, source, len / 2, key);
        copy_block::<W, SCALE, MIRRORED, 1>(row, source, len - 1, key);
    }
}

/// Does the `N` items of `row` from `start`.
#[inline(always)]
fn copy_block<W: Word, const SCALE: usize, const MIRRORED: bool, const N: usize>(
    row: &mut [[W; SCALE]],
    source: &[W],
    start: usize,
    key: Option<W>,
) {
    let from: Option<&[W; N]> = if MIRRORED {
        source.get(..source.len().wrapping_sub(start)).and_then(<[W]>::last_chunk)
    } else {
        source.get(start..).and_then(<[W]>::first_chunk)
    };
    let to = row.get_mut(start..).and_then(|rest| rest.first_chunk_mut::<N>());
    let (Some(to), Some(from)) = (to, from) else { return };
    if vector::copy::<W, SCALE, MIRRORED>(to.as_flattened_mut(), from, key) {
        return;
    }
    // All are read before any is written, since the compiler can't tell that the two are apart.
    let pixels: [W; N] =
        core::array::from_fn(|along| at(from, if MIRRORED { N - 1 - along } else { along }));
    // Storing each `[W; SCALE]` whole would give a short store for each, and not a few long ones.
    for (along, to) in to.as_flattened_mut().iter_mut().enumerate() {
        let pixel = at(&pixels, along / SCALE);
        // Writing every pixel needs no branch.
        *to = if Some(pixel) == key { *to } else { pixel };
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
        && let Some(block) = row.first_chunk_mut::<8>()
    {
        fill::row(block, color);
    } else if len <= 24
        && let Some(block) = row.first_chunk_mut::<24>()
    {
        fill::row(block, color);
    } else {
        fill::row(range_mut(row, 0, len), color);
    }
}
