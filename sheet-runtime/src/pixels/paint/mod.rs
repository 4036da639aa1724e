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
use super::decode::decode;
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
    if let Some(mut sink) = Direct::<F::Color, false>::new(canvas, image.shape, left, top, false) {
        decode(image, &mut sink);
    }
}
