//! The loop that suits every format and every piece: a pixel at a time.

use super::vector;
use crate::format::index::{PixelIndex, narrow, widen};
use crate::format::{Color, Word, plane};

/// Lays `len` pixels over the buffer from `start`. `pixel` gives each by its position in the run.
#[inline(always)]
pub(crate) fn lay<C: Color, const MIRRORED: bool>(
    buffer: &mut [C::Pixel],
    start: PixelIndex,
    len: usize,
    pixel: impl Fn(usize) -> (C::Pixel, u8),
) {
    let pixel = |along| pixel(if MIRRORED { len - 1 - along } else { along });
    if C::BITS >= 8 {
        let Some(row) = buffer.get_mut(narrow(start)..) else { return };
        let Some(row) = row.get_mut(..len) else { return };
        for (along, under) in row.iter_mut().enumerate() {
            *under = composite::<C>(*under, pixel(along));
        }
        return;
    }
    let ones = (1 << C::BITS) - 1;
    for along in 0..len {
        let index = plane::to_the_right::<C>(start, along);
        let Some(byte) = buffer.get_mut(plane::word_of::<C>(index)) else { return };
        let shift = plane::pixel_shift::<C>(index);
        let under = Word::truncate(((*byte).into() >> shift) & ones);
        set_bits(byte, ones << shift, composite::<C>(under, pixel(along)).into() << shift);
    }
}

/// Lays one translucent colour over `len` words from `start`.
#[inline(always)]
pub(crate) fn lay_color<C: Color>(
    buffer: &mut [C::Pixel],
    start: usize,
    len: usize,
    pixel: (C::Pixel, u8),
) {
    // At a soft edge, each pixel has an alpha of its own.
    match buffer.get_mut(start..) {
        Some([under, ..]) if len == 1 => *under = composite::<C>(*under, pixel),
        Some(row) => lay_long_color::<C>(row, len, pixel),
        None => {}
    }
}

#[inline(never)]
fn lay_long_color<C: Color>(row: &mut [C::Pixel], len: usize, pixel: (C::Pixel, u8)) {
    let done = if len < 4 { 0 } else { vector::lay_color::<C>((row, len), pixel) };
    lay::<C, false>(row, widen(done), len - done, |_| pixel);
}

/// Lays `pixel` over `under` with any `alpha`.
#[inline(always)]
pub(crate) fn composite<C: Color>(under: C::Pixel, (pixel, alpha): (C::Pixel, u8)) -> C::Pixel {
    match alpha {
        0 => under,
        u8::MAX => pixel,
        _ => C::over(under, pixel, alpha),
    }
}

/// Gives the bits of `byte` that are set in `chosen` the values that they have in `values`.
#[inline(always)]
pub(super) fn set_bits<W: Word>(byte: &mut W, chosen: u32, values: u32) {
    *byte = Word::truncate(((*byte).into() & !chosen) | (values & chosen));
}
