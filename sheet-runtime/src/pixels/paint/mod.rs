//! The sinks that put pixels on a canvas.

mod direct;
mod rows;
mod stretched;
#[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
mod vector;

pub(super) use direct::Direct;
pub(super) use rows::copy;
pub(super) use stretched::{Stretched, nine_slice_axis, scaled_axis};

use super::canvas::Canvas;
use super::decode::{decode, decode_runs};
use super::encoding::{Alpha, Encoding};
use super::format::Format;
use super::image::Image;

/// The plain draw. It is kept out of line, so that a program has one copy for each image type.
#[inline(never)]
pub(super) fn draw<F: Format, E: Encoding, A: Alpha>(
    canvas: &mut Canvas<'_, F::Color>,
    image: &Image<'_, F, E, A>,
    x: i32,
    y: i32,
) {
    // Where these saturate, the image is past the last pixel that any canvas shows.
    let left = x.saturating_add(image.shape.left.into());
    let top = y.saturating_add(image.shape.top.into());
    match Direct::<F::Color, false>::new(canvas, image.shape, left, top, false) {
        // A second copy of the loops is worth its code only off a microcontroller.
        Some(sink)
            if rows::HAS_VECTORS && image.layout.has_runs() && sink.shows_all_of(image.shape) =>
        {
            decode_runs(image, &mut sink.without_clipping());
        }
        Some(mut sink) => decode(image, &mut sink),
        None => {}
    }
}
