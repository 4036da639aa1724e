//! The decoders, one for each kind of layout. `sheet-build`'s `pixels::encode` is their mirror.

mod dense;
mod paletted;
mod runs;
mod spans;

use super::encoding::{Alpha, Encoding};
use super::format::{Color, Format, Pixel, Word};
use super::image::{Image, Layout};
use super::index::{PixelIndex, narrow, widen};
use super::sink::{Run, Sink, at};
use super::{cast, plane};
use crate::tables::range;

/// Hands `image`'s visible pixels to `sink`.
///
/// The guards are constants, and drop the loops that an image of this type can't need.
#[inline(always)]
pub(crate) fn decode<F: Format, E: Encoding, A: Alpha>(
    image: &Image<'_, F, E, A>,
    sink: &mut impl Sink<F::Color>,
) {
    match image.layout {
        Layout::Spans | Layout::Runs => decode_runs(image, sink),
        Layout::Paletted if E::IS_COMPRESSED => paletted::decode(image, sink),
        _ => dense::decode(image, sink),
    }
}

/// The part of [`decode`] for a layout that [has runs](Layout::has_runs). An encoding has one at most.
#[inline(always)]
pub(crate) fn decode_runs<F: Format, E: Encoding, A: Alpha>(
    image: &Image<'_, F, E, A>,
    sink: &mut impl Sink<F::Color>,
) {
    if E::HAS_SPANS {
        spans::decode(image, sink);
    } else if E::IS_COMPRESSED {
        runs::decode(image, sink);
    }
}

/// The stored values that every layout starts with.
#[derive(Clone, Copy)]
struct Texels<'a, F: Format> {
    bytes: &'a [u8],
    /// The same bytes, if they are pixels that a canvas takes as they are.
    words: &'a [Pixel<F>],
    palette: &'a [Pixel<F>],
}

impl<'a, F: Format> Texels<'a, F> {
    const ARE_WORDS: bool = !F::INDEXED && F::BITS >= 8;
    /// A translucent texel has its alpha in its fourth byte, and none in a plane.
    const HOLD_ALPHA: bool = F::BITS == 32;

    #[inline(always)]
    fn of<E, A>(image: &Image<'a, F, E, A>) -> Self {
        let words = if Self::ARE_WORDS { cast::words(image.data) } else { &[] };
        Self { bytes: image.data, words, palette: image.palette }
    }

    /// The bytes that `count` texels take.
    #[inline(always)]
    fn bytes_in(count: PixelIndex) -> usize {
        narrow(count.div_ceil(widen(plane::per_word::<F>()))) * F::BITS.div_ceil(8)
    }

    #[inline(always)]
    fn pixel(&self, index: PixelIndex) -> Pixel<F> {
        if Self::ARE_WORDS {
            return at(self.words, narrow(index));
        }
        self.color_of(plane::field(self.bytes, index, F::BITS))
    }

    #[inline(always)]
    fn color_of(&self, field: u8) -> Pixel<F> {
        if F::INDEXED { at(self.palette, field.into()) } else { Word::truncate(field.into()) }
    }

    /// The texel at `index`, with its own alpha or else the one at `alpha_index`.
    #[inline(always)]
    fn with_alpha<A: Alpha>(&self, index: PixelIndex, alpha_index: usize) -> (Pixel<F>, u8) {
        let pixel = self.pixel(index);
        match (A::BLENDS, Self::HOLD_ALPHA) {
            (false, _) => (pixel, u8::MAX),
            (true, true) => F::Color::split_alpha(pixel),
            (true, false) => (pixel, at(self.bytes, alpha_index)),
        }
    }

    /// Hands over the opaque texels from `start`.
    #[inline(always)]
    fn send(&self, start: PixelIndex, run: Run, sink: &mut impl Sink<F::Color>) {
        if Self::ARE_WORDS {
            sink.copy(run.x, run.y, range(self.words, narrow(start), run.len));
        } else {
            sink.solid(run, |along| self.pixel(start + widen(along)));
        }
    }
}

#[inline(always)]
fn all_or_nothing(is_drawn: bool) -> u8 {
    if is_drawn { u8::MAX } else { 0 }
}
