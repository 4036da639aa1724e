//! A sprite's own few colours, and a short index for each pixel.

use super::Texels;
use crate::pixels::encoding::Alpha;
use crate::pixels::format::Format;
use crate::pixels::image::Image;
use crate::pixels::index::widen;
use crate::pixels::plane;
use crate::pixels::sink::{Run, Sink};

#[inline(always)]
pub(super) fn decode<F: Format, E, A: Alpha>(
    image: &Image<'_, F, E, A>,
    sink: &mut impl Sink<F::Color>,
) {
    let Some((body, &[colors, bits @ (1 | 2 | 4 | 8)])) = image.data.split_last_chunk() else {
        return;
    };
    let (colors, bits) = (usize::from(colors), usize::from(bits));
    let texels = Texels::of(image);
    let alphas = Texels::<F>::bytes_in(widen(colors));
    let has_alphas = A::BLENDS && !Texels::<F>::HOLD_ALPHA;
    let indices = body.get(alphas + if has_alphas { colors } else { 0 }..).unwrap_or_default();

    let width = usize::from(image.shape.width);
    for y in sink.rows() {
        let start = widen(y) * widen(width);
        sink.soft(Run { x: 0, y, len: width }, |x| {
            match usize::from(plane::field(indices, start + widen(x), bits)) {
                index if index < colors => texels.with_alpha::<A>(widen(index), alphas + index),
                _ => Default::default(),
            }
        });
    }
}
