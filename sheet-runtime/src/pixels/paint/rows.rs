//! The innermost loops. Those that take two rows take them of one length.
//!
//! Most rows are short, so a call to `memcpy` costs more than the copy, and on a Cortex-M it is
//! slow at any length. With vectors, a row is done in blocks of which the last may overlap the one
//! before. Without, it is done a pixel at a time, unrolled so that it can't become `memcpy` again.

use crate::pixels::format::{Color, Word};
use crate::pixels::plane::composite;

/// Whether fixed-size blocks of pixels become vector instructions. Such targets have room for code.
///
/// `--cfg sheet_no_vectors` is for our own tests, which run a microcontroller's loops on the host.
pub(super) const HAS_VECTORS: bool = !cfg!(sheet_no_vectors)
    && cfg!(any(target_feature = "sse2", target_feature = "neon", target_feature = "simd128"));

/// From this many bytes, `memcpy`'s wider vectors repay its call.
const LONG_ROW: usize = 256;

/// Copies a row of `N` to `2 * N` pixels. Returns `false` if it is shorter.
#[inline(always)]
fn copy_ends<W: Word, const N: usize>(row: &mut [W], source: &[W]) -> bool {
    let (Some(first), Some(last)) = (source.first_chunk::<N>(), source.last_chunk::<N>()) else {
        return false;
    };
    row.first_chunk_mut()
        .map(|to| *to = *first)
        .and(row.last_chunk_mut().map(|to| *to = *last))
        .is_some()
}

/// Without vectors, a row has at most 65,535 pixels, as an image's do.
#[inline(always)]
pub(in crate::pixels) fn copy<W: Word>(row: &mut [W], source: &[W]) {
    if row.len() != source.len() {
    } else if !HAS_VECTORS {
        // One copy of the unrolled loop serves all.
        copy_spans(
            row,
            Rows { first: 0, pitch: 0, end: 1 },
            &[0, 0, (source.len() as u16).to_le()],
            source,
        );
    } else if row.len() < 8 {
        _ = copy_ends::<W, 4>(row, source)
            || copy_ends::<W, 2>(row, source)
            || copy_ends::<W, 1>(row, source);
    } else if row.len() <= 16 {
        copy_ends::<W, 8>(row, source);
    } else if row.len() <= 32 {
        copy_ends::<W, 16>(row, source);
    } else if row.len() <= 48 {
        copy_ends::<W, 24>(row, source);
    } else if row.len() <= 64 && size_of::<W>() * 64 < LONG_ROW {
        copy_ends::<W, 32>(row, source);
    } else {
        row.copy_from_slice(source);
    }
}

/// Where an image's rows go in a buffer, and the first of them that is not visible.
#[derive(Clone, Copy)]
pub(super) struct Rows {
    pub(super) first: usize,
    pub(super) pitch: usize,
    pub(super) end: usize,
}

/// Copies spans of little-endian `[x, y, len]` that need no clipping at their sides.
///
/// It is kept out of line so that it has all of a Cortex-M0's few registers.
#[inline(never)]
pub(super) fn copy_spans<W: Word>(
    buffer: &mut [W],
    Rows { first, pitch, end }: Rows,
    mut spans: &[u16],
    mut pixels: &[W],
) {
    while let [x, y, len, rest @ ..] = spans {
        let (x, y, len) =
            (u16::from_le(*x) as usize, u16::from_le(*y) as usize, u16::from_le(*len) as usize);
        // Checks in a row that leave the same way are merged, at a Cortex-M0's cost.
        let Some((source, after)) = pixels.split_at_checked(len) else { return };
        (spans, pixels) = (rest, after);
        let start = first.wrapping_add(y.wrapping_mul(pitch)).wrapping_add(x);
        let Some(row) = buffer.get_mut(start..) else { continue };
        if y >= end {
            return;
        }
        let Some(row) = row.get_mut(..len) else { continue };
        if HAS_VECTORS { copy(row, source) } else { copy_unrolled(row, source) }
    }
}

#[inline(always)]
fn copy_unrolled<W: Word>(mut row: &mut [W], mut source: &[W]) {
    // Whole blocks would become calls to `memcpy`, so each pixel is named.
    macro_rules! take {
        ($($to:ident $from:ident),*) => {
            let ([$($to,)* to_rest @ ..], [$($from,)* from_rest @ ..]) = (row, source) else { return };
            $(*$to = *$from;)*
            (row, source) = (to_rest, from_rest);
        };
    }
    while row.len() >= 8 {
        take!(a i, b j, c k, d l, e m, f n, g o, h p);
    }
    if row.len() >= 4 {
        take!(a e, b f, c g, d h);
    }
    if row.len() >= 2 {
        take!(a c, b d);
    }
    if let ([to, ..], [from, ..]) = (row, source) {
        *to = *from;
    }
}

#[inline(always)]
pub(super) fn fill<W: Word>(row: &mut [W], color: W) {
    match row.len() {
        _ if !HAS_VECTORS => row.fill(color),
        // The first, the middle and the last cover these lengths with no branch to mispredict.
        len @ 0..4 => [0, len / 2, len.wrapping_sub(1)]
            .into_iter()
            .for_each(|at| _ = row.get_mut(at).map(|to| *to = color)),
        4..=8 => fill_ends::<W, 4>(row, color),
        9..=16 => fill_ends::<W, 8>(row, color),
        17..=32 => fill_ends::<W, 16>(row, color),
        33..=64 => fill_ends::<W, 32>(row, color),
        _ => row.fill(color),
    }
}

/// Fills a row of `N` to `2 * N` pixels.
#[inline(always)]
fn fill_ends<W: Word, const N: usize>(row: &mut [W], color: W) {
    row.first_chunk_mut().into_iter().for_each(|to| *to = [color; N]);
    row.last_chunk_mut().into_iter().for_each(|to| *to = [color; N]);
}

#[inline(always)]
pub(super) fn keyed<W: Word>(row: &mut [W], source: &[W], key: W) {
    for (to, &from) in row.iter_mut().zip(source) {
        *to = if from == key { *to } else { from };
    }
}

/// Lays pixels that each hold their alpha over a row.
#[inline(always)]
pub(super) fn blend<C: Color>(row: &mut [C::Pixel], source: &[C::Pixel]) {
    #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
    let (row, source) =
        if HAS_VECTORS { super::vector::blend::<C>(row, source) } else { (row, source) };
    for (to, &from) in row.iter_mut().zip(source) {
        *to = composite::<C>(*to, C::split_alpha(from));
    }
}
