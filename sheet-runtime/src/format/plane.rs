//! Pixels in a buffer, whether each has a word or several share a byte.
//!
//! An index counts pixels from the start of the buffer. Outside it, nothing happens.
//!
//! In a format of pages, the count goes down the eight pixels of each byte. So the next pixel of a
//! row is not always at the next index: [`index_of`] and [`to_the_right`] know where it is.

use super::index::{PixelIndex, narrow, widen};
use super::word::Word;
use super::{Color, Format};
use crate::support::checked::at;

/// The pixels in one item of a buffer.
pub(crate) const fn per_word<F: Format>() -> usize {
    if F::BITS < 8 { 8 / F::BITS } else { 1 }
}

/// The rows of pixels in one row of a buffer's items.
#[inline(always)]
pub(crate) const fn rows_per_word<F: Format>() -> usize {
    if F::IN_PAGES { 8 } else { 1 }
}

/// The items of a buffer that a row, or a page, of `width` pixels takes.
pub(crate) const fn row_words<F: Format>(width: usize) -> usize {
    if F::IN_PAGES { width } else { width.div_ceil(per_word::<F>()) }
}

/// The rows, or the pages, of a buffer that `height` rows of pixels take.
#[inline(always)]
pub(crate) const fn word_rows<F: Format>(height: usize) -> usize {
    height.div_ceil(rows_per_word::<F>())
}

/// The index of a pixel, in a buffer whose rows or pages each hold `pitch` pixels.
#[inline(always)]
pub(crate) const fn index_of<F: Format>(
    column: PixelIndex,
    row: PixelIndex,
    pitch: PixelIndex,
) -> PixelIndex {
    if F::IN_PAGES {
        (row / 8).wrapping_mul(pitch).wrapping_add(column.wrapping_mul(8)).wrapping_add(row % 8)
    } else {
        row.wrapping_mul(pitch).wrapping_add(column)
    }
}

/// The index of the pixel that is `count` to the right of the one at `index`.
#[inline(always)]
pub(crate) const fn to_the_right<F: Format>(index: PixelIndex, count: usize) -> PixelIndex {
    index.wrapping_add(widen(count).wrapping_mul(widen(rows_per_word::<F>())))
}

/// The item of a buffer that holds the pixel at `index`.
#[inline(always)]
pub(crate) const fn word_of<F: Format>(index: PixelIndex) -> usize {
    narrow(index / widen(per_word::<F>()))
}

/// How far up its byte the `bits`-bit field at `index` lies.
#[inline(always)]
pub(crate) fn shift(index: PixelIndex, bits: usize) -> usize {
    8 - bits - narrow(index).wrapping_mul(bits) % 8
}

/// How far up its byte the pixel at `index` lies.
#[inline(always)]
pub(crate) fn pixel_shift<F: Format>(index: PixelIndex) -> usize {
    if F::IN_PAGES { narrow(index % 8) } else { shift(index, F::BITS) }
}

/// Reads from fields of 1, 2, 4 or 8 bits, high bits first.
#[inline(always)]
pub(crate) fn field(bytes: &[u8], index: PixelIndex, bits: usize) -> u8 {
    let byte = at(bytes, narrow(index.wrapping_mul(widen(bits)) / 8));
    let ones = u8::MAX >> (8 - bits);
    (byte >> shift(index, bits)) & ones
}

/// The pixel at `index`, or else 0.
#[inline(always)]
pub(crate) fn read<C: Color>(buffer: &[C::Pixel], index: PixelIndex) -> C::Pixel {
    let word = at(buffer, word_of::<C>(index));
    if C::BITS < 8 {
        Word::truncate((word.into() >> pixel_shift::<C>(index)) & ((1 << C::BITS) - 1))
    } else {
        word
    }
}
