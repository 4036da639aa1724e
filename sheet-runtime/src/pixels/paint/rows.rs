//! The innermost loops. Those that take two rows take them of one length.
//!
//! Most rows are short, so a call to `memcpy` costs more than the copy, and on a Cortex-M it is
//! slow at any length. With vectors, a row is done in blocks of which the last may overlap the one
//! before. Without, it is done a pixel at a time, unrolled so that it can't become `memcpy` again.

use super::vector;
use crate::pixels::fill::fill_in_blocks;
use crate::pixels::format::Color;
use crate::pixels::plane::composite;
use crate::pixels::spans::Spans;
use crate::pixels::word::Word;

/// Whether fixed-size blocks of pixels become vector instructions. Such targets have room for code.
///
/// `--cfg sheet_no_vectors` is for our own tests, which run a microcontroller's loops on the host.
pub(super) const HAS_VECTORS: bool = !cfg!(sheet_no_vectors)
    && cfg!(any(target_feature = "sse2", target_feature = "neon", target_feature = "simd128"));

/// From this many bytes, `memcpy`'s wider vectors repay its call.
const LONG_ROW: usize = 256;

/// Copies `source` to `row`. Without vectors, they have at most 65,535 pixels, as an image's rows do.
#[inline(always)]
pub(in crate::pixels) fn copy<W: Word>(row: &mut [W], source: &[W]) {
    let len = row.len();
    if len != source.len() {
        return;
    }
    if !HAS_VECTORS {
        // The row is copied as a span, so that a program has the unrolled loop only once.
        let span = Spans::fields_of_row(len as u16);
        copy_spans(row, Place { first: 0, pitch: 0, end: 1 }, Spans::new(&span), source);
    } else if len < 8 {
        copy_short(row, source);
    } else if len <= 16 {
        copy_ends::<W, 8>(row, source);
    } else if len <= 32 {
        copy_ends::<W, 16>(row, source);
    } else if len <= 48 {
        copy_ends::<W, 24>(row, source);
    } else if len <= 64 && size_of::<W>() * 64 < LONG_ROW {
        copy_ends::<W, 32>(row, source);
    } else {
        row.copy_from_slice(source);
    }
}

/// Copies a row of under 8 pixels.
#[inline(always)]
fn copy_short<W: Word>(row: &mut [W], source: &[W]) {
    if row.len() >= 4 {
        copy_ends::<W, 4>(row, source);
    } else if row.len() >= 2 {
        copy_ends::<W, 2>(row, source);
    } else {
        copy_ends::<W, 1>(row, source);
    }
}

/// Copies a row of `N` to `2 * N` pixels, as its first `N` and its last `N`.
#[inline(always)]
fn copy_ends<W: Word, const N: usize>(row: &mut [W], source: &[W]) {
    let (Some(first), Some(last)) = (source.first_chunk::<N>(), source.last_chunk::<N>()) else {
        return;
    };
    if let Some(to) = row.first_chunk_mut() {
        *to = *first;
    }
    if let Some(to) = row.last_chunk_mut() {
        *to = *last;
    }
}

/// Where an image's rows go in a buffer.
#[derive(Clone, Copy)]
pub(super) struct Place {
    /// The index of the image's first pixel, which may wrap.
    pub(super) first: usize,
    /// The step to its next row, which may wrap.
    pub(super) pitch: usize,
    /// The first of its rows that is past the visible ones.
    pub(super) end: usize,
}

/// Copies opaque spans that need no clipping at their sides.
///
/// It is kept out of line so that it has all of a Cortex-M0's few registers.
#[inline(never)]
pub(super) fn copy_spans<W: Word>(
    buffer: &mut [W],
    Place { first, pitch, end }: Place,
    spans: Spans<'_>,
    mut pixels: &[W],
) {
    // The checks take turns to `return` and to `continue`. The compiler merges neighbours that
    // leave the same way into one test, which takes a Cortex-M0 more instructions than two.
    for span in spans {
        let Some((source, rest)) = pixels.split_at_checked(span.len) else { return };
        pixels = rest;
        let start = first.wrapping_add(span.y.wrapping_mul(pitch)).wrapping_add(span.x);
        let Some(row) = buffer.get_mut(start..) else { continue };
        if span.y >= end {
            return;
        }
        let Some(row) = row.get_mut(..span.len) else { continue };
        if HAS_VECTORS { copy(row, source) } else { copy_unrolled(row, source) }
    }
}

