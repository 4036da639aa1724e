//! Loops over blocks of a fixed size, which become vector instructions even where rows are short.

use super::rows;
use crate::checked::{at, range_mut};
use crate::pixels::word::Word;

/// Replaces each item of `row` with `change(old item, pixel of source)`. With `MIRRORED`, `source`
/// is read from its end.
///
/// Blocks overlap, so to change an item twice must be the same as to change it once.
#[inline(always)]
pub(super) fn update<T: Copy, W: Word, const MIRRORED: bool>(
    row: &mut [T],
    source: &[W],
    change: impl Fn(T, W) -> T + Copy,
) {
    let len = row.len();
    if len != source.len() {
        return;
    }
    if len >= 8 {
        let mut start = 0;
        while start + 16 < len {
            update_block::<T, W, MIRRORED, 8>(row, source, start, change);
            update_block::<T, W, MIRRORED, 8>(row, source, start + 8, change);
            start += 16;
        }
        if start + 8 < len {
            update_block::<T, W, MIRRORED, 8>(row, source, start, change);
        }
        update_block::<T, W, MIRRORED, 8>(row, source, len - 8, change);
    } else if len >= 4 {
        update_block::<T, W, MIRRORED, 4>(row, source, 0, change);
        update_block::<T, W, MIRRORED, 4>(row, source, len - 4, change);
    } else if len >= 1 {
        // The first, the middle and the last cover each of the lengths that are left.
        update_block::<T, W, MIRRORED, 1>(row, source, 0, change);
        update_block::<T, W, MIRRORED, 1>(row, source, len / 2, change);
        update_block::<T, W, MIRRORED, 1>(row, source, len - 1, change);
    }
}

/// Does the `N` items of `row` from `start`.
#[inline(always)]
fn update_block<T: Copy, W: Word, const MIRRORED: bool, const N: usize>(
    row: &mut [T],
    source: &[W],
    start: usize,
    change: impl Fn(T, W) -> T,
) {
    let from: Option<&[W; N]> = if MIRRORED {
        source.get(..source.len().wrapping_sub(start)).and_then(<[W]>::last_chunk)
    } else {
        source.get(start..).and_then(<[W]>::first_chunk)
    };
    let to = row.get_mut(start..).and_then(<[T]>::first_chunk_mut::<N>);
    let (Some(to), Some(from)) = (to, from) else { return };
    // All are read before any is written, since the compiler can't tell that the two are apart.
    let pixels: [W; N] =
        core::array::from_fn(|along| at(from, if MIRRORED { N - 1 - along } else { along }));
    for (to, pixel) in to.iter_mut().zip(pixels) {
        *to = change(*to, pixel);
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
