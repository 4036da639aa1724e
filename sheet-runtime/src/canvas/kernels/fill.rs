//! Filling a row with one opaque colour.

use super::pixels::{lay, set_bits};
use super::{HAS_VECTORS, vector};
use crate::format::index::{PixelIndex, narrow, widen};
use crate::format::plane::{shift, word_of};
use crate::format::{Color, Word};

/// Sets `len` pixels from `start`, whole bytes at a time where they share those.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(crate) fn run<C: Color>(
    buffer: &mut [C::Pixel],
    start: PixelIndex,
    len: usize,
    color: C::Pixel,
) {
    if C::IN_PAGES {
        lay::<C, false>(buffer, start, len, |_| (color, u8::MAX));
    } else if C::BITS < 8 {
        bits::<C>(buffer, start, len, color);
    } else if let Some(rest) = buffer.get_mut(narrow(start)..)
        && let Some(pixels) = rest.get_mut(..len)
    {
        row(pixels, color);
    }
}

#[inline]
fn bits<C: Color>(buffer: &mut [C::Pixel], start: PixelIndex, len: usize, color: C::Pixel) {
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

#[inline(always)]
pub(crate) fn row<W: Word>(row: &mut [W], color: W) {
    if HAS_VECTORS && row.len() < 4 {
        fill_short(row, color);
    } else if !vector::fill(row, color) {
        row.fill(color);
    }
}

/// Fills a row of up to three pixels. Its first, its middle and its last cover each of those
/// lengths, with no branch to mispredict.
#[inline(always)]
fn fill_short<W: Word>(row: &mut [W], color: W) {
    let len = row.len();
    let mut set = |index: usize| {
        if let Some(pixel) = row.get_mut(index) {
            *pixel = color;
        }
    };
    set(0);
    set(len / 2);
    set(len.wrapping_sub(1));
}
