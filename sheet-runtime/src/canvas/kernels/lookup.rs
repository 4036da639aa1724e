//! Looking up a row of indices a byte at a time. Finding each by its position takes several times
//! as long.

use crate::format::index::{PixelIndex, narrow, widen};
use crate::format::{Format, Pixel, plane};
use crate::support::checked::at;

/// A palette's start, padded so that an index of up to four bits needs no check.
pub(crate) type FirstColors<F> = [Pixel<F>; 16];

#[inline(always)]
pub(crate) fn first_colors<F: Format>(palette: &[Pixel<F>]) -> FirstColors<F> {
    match palette.first_chunk() {
        Some(colors) => *colors,
        None => core::array::from_fn(|index| at(palette, index)),
    }
}

/// Paints `row` from the index at `first` of `bytes`. The index `key` is transparent.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(crate) fn row<F: Format, const MIRRORED: bool>(
    mut row: &mut [Pixel<F>],
    (bytes, first): (&[u8], PixelIndex),
    colors: &[Pixel<F>],
    key: Option<u8>,
) {
    let per_byte = plane::per_word::<F>();
    let Some(mut bytes) = bytes.get(plane::word_of::<F>(first)..) else { return };
    // The row may start and end within a byte.
    let skipped = narrow(first) % per_byte;
    if skipped != 0 {
        let Some((byte, later_bytes)) = bytes.split_first() else { return };
        let len = row.len().min(per_byte - skipped);
        let head = take::<_, MIRRORED>(&mut row, len);
        paint_byte::<F, MIRRORED>(head, byte << (skipped * F::BITS), colors, key);
        bytes = later_bytes;
    }
    let Some((whole, later_bytes)) = bytes.split_at_checked(row.len() / per_byte) else { return };
    let middle = take::<_, MIRRORED>(&mut row, whole.len() * per_byte);
    if MIRRORED {
        for (pixels, &byte) in middle.rchunks_exact_mut(per_byte).zip(whole) {
            paint_byte::<F, MIRRORED>(pixels, byte, colors, key);
        }
    } else {
        for (pixels, &byte) in middle.chunks_exact_mut(per_byte).zip(whole) {
            paint_byte::<F, MIRRORED>(pixels, byte, colors, key);
        }
    }
    if !row.is_empty() {
        paint_byte::<F, MIRRORED>(row, at(later_bytes, 0), colors, key);
    }
}

/// Splits off the `len` pixels that are painted first.
#[inline(always)]
fn take<'a, W, const MIRRORED: bool>(row: &mut &'a mut [W], len: usize) -> &'a mut [W] {
    let left = row.len().wrapping_sub(len);
    if MIRRORED { row.split_off_mut(left..) } else { row.split_off_mut(..len) }.unwrap_or_default()
}

/// Paints as many of a byte's indices as there are `pixels`, from its high bits down.
#[inline(always)]
fn paint_byte<F: Format, const MIRRORED: bool>(
    pixels: &mut [Pixel<F>],
    byte: u8,
    colors: &[Pixel<F>],
    key: Option<u8>,
) {
    let len = pixels.len();
    for (place, pixel) in pixels.iter_mut().enumerate() {
        let along = if MIRRORED { len - 1 - place } else { place };
        let index = plane::field(&[byte], widen(along), F::BITS);
        let color = at(colors, index.into());
        *pixel = core::hint::select_unpredictable(Some(index) == key, *pixel, color);
    }
}
