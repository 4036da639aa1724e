//! Pixels in a buffer, whether each has a word or several share a byte.
//!
//! An index counts pixels from the start of the buffer. Outside it, nothing happens.
//!
//! In a format of pages, the count goes down the eight pixels of each byte. So the next pixel of a
//! row is not always at the next index: [`index_of`] and [`to_the_right`] know where it is.

use super::format::{Color, Format};
use super::index::{PixelIndex, narrow, widen};
use super::word::Word;
use crate::checked::{at, range_mut};

/// The pixels in one item of a buffer.
pub(super) const fn per_word<F: Format>() -> usize {
    if F::BITS < 8 { 8 / F::BITS } else { 1 }
}

/// The rows of pixels in one row of a buffer's items.
#[inline(always)]
pub(super) const fn rows_per_word<F: Format>() -> usize {
    if F::IN_PAGES { 8 } else { 1 }
}

/// The items of a buffer that a row, or a page, of `width` pixels takes.
pub(super) const fn row_words<F: Format>(width: usize) -> usize {
    if F::IN_PAGES { width } else { width.div_ceil(per_word::<F>()) }
}

/// The rows, or the pages, of a buffer that `height` rows of pixels take.
#[inline(always)]
pub(super) const fn word_rows<F: Format>(height: usize) -> usize {
    height.div_ceil(rows_per_word::<F>())
}

/// The index of a pixel, in a buffer whose rows or pages each hold `pitch` pixels.
#[inline(always)]
pub(super) const fn index_of<F: Format>(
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
pub(super) const fn to_the_right<F: Format>(index: PixelIndex, count: usize) -> PixelIndex {
    index.wrapping_add(widen(count).wrapping_mul(widen(rows_per_word::<F>())))
}

/// The item of a buffer that holds the pixel at `index`.
#[inline(always)]
pub(super) const fn word_of<F: Format>(index: PixelIndex) -> usize {
    narrow(index / widen(per_word::<F>()))
}

/// How far up its byte the `bits`-bit field at `index` lies.
#[inline(always)]
fn shift(index: PixelIndex, bits: usize) -> usize {
    8 - bits - narrow(index).wrapping_mul(bits) % 8
}

/// How far up its byte the pixel at `index` lies.
#[inline(always)]
fn pixel_shift<F: Format>(index: PixelIndex) -> usize {
    if F::IN_PAGES { narrow(index % 8) } else { shift(index, F::BITS) }
}

/// Reads a pixel of 8 bits or fewer from whole rows, or from pages.
#[inline(always)]
pub(super) fn texel<F: Format>(bytes: &[u8], index: PixelIndex) -> u8 {
    if F::IN_PAGES {
        (at(bytes, word_of::<F>(index)) >> pixel_shift::<F>(index)) & 1
    } else {
        field(bytes, index, F::BITS)
    }
}

/// Reads from fields of 1, 2, 4 or 8 bits, high bits first.
#[inline(always)]
pub(super) fn field(bytes: &[u8], index: PixelIndex, bits: usize) -> u8 {
    let byte = at(bytes, narrow(index.wrapping_mul(widen(bits)) / 8));
    let ones = u8::MAX >> (8 - bits);
    (byte >> shift(index, bits)) & ones
}

/// The pixel at `index`, or else 0.
#[inline(always)]
pub(super) fn read<C: Color>(buffer: &[C::Pixel], index: PixelIndex) -> C::Pixel {
    let word = at(buffer, word_of::<C>(index));
    if C::BITS < 8 {
        Word::truncate((word.into() >> pixel_shift::<C>(index)) & ((1 << C::BITS) - 1))
    } else {
        word
    }
}

/// Replaces `len` pixels from `start` with `change(position in the run, old pixel)`.
#[inline(always)]
pub(super) fn update<C: Color>(
    buffer: &mut [C::Pixel],
    start: PixelIndex,
    len: usize,
    change: impl Fn(usize, C::Pixel) -> C::Pixel,
) {
    if C::BITS >= 8 {
        for (along, pixel) in range_mut(buffer, narrow(start), len).iter_mut().enumerate() {
            *pixel = change(along, *pixel);
        }
        return;
    }
    let ones = (1 << C::BITS) - 1;
    for along in 0..len {
        let index = to_the_right::<C>(start, along);
        let Some(byte) = buffer.get_mut(word_of::<C>(index)) else { return };
        let old_byte: u32 = (*byte).into();
        let shift = pixel_shift::<C>(index);
        let pixel: u32 = change(along, Word::truncate((old_byte >> shift) & ones)).into();
        set_bits(byte, ones << shift, pixel << shift);
    }
}

/// Sets `len` pixels from `start`, whole bytes at a time where they are packed.
#[inline]
pub(super) fn fill<C: Color>(
    buffer: &mut [C::Pixel],
    start: PixelIndex,
    len: usize,
    color: C::Pixel,
) {
    if C::BITS >= 8 {
        return range_mut(buffer, narrow(start), len).fill(color);
    }
    if C::IN_PAGES {
        return update::<C>(buffer, start, len, |_, _| color);
    }
    let Some(to_last) = len.checked_sub(1) else { return };
    let last = start.wrapping_add(widen(to_last));
    // Multiplying by 0xFF, 0x55 or 0x11 repeats a pixel of 1, 2 or 4 bits across a byte.
    let ones = (1 << C::BITS) - 1;
    let repeated = (color.into() & ones) * (0xFF / ones);
    // The first byte and the last may hold pixels that are outside the run.
    let from_start = (1 << (shift(start, C::BITS) + C::BITS)) - 1;
    let up_to_last = 0xFF << shift(last, C::BITS);
    match buffer.get_mut(word_of::<C>(start)..=word_of::<C>(last)) {
        Some([only]) => set_bits(only, from_start & up_to_last, repeated),
        Some([head, middle @ .., tail]) => {
            set_bits(head, from_start, repeated);
            middle.fill(Word::truncate(repeated));
            set_bits(tail, up_to_last, repeated);
        }
        Some([]) | None => {}
    }
}

/// Gives the bits of `byte` that are set in `chosen` the values that they have in `values`.
#[inline(always)]
pub(super) fn set_bits<W: Word>(byte: &mut W, chosen: u32, values: u32) {
    *byte = Word::truncate(((*byte).into() & !chosen) | (values & chosen));
}

/// Lays `pixel` over `under` with any `alpha`.
#[inline(always)]
pub(super) fn composite<C: Color>(under: C::Pixel, (pixel, alpha): (C::Pixel, u8)) -> C::Pixel {
    match alpha {
        0 => under,
        u8::MAX => pixel,
        _ => C::over(under, pixel, alpha),
    }
}
