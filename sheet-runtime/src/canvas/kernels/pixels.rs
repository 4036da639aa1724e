//! The loop that suits every format and every piece: a pixel at a time.

use crate::format::index::{PixelIndex, narrow};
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
