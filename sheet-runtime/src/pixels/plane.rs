//! Pixels in a buffer, whether each has a word or several share a byte.
//!
//! An index counts pixels from the start of the buffer. Outside it, nothing happens.

use super::format::{Color, Format, Word};
use super::index::{PixelIndex, narrow, widen};

/// The pixels in one item of a buffer.
pub(super) const fn per_word<F: Format>() -> usize {
    if F::BITS < 8 { 8 / F::BITS } else { 1 }
}

/// The items of a buffer that a row of `width` pixels takes.
pub(super) const fn row_words<F: Format>(width: usize) -> usize {
    width.div_ceil(per_word::<F>())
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

/// Reads from fields of 1, 2, 4 or 8 bits, high bits first.
#[inline(always)]
pub(super) fn field(bytes: &[u8], index: PixelIndex, bits: usize) -> u8 {
    let byte = bytes.get(narrow(index.wrapping_mul(widen(bits)) / 8)).copied().unwrap_or(0);
    byte >> shift(index, bits) & u8::MAX >> (8 - bits)
}

#[inline(always)]
pub(super) fn read<C: Color>(buffer: &[C::Pixel], index: PixelIndex) -> C::Pixel {
    let word = buffer.get(word_of::<C>(index)).copied().unwrap_or_default();
    if C::BITS < 8 {
        Word::truncate(word.into() >> shift(index, C::BITS) & ((1 << C::BITS) - 1))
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
        for (along, pixel) in run_mut(buffer, narrow(start), len).iter_mut().enumerate() {
            *pixel = change(along, *pixel);
        }
        return;
    }
    let ones = (1 << C::BITS) - 1;
    for along in 0..len {
        let index = start.wrapping_add(widen(along));
        let Some(byte) = buffer.get_mut(word_of::<C>(index)) else { return };
        let (old, shift): (u32, _) = ((*byte).into(), shift(index, C::BITS));
        let new: u32 = change(along, Word::truncate(old >> shift & ones)).into();
        *byte = Word::truncate(old & !(ones << shift) | (new & ones) << shift);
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
        return run_mut(buffer, narrow(start), len).fill(color);
    }
    let per_byte = per_word::<C>();
    let head = (narrow(start).wrapping_neg() % per_byte).min(len);
    let middle = start.wrapping_add(widen(head));
    let bytes = (len - head) / per_byte;
    let ones = (1 << C::BITS) - 1;
    update::<C>(buffer, start, head, |_, _| color);
    run_mut(buffer, word_of::<C>(middle), bytes)
        .fill(Word::truncate((color.into() & ones) * (255 / ones)));
    let tail = middle.wrapping_add(widen(bytes * per_byte));
    update::<C>(buffer, tail, (len - head) % per_byte, |_, _| color);
}

#[inline(always)]
pub(super) fn run_mut<T>(buffer: &mut [T], start: usize, len: usize) -> &mut [T] {
    buffer.get_mut(start..start.wrapping_add(len)).unwrap_or_default()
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
