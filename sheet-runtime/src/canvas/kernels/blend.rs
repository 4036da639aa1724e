//! Laying translucent pixels over rows of whole words.

use super::pixels::composite;
use super::place::Rows;
use super::{HAS_VECTORS, copy, vector};
use crate::format::Color;

/// How many pixels are turned round at a time, to be blended.
const BATCH: usize = 16;

/// Lays pixels that each hold their alpha.
#[inline(always)]
pub(crate) fn own<C: Color, const MIRRORED: bool>(
    rows: &Rows,
    buffer: &mut [C::Pixel],
    pixels: &[C::Pixel],
) {
    rows.each(
        buffer,
        pixels,
        #[inline(always)]
        |row, source| {
            if MIRRORED { own_mirrored::<C>(row, source) } else { own_forwards::<C>(row, source) }
        },
    );
}

#[inline(always)]
fn own_mirrored<C: Color>(row: &mut [C::Pixel], source: &[C::Pixel]) {
    let mut batch = [C::Pixel::default(); BATCH];
    for (to, from) in row.chunks_mut(BATCH).zip(source.rchunks(BATCH)) {
        let Some(turned) = batch.get_mut(..from.len()) else { return };
        copy::row::<_, true>(turned, from);
        own_forwards::<C>(to, turned);
    }
}

#[inline(always)]
fn own_forwards<C: Color>(row: &mut [C::Pixel], source: &[C::Pixel]) {
    let done = if HAS_VECTORS { vector::blend_bytes::<C>(row, source) } else { 0 };
    let (Some(row), Some(source)) = (row.get_mut(done..), source.get(done..)) else { return };
    for (to, &from) in row.iter_mut().zip(source) {
        *to = composite::<C>(*to, C::split_alpha(from));
    }
}

/// Lays 16-bit pixels whose alphas are stored apart, at the same indices.
#[inline(always)]
pub(crate) fn apart<C: Color, const MIRRORED: bool>(
    rows: &Rows,
    buffer: &mut [C::Pixel],
    pixels: &[C::Pixel],
    alphas: &[u8],
) {
    let Rows { mut to, pitch, mut from, stride, width, height } = *rows;
    for _ in 0..height {
        // The slices go on past the row, so that its last few pixels make a whole vector.
        let row =
            if MIRRORED { buffer.get_mut(..to.wrapping_add(width)) } else { buffer.get_mut(to..) };
        let (Some(row), Some(source)) = (row, pixels.get(from..)) else { return };
        let Some(alphas) = alphas.get(from..) else { return };
        // A soft edge is a few pixels wide, so that case has no loop and no call.
        if width > 8 || !vector::blend_fields::<C, MIRRORED>(row, source, alphas, width) {
            apart_in_blocks::<C, MIRRORED>(row, source, alphas, width);
        }
        to = to.wrapping_add(pitch);
        from += stride;
    }
}

#[inline(never)]
fn apart_in_blocks<C: Color, const MIRRORED: bool>(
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
