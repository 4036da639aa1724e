//! Reads the layout of spans on demand, for a destination that pulls its pixels.

use super::{Footer, TRANSLUCENT};
use crate::pixels::cast;
use crate::pixels::decode::texels::Texels;
use crate::pixels::encoding::Alpha;
use crate::pixels::format::{Format, Pixel};
use crate::pixels::image::Image;
use crate::pixels::index::widen;
use crate::pixels::run::Run;
use crate::pixels::spans::Spans;

/// The spans in reading order. Each comes with a function that gives a pixel and its alpha by its
/// position in the span.
#[expect(clippy::type_complexity, reason = "an alias can't hold `impl Trait`")]
pub(crate) fn runs<F: Format, E, A: Alpha>(
    image: &Image<'_, F, E, A>,
) -> Option<impl Clone + Iterator<Item = (Run, impl Clone + Fn(usize) -> (Pixel<F>, u8))>> {
    let (body, footer) = Footer::split_from(image.data)?;
    let spans = Spans::new(cast::words(body.get(footer.first_span..)?));
    let texels = Texels::of(image);
    let mut next_texel = 0;
    let mut next_alpha = footer.first_alpha;

    Some(spans.map(move |mut run| {
        let first_texel = next_texel;
        let first_alpha = next_alpha;
        let is_translucent = A::BLENDS && run.len & TRANSLUCENT != 0;
        if is_translucent {
            run.len -= TRANSLUCENT;
        }
        if is_translucent && !Texels::<F>::HOLD_ALPHA {
            next_alpha += run.len;
        }
        next_texel += widen(run.len);

        let pixel = move |along| {
            let index = first_texel + widen(along);
            if is_translucent {
                texels.with_alpha::<A>(index, first_alpha + along)
            } else {
                (texels.pixel(index), u8::MAX)
            }
        };
        (run, pixel)
    }))
}
