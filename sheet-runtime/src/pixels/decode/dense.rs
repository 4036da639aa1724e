//! Whole rows, with a key, a mask, an alpha or no transparency at all.

use super::{Texels, all_or_nothing};
use crate::pixels::encoding::{Alpha, Encoding};
use crate::pixels::format::{Color, Format, Word};
use crate::pixels::image::{Image, Layout};
use crate::pixels::index::widen;
use crate::pixels::plane;
use crate::pixels::sink::{Run, Sink, at, each_pixel};
use crate::tables::range;

#[inline(always)]
pub(super) fn decode<F: Format, E: Encoding, A: Alpha>(
    image: &Image<'_, F, E, A>,
    sink: &mut impl Sink<F::Color>,
) {
    let texels = Texels::of(image);
    let width = usize::from(image.shape.width);
    let pitch = widen(plane::row_words::<F>(width)) * widen(plane::per_word::<F>());
    let rows = sink.rows().map(|y| (Run { x: 0, y, len: width }, widen(y) * pitch));
    let is_mono = F::BITS == 1 && !F::INDEXED;
    let mask_row = |plane, y: usize| range(plane, y * width.div_ceil(8), width.div_ceil(8));

    match image.layout {
        Layout::Keyed if Texels::<F>::ARE_WORDS => {
            sink.keyed(texels.words, width, Word::truncate(image.key))
        }
        Layout::Keyed => {
            for (run, start) in rows {
                sink.soft(run, |x| {
                    let field = plane::field(texels.bytes, start + widen(x), F::BITS);
                    (texels.color_of(field), all_or_nothing(field != image.key as u8))
                });
            }
        }
        Layout::BitMask if !(E::HAS_SPANS && Texels::<F>::ARE_WORDS) => {
            for (run, start) in rows {
                let mask = mask_row(image.after_rows(), run.y);
                if !(is_mono && sink.bits(run, mask_row(image.data, run.y), Some(mask))) {
                    sink.soft(run, |x| {
                        (
                            texels.pixel(start + widen(x)),
                            all_or_nothing(plane::field(mask, widen(x), 1) != 0),
                        )
                    });
                }
            }
        }
        Layout::AlphaPlane if A::BLENDS => {
            for (run, start) in rows {
                let alphas = range(image.after_rows(), run.y * width, width);
                sink.soft(run, |x| (texels.pixel(start + widen(x)), at(alphas, x)));
            }
        }
        Layout::OwnAlpha if Texels::<F>::HOLD_ALPHA && A::BLENDS => {
            sink.blended(texels.words, width)
        }
        Layout::OwnAlpha if Texels::<F>::HOLD_ALPHA => {
            each_pixel(sink, texels.words, width, |pixel| {
                let (pixel, alpha) = F::Color::split_alpha(pixel);
                (pixel, all_or_nothing(alpha >= 128))
            })
        }
        _ => {
            for (run, start) in rows {
                if !(is_mono && sink.bits(run, mask_row(image.data, run.y), None)) {
                    texels.send(start, run, sink);
                }
            }
        }
    }
}
