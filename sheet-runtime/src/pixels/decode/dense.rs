//! The layouts that store whole rows.
//!
//! Each starts with `height` rows of `width` texels, top to bottom. A row starts on a new byte.
//!
//! | Layout | After the rows | A pixel's alpha |
//! |---|---|---|
//! | opaque | nothing | 255 |
//! | keyed | nothing | 0 where its texel equals the image's `key` |
//! | bit mask | `height` rows of `width.div_ceil(8)` bytes, high bit first | 0 where its bit is clear |
//! | alpha plane | `height` rows of `width` bytes | its byte |
//! | own alpha | nothing | the fourth byte of its 32-bit texel, or in a format of alphas, its texel |
//!
//! In a format of pages, both the texels and the bit mask are `height.div_ceil(8)` pages.

use super::lookup::Lookup;
use super::texels::Texels;
use crate::checked::{at, range};
use crate::pixels::encoding::{Alpha, Encoding, LEAST_MASKED_ALPHA};
use crate::pixels::format::{Color, Format};
use crate::pixels::image::Image;
use crate::pixels::index::{PixelIndex, widen};
use crate::pixels::plane;
use crate::pixels::run::Run;
use crate::pixels::sink::{Sink, alpha_of, soft_image};
use crate::pixels::word::Word;

#[inline(always)]
pub(super) fn opaque<F: Format, E: Encoding, A: Alpha>(
    image: &Image<'_, F, E, A>,
    sink: &mut impl Sink<F::Color>,
) {
    let texels = Texels::of(image);
    let width = usize::from(image.shape.width);
    if Texels::<F>::ARE_WORDS {
        sink.opaque_image(texels.words, width);
        return;
    }
    if F::IN_PAGES && sink.try_pages(image.data, None, width) {
        return;
    }
    let lookup = Lookup::of(image);
    for y in sink.rows() {
        let run = Run { x: 0, y, len: width };
        let start = row_start::<F>(y, width);
        if !texels.try_bits(sink, run, start) && !lookup.try_run(sink, run, start, None) {
            sink.solid(run, |x| texels.in_row(start, x));
        }
    }
}

#[inline(always)]
pub(super) fn keyed<F: Format, E: Encoding, A: Alpha>(
    image: &Image<'_, F, E, A>,
    sink: &mut impl Sink<F::Color>,
) {
    if F::ALPHA_ONLY {
        return;
    }
    let texels = Texels::of(image);
    let width = usize::from(image.shape.width);
    if Texels::<F>::ARE_WORDS {
        sink.keyed_image(texels.words, width, Word::truncate(image.key));
        return;
    }
    let lookup = Lookup::of(image);
    for y in sink.rows() {
        let run = Run { x: 0, y, len: width };
        let start = row_start::<F>(y, width);
        if lookup.try_run(sink, run, start, Some(image.key as u8)) {
            continue;
        }
        sink.soft(run, |x| {
            let texel = plane::texel::<F>(texels.bytes, plane::to_the_right::<F>(start, x));
            (texels.color_of(texel), alpha_of(texel != image.key as u8))
        });
    }
}

#[inline(always)]
pub(super) fn bit_mask<F: Format, E: Encoding, A: Alpha>(
    image: &Image<'_, F, E, A>,
    sink: &mut impl Sink<F::Color>,
) {
    // Where whole words can be copied, the encoder always prefers spans to a mask.
    if F::ALPHA_ONLY || (E::HAS_SPANS && Texels::<F>::ARE_WORDS) {
        return;
    }
    let texels = Texels::of(image);
    let width = usize::from(image.shape.width);
    if F::IN_PAGES && sink.try_pages(image.data, Some(image.after_rows()), width) {
        return;
    }
    for y in sink.rows() {
        let run = Run { x: 0, y, len: width };
        let mask = row_of_bits(image.after_rows(), y, width);
        if Texels::<F>::ARE_BITS
            && F::BITS == 1
            && sink.try_bits(run, row_of_bits(image.data, y, width), 0, Some(mask))
        {
            continue;
        }
        let start = row_start::<F>(y, width);
        sink.soft(run, |x| {
            let pixel = texels.in_row(start, x);
            let bit = if F::IN_PAGES {
                plane::texel::<F>(image.after_rows(), plane::to_the_right::<F>(start, x))
            } else {
                plane::field(mask, widen(x), 1)
            };
            (pixel, alpha_of(bit != 0))
        });
    }
}

#[inline(always)]
pub(super) fn alpha_plane<F: Format, E: Encoding, A: Alpha>(
    image: &Image<'_, F, E, A>,
    sink: &mut impl Sink<F::Color>,
) {
    if F::ALPHA_ONLY || !A::BLENDS {
        return;
    }
    let texels = Texels::of(image);
    let width = usize::from(image.shape.width);
    for y in sink.rows() {
        let run = Run { x: 0, y, len: width };
        if Texels::<F>::ARE_WORDS
            && let Some(pixels) = texels.words.get(y * width..)
            && let Some(alphas) = image.after_rows().get(y * width..)
            && sink.try_blend_apart(run, pixels, alphas)
        {
            continue;
        }
        let start = row_start::<F>(y, width);
        let alphas = range(image.after_rows(), y * width, width);
        sink.soft(run, |x| (texels.in_row(start, x), at(alphas, x)));
    }
}

#[inline(always)]
pub(super) fn own_alpha<F: Format, E: Encoding, A: Alpha>(
    image: &Image<'_, F, E, A>,
    sink: &mut impl Sink<F::Color>,
) {
    if !Texels::<F>::HOLD_ALPHA {
        return;
    }
    let texels = Texels::of(image);
    let width = usize::from(image.shape.width);
    if F::ALPHA_ONLY {
        for y in sink.rows() {
            let start = row_start::<F>(y, width);
            sink.soft(Run { x: 0, y, len: width }, |x| texels.tinted(start + widen(x)));
        }
    } else if A::BLENDS {
        sink.blended_image(texels.words, width);
    } else {
        soft_image(sink, texels.words, width, |texel| {
            let (pixel, alpha) = F::Color::split_alpha(texel);
            (pixel, alpha_of(alpha >= LEAST_MASKED_ALPHA))
        });
    }
}

/// The index of the first texel of row `y`, counting the padding of the rows above.
#[inline(always)]
fn row_start<F: Format>(y: usize, width: usize) -> PixelIndex {
    let pitch = widen(plane::row_words::<F>(width)) * widen(plane::per_word::<F>());
    plane::index_of::<F>(0, widen(y), pitch)
}

/// Row `y` of a plane that has a bit for each pixel.
#[inline(always)]
fn row_of_bits(plane: &[u8], y: usize, width: usize) -> &[u8] {
    let stride = width.div_ceil(8);
    range(plane, y * stride, stride)
}
