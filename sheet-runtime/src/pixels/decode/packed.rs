//! The layouts of whole rows that have no padding between them.
//!
//! Each starts with `width * height` texels, and only the last of their bytes is padded. What
//! follows is as in [`dense`](super::dense), except that a mask's rows have no padding either.

use super::texels::Texels;
use crate::checked::at;
use crate::pixels::encoding::{Alpha, Encoding};
use crate::pixels::format::Format;
use crate::pixels::image::Image;
use crate::pixels::index::{narrow, widen};
use crate::pixels::layout::Layout;
use crate::pixels::plane;
use crate::pixels::run::Run;
use crate::pixels::sink::{Sink, alpha_of};

#[inline(always)]
pub(super) fn decode<F: Format, E: Encoding, A: Alpha>(
    image: &Image<'_, F, E, A>,
    sink: &mut impl Sink<F::Color>,
) {
    if !E::IS_PACKED {
        return;
    }
    let texels = Texels::of(image);
    let width = usize::from(image.shape.width);
    let (_, plane) = image.split_packed();
    for y in sink.rows() {
        let run = Run { x: 0, y, len: width };
        let start = widen(y) * widen(width);
        if F::ALPHA_ONLY {
            sink.soft(run, |x| texels.tinted(start + widen(x)));
            continue;
        }
        if image.layout == Layout::Packed {
            sink.solid(run, |x| texels.pixel(start + widen(x)));
            continue;
        }
        sink.soft(run, |x| {
            let index = start + widen(x);
            // Only texels that share bytes have a key or an alpha plane here. Wider ones need no
            // padding, so they take the layouts of `dense`.
            let alpha = if F::BITS < 8 && image.layout == Layout::PackedKeyed {
                alpha_of(plane::field(texels.bytes, index, F::BITS) != image.key as u8)
            } else if A::BLENDS {
                at(plane, narrow(index))
            } else {
                alpha_of(plane::field(plane, index, 1) != 0)
            };
            (texels.pixel(index), alpha)
        });
    }
}
