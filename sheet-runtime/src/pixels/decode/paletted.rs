//! The layout of a sprite's own few colours, and a short index for each pixel.
//!
//! | Bytes | Holds |
//! |---|---|
//! | some | the colours: see [`own_colors`](super::own_colors) |
//! | the rest | an index for each pixel, high bits first, with no padding between rows |
//! | 1 | the number of colours |
//! | 1 | the bits in an index: 1, 2, 4 or 8 |
//!
//! An index past the last colour is transparent.

use super::own_colors::OwnColors;
use crate::pixels::encoding::{Alpha, Encoding};
use crate::pixels::format::{Format, Pixel};
use crate::pixels::image::Image;
use crate::pixels::index::widen;
use crate::pixels::plane;
use crate::pixels::run::Run;
use crate::pixels::sink::Sink;

struct Footer {
    color_count: usize,
    index_bits: usize,
}

impl Footer {
    /// Returns what comes before the footer, and the footer.
    #[inline(always)]
    fn split_from(data: &[u8]) -> Option<(&[u8], Self)> {
        let (body, &[color_count, index_bits]) = data.split_last_chunk()?;
        if !matches!(index_bits, 1 | 2 | 4 | 8) {
            return None;
        }
        Some((body, Self { color_count: color_count.into(), index_bits: index_bits.into() }))
    }
}

#[inline(always)]
pub(super) fn decode<F: Format, E: Encoding, A: Alpha>(
    image: &Image<'_, F, E, A>,
    sink: &mut impl Sink<F::Color>,
) {
    if !E::IS_COMPRESSED {
        return;
    }
    let Some((body, footer)) = Footer::split_from(image.data) else { return };
    let colors = OwnColors::of(image, widen(footer.color_count));
    let indices = body.get(colors.end..).unwrap_or_default();

    let width = usize::from(image.shape.width);
    for y in sink.rows() {
        let start = widen(y) * widen(width);
        sink.soft(Run { x: 0, y, len: width }, |x| {
            let index = usize::from(plane::field(indices, start + widen(x), footer.index_bits));
            if index < footer.color_count {
                colors.get::<A>(widen(index))
            } else {
                (Pixel::<F>::default(), 0)
            }
        });
    }
}
