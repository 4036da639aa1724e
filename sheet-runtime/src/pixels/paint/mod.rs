//! The sinks that put pixels on a surface, and the choice among them.

mod area;
mod axes;
mod bits;
mod blocks;
#[cfg(feature = "maps")]
pub(super) mod cells;
mod direct;
mod mirrored;
pub(super) mod pages;
pub(super) mod rows;
mod stretched;
#[cfg(any(
    all(target_arch = "x86_64", target_feature = "sse2"),
    all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"),
    all(target_arch = "wasm32", target_feature = "simd128"),
))]
mod vector;
#[cfg(not(any(
    all(target_arch = "x86_64", target_feature = "sse2"),
    all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"),
    all(target_arch = "wasm32", target_feature = "simd128"),
)))]
#[path = "vector/absent.rs"]
mod vector;
#[cfg(feature = "maps")]
mod whole_cells;
mod widened;

use self::axes::Axis;
use self::direct::Direct;
use self::stretched::Stretched;
use self::widened::Widened;
use super::decode::{decode, decode_short_runs};
use super::encoding::{Alpha, Encoding};
use super::format::Format;
use super::image::Image;
use super::options::DrawOptions;
use super::surface::Surface;
use crate::rect::Rect;

/// The plain draw. It is kept out of line, so that a program has one copy for each image type.
#[inline(never)]
pub(super) fn draw<F: Format, E: Encoding, A: Alpha>(
    surface: &mut Surface<'_, F::Color>,
    image: &Image<'_, F, E, A>,
    x: i32,
    y: i32,
) {
    // Where these saturate, the image is past the last pixel that any canvas shows.
    let left = x.saturating_add(image.shape.left.into());
    let top = y.saturating_add(image.shape.top.into());
    draw_direct::<F, E, A, false>(surface, image, left, top, false);
}

/// It is kept out of line, so that its loop has all the registers.
#[inline(never)]
fn draw_unclipped<F: Format, E: Encoding, A: Alpha, const MIRRORED: bool>(
    image: &Image<'_, F, E, A>,
    mut sink: Direct<'_, F::Color, MIRRORED, false>,
) {
    decode_short_runs(image, &mut sink);
}

#[inline]
pub(super) fn draw_with<F: Format, E: Encoding, A: Alpha>(
    surface: &mut Surface<'_, F::Color>,
    image: &Image<'_, F, E, A>,
    x: i32,
    y: i32,
    options: DrawOptions,
) {
    if options == DrawOptions::new() {
        draw(surface, image, x, y);
        return;
    }
    let shape = &image.shape;
    let scale = options.scale();
    let is_mirrored = options.flip().is_horizontal();
    let is_upside_down = options.flip().is_vertical();
    let (left, top) = shape.corner(x, y, image.pivot, options);

    // `Direct` counts in `i32`. A corner beyond that is left to an `Axis`, which takes an `i64`.
    if scale == 1
        && let Ok(left) = i32::try_from(left)
        && let Ok(top) = i32::try_from(top)
    {
        if is_mirrored {
            draw_direct::<F, E, A, true>(surface, image, left, top, is_upside_down);
        } else {
            draw_direct::<F, E, A, false>(surface, image, left, top, is_upside_down);
        }
        return;
    }
    let across = surface.visible.left..surface.visible.right;
    let down = surface.visible.top..surface.visible.bottom;
    if let Some(rows) = Axis::scaled(top, shape.height, scale, is_upside_down, down)
        && let Some(columns) = Axis::scaled(left, shape.width, scale, is_mirrored, across)
    {
        draw_stretched(surface, image, columns, rows);
    }
}

/// The part of [`draw_with`] that a map's mirrored tiles need, so that they link no scaling.
#[cfg(feature = "maps")]
#[inline(never)]
pub(super) fn draw_flipped<F: Format, E: Encoding, A: Alpha>(
    surface: &mut Surface<'_, F::Color>,
    image: &Image<'_, F, E, A>,
    x: i32,
    y: i32,
    flip: crate::frame::Flip,
) {
    let (left, top) = image.shape.corner(x, y, image.pivot, DrawOptions::new().with_flip(flip));
    // A corner can only be too large, and the image is then past the last pixel of any canvas.
    let (Ok(left), Ok(top)) = (i32::try_from(left), i32::try_from(top)) else { return };
    if flip.is_horizontal() {
        draw_direct::<F, E, A, true>(surface, image, left, top, flip.is_vertical());
    } else {
        draw_direct::<F, E, A, false>(surface, image, left, top, flip.is_vertical());
    }
}

#[inline(always)]
fn draw_direct<F: Format, E: Encoding, A: Alpha, const MIRRORED: bool>(
    surface: &mut Surface<'_, F::Color>,
    image: &Image<'_, F, E, A>,
    left: i32,
    top: i32,
    is_upside_down: bool,
) {
    let sink = Direct::<F::Color, MIRRORED>::new(surface, &image.shape, left, top, is_upside_down);
    let Some(mut sink) = sink else { return };
    // A second copy of the loops is worth its code only off a microcontroller.
    if rows::HAS_VECTORS && sink.needs_no_clipping(image.layout, &image.shape) {
        draw_unclipped(image, sink.without_clipping());
    } else {
        decode(image, &mut sink);
    }
}

#[inline]
pub(super) fn draw_nine_slice<F: Format, E: Encoding, A: Alpha>(
    surface: &mut Surface<'_, F::Color>,
    image: &Image<'_, F, E, A>,
    dest: Rect,
) {
    let shape = image.shape;
    let [left, top, right, bottom] = image.insets;
    let rows = Axis::nine_slice(
        (shape.top, shape.height),
        shape.size.1,
        (top, bottom),
        (dest.y, dest.h),
        surface.visible.top..surface.visible.bottom,
    );
    let Some(rows) = rows else { return };
    let columns = Axis::nine_slice(
        (shape.left, shape.width),
        shape.size.0,
        (left, right),
        (dest.x, dest.w),
        surface.visible.left..surface.visible.right,
    );
    let Some(columns) = columns else { return };
    draw_stretched(surface, image, columns, rows);
}

#[inline]
fn draw_stretched<F: Format, E: Encoding, A: Alpha, const N: usize>(
    surface: &mut Surface<'_, F::Color>,
    image: &Image<'_, F, E, A>,
    columns: Axis<N>,
    rows: Axis<N>,
) {
    if const { rows::HAS_VECTORS && <F::Color as Format>::BITS >= 8 } {
        decode(image, &mut Widened { surface, columns, rows });
    } else {
        decode(image, &mut Stretched { surface, columns, rows });
    }
}
