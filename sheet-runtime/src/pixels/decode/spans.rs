//! The layout of only the visible pixels, and a list of where each stretch of them goes.
//!
//! A span is a stretch of one row whose pixels are all opaque, or all translucent.
//!
//! | Bytes | Holds |
//! |---|---|
//! | from 0 | every span's texels, end to end with no padding |
//! | from `first_alpha` | a byte for each texel of a translucent span, unless texels hold their alpha |
//! | 0 or 1 | padding to an even offset |
//! | from `first_span` | 6 for each span: see [`Spans`]. [`TRANSLUCENT`] may be set in its length |
//! | 4 | `first_alpha`, little-endian |
//! | 4 | `first_span`, little-endian |

#[cfg(feature = "embedded-graphics-0_8")]
pub(crate) mod pull;

use super::lookup::Lookup;
use super::texels::Texels;
use crate::pixels::cast;
use crate::pixels::encoding::Alpha;
use crate::pixels::format::Format;
use crate::pixels::image::Image;
use crate::pixels::index::widen;
use crate::pixels::sink::Sink;
use crate::pixels::spans::Spans;

/// Set in the length of a span whose pixels are translucent. Only an image that blends has any.
const TRANSLUCENT: usize = 0x8000;

struct Footer {
    first_alpha: usize,
    first_span: usize,
}

impl Footer {
    /// Returns what comes before the footer, and the footer.
    #[inline(always)]
    fn split_from(data: &[u8]) -> Option<(&[u8], Self)> {
        let (body, &[a0, a1, a2, a3, s0, s1, s2, s3]) = data.split_last_chunk()?;
        let footer = Self {
            first_alpha: u32::from_le_bytes([a0, a1, a2, a3]) as usize,
            first_span: u32::from_le_bytes([s0, s1, s2, s3]) as usize,
        };
        Some((body, footer))
    }
}

/// The spans in an image's bytes.
#[cfg(feature = "maps")]
#[inline(always)]
pub(in crate::pixels) fn of(data: &[u8]) -> Option<Spans<'_>> {
    let (body, footer) = Footer::split_from(data)?;
    Some(Spans::new(cast::words(body.get(footer.first_span..)?)))
}

#[inline(always)]
pub(super) fn decode<F: Format, E, A: Alpha, S: Sink<F::Color>>(
    image: &Image<'_, F, E, A>,
    sink: &mut S,
) {
    let Some((body, footer)) = Footer::split_from(image.data) else { return };
    let Some(span_bytes) = body.get(footer.first_span..) else { return };
    let spans = Spans::new(cast::words(span_bytes));
    let texels = Texels::of(image);
    let is_plain_copy = Texels::<F>::ARE_WORDS && !A::BLENDS;
    if is_plain_copy && sink.try_spans(spans, texels.words, image.shape.width.into()) {
        return;
    }

    let lookup = Lookup::of(image);
    let rows = sink.rows();
    let mut next_texel = 0;
    let mut next_alpha = footer.first_alpha;
    // Stepping through the words takes fewer instructions than indexing them by `next_texel`.
    let mut words_left = texels.words;
    for mut run in spans {
        let is_translucent = A::BLENDS && run.len & TRANSLUCENT != 0;
        if A::BLENDS {
            run.len &= !TRANSLUCENT;
        }
        let word_count = if Texels::<F>::ARE_WORDS { run.len } else { 0 };
        let Some((words, rest)) = words_left.split_at_checked(word_count) else { return };
        let words_onward = words_left;
        words_left = rest;

        if S::CLIPS && run.y >= rows.end {
            return;
        }
        if !S::CLIPS || run.y >= rows.start {
            if is_translucent && Texels::<F>::HOLD_ALPHA && Texels::<F>::ARE_WORDS {
                sink.blend(run.x, run.y, words);
            } else if is_translucent {
                let Some(alphas) = texels.bytes.get(next_alpha..) else { return };
                if !(Texels::<F>::ARE_WORDS && sink.try_blend_apart(run, words_onward, alphas)) {
                    sink.soft(run, |along| {
                        texels.with_alpha::<A>(next_texel + widen(along), next_alpha + along)
                    });
                }
            } else if Texels::<F>::ARE_WORDS {
                sink.copy(run.x, run.y, words);
            } else if !texels.try_bits(sink, run, next_texel)
                && !lookup.try_run(sink, run, next_texel, None)
            {
                sink.solid(run, |along| texels.pixel(next_texel + widen(along)));
            }
        }

        next_texel += widen(run.len);
        if is_translucent && !Texels::<F>::HOLD_ALPHA {
            next_alpha += run.len;
        }
    }
}