#[inline(always)]
pub(super) fn copy_unrolled<W: Word>(mut row: &mut [W], mut source: &[W]) {
    // Copies one pixel for each pair of names, and steps past them. A copy of a whole array would
    // become a call to `memcpy`.
    macro_rules! copy_pixels {
        ($($to:ident = $from:ident),*) => {
            let ([$($to,)* to_rest @ ..], [$($from,)* from_rest @ ..]) = (row, source) else { return };
            $(*$to = by_value(*$from);)*
            row = to_rest;
            source = from_rest;
        };
    }
    while row.len() >= 8 {
        copy_pixels!(t0 = f0, t1 = f1, t2 = f2, t3 = f3, t4 = f4, t5 = f5, t6 = f6, t7 = f7);
    }
    if row.len() >= 4 {
        copy_pixels!(t0 = f0, t1 = f1, t2 = f2, t3 = f3);
    }
    if row.len() >= 2 {
        copy_pixels!(t0 = f0, t1 = f1);
    }
    if let ([to, ..], [from, ..]) = (row, source) {
        *to = by_value(*from);
    }
}

/// Returns `word` by way of a number, since a plain copy of three bytes becomes a call to `memcpy`.
#[inline(always)]
pub(super) fn by_value<W: Word>(word: W) -> W {
    W::truncate(word.into())
}

#[inline(always)]
pub(super) fn fill<W: Word>(row: &mut [W], color: W) {
    if HAS_VECTORS { fill_in_blocks(row, color) } else { row.fill(color) }
}

/// Copies the pixels that are not `key`.
#[inline(always)]
pub(super) fn keyed<W: Word>(mut row: &mut [W], mut source: &[W], key: W) {
    if HAS_VECTORS {
        // Writing every pixel needs no branch.
        for (to, &from) in row.iter_mut().zip(source) {
            *to = if from == key { *to } else { from };
        }
        return;
    }
    let copy = |to: &mut W, from: W| {
        if from != key {
            *to = by_value(from);
        }
    };
    while row.len() >= 4 {
        let ([t0, t1, t2, t3, to_rest @ ..], [f0, f1, f2, f3, from_rest @ ..]) = (row, source)
        else {
            return;
        };
        copy(t0, *f0);
        copy(t1, *f1);
        copy(t2, *f2);
        copy(t3, *f3);
        row = to_rest;
        source = from_rest;
    }
    for (to, &from) in row.iter_mut().zip(source) {
        copy(to, from);
    }
}

/// Lays pixels that each hold their alpha over a row.
#[inline(always)]
pub(super) fn blend<C: Color>(row: &mut [C::Pixel], source: &[C::Pixel]) {
    let done = if HAS_VECTORS { vector::blend_bytes::<C>(row, source) } else { 0 };
    let (Some(row), Some(source)) = (row.get_mut(done..), source.get(done..)) else { return };
    for (to, &from) in row.iter_mut().zip(source) {
        *to = composite::<C>(*to, C::split_alpha(from));
    }
}

/// Lays `len` 16-bit pixels, whose alphas are stored apart, over the start of `row`, or with
/// `MIRRORED` from its end backwards. The slices should go on past them where they can, so that the
/// last few make a whole vector.
#[inline(always)]
pub(super) fn blend_apart<C: Color, const MIRRORED: bool>(
    row: &mut [C::Pixel],
    source: &[C::Pixel],
    alphas: &[u8],
    len: usize,
) {
    // A soft edge is a few pixels wide, so that case has no loop and no call.
    if len > 8 || !vector::blend_fields::<C, MIRRORED>(row, source, alphas, len) {
        blend_apart_in_blocks::<C, MIRRORED>(row, source, alphas, len);
    }
}

#[inline(never)]
fn blend_apart_in_blocks<C: Color, const MIRRORED: bool>(
    mut row: &mut [C::Pixel],
    mut source: &[C::Pixel],
    mut alphas: &[u8],
    mut len: usize,
) {
    while len > 0 {
        let block_len = len.min(8);
        let is_invisible = alphas.first_chunk() == Some(&[0; 8]);
        if !is_invisible && !vector::blend_fields::<C, MIRRORED>(row, source, alphas, block_len) {
            break;
        }
        let rest = if MIRRORED { 0..row.len().saturating_sub(8) } else { 8..row.len() };
        row = row.get_mut(rest).unwrap_or_default();
        source = source.get(8..).unwrap_or_default();
        alphas = alphas.get(8..).unwrap_or_default();
        len -= block_len;
    }
    for (along, (&from, &alpha)) in source.iter().zip(alphas).take(len).enumerate() {
        let index = if MIRRORED { row.len().wrapping_sub(along + 1) } else { along };
        let Some(to) = row.get_mut(index) else { return };
        *to = composite::<C>(*to, (from, alpha));
    }
}
