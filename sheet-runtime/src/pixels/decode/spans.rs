//! Only the visible pixels, and a list of where each stretch of them goes.

use super::Texels;
use crate::pixels::cast;
use crate::pixels::encoding::Alpha;
use crate::pixels::format::Format;
use crate::pixels::image::Image;
use crate::pixels::index::widen;
use crate::pixels::sink::{Run, Sink};

/// Set in the length of a span whose pixels are translucent.
const SOFT: usize = 0x8000;

#[inline(always)]
pub(super) fn decode<F: Format, E, A: Alpha, S: Sink<F::Color>>(
    image: &Image<'_, F, E, A>,
    sink: &mut S,
) {
    let Some((body, &[a, b, c, d, e, f, g, h])) = image.data.split_last_chunk() else { return };
    let mut next_alpha = u32::from_le_bytes([a, b, c, d]) as usize;
    let first_span = u32::from_le_bytes([e, f, g, h]) as usize;
    let mut spans = cast::words::<u16>(body.get(first_span..).unwrap_or_default());
    let texels = Texels::of(image);
    if Texels::<F>::ARE_WORDS
        && !A::BLENDS
        && sink.spans(spans, texels.words, image.shape.width.into())
    {
        return;
    }
    let rows = sink.rows();
    let (mut next_texel, mut rest) = (0, texels.words);
    while let &[x, y, len, ref others @ ..] = spans {
        spans = others;
        let [x, y, len] =
            [u16::from_le(x).into(), u16::from_le(y).into(), u16::from_le(len).into()];
        let is_soft = A::BLENDS && len & SOFT != 0;
        let run = Run { x, y, len: if is_soft { len - SOFT } else { len } };
        // Stepping through the words takes fewer instructions than indexing them.
        let Some((words, after)) =
            rest.split_at_checked(if Texels::<F>::ARE_WORDS { run.len } else { 0 })
        else {
            return;
        };
        rest = after;
        if S::CLIPS && y >= rows.end {
            break;
        } else if S::CLIPS && y < rows.start {
        } else if is_soft && Texels::<F>::HOLD_ALPHA {
            sink.blend(x, y, words);
        } else if is_soft {
            sink.soft(run, |along| {
                texels.with_alpha::<A>(next_texel + widen(along), next_alpha + along)
            });
        } else if Texels::<F>::ARE_WORDS {
            sink.copy(x, y, words);
        } else {
            texels.send(next_texel, run, sink);
        }
        next_texel += widen(run.len);
        next_alpha += if is_soft { run.len } else { 0 };
    }
}
