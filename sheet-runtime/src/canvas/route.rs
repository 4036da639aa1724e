//! The choice of a target. Every drawing call comes through here.
//!
//! The ways in are apart so that a program links only the targets that its calls can need.

use super::kernels::copy::Copier;
use super::surface::Surface;
use super::targets::rotated::transform::Transform;
use super::targets::rotated::{Rotated, smooth};
use super::targets::stretched::Stretched;
use super::targets::stretched::axis::Axis;
use super::targets::upright::Upright;
use crate::format::Format;
use crate::geometry::flip::Flip;
use crate::geometry::rect::Rect;
use crate::image::piece::Source;
use crate::image::shape::Pose;
use crate::image::window::shown;

type SurfaceFor<'a, S> = Surface<'a, <<S as Source>::Format as Format>::Color>;

/// With the untrimmed box at (`x`, `y`). It is out of line, so that an image's type has one copy.
#[inline(never)]
pub(crate) fn plain<S: Source>(surface: &mut SurfaceFor<'_, S>, source: &S, x: i32, y: i32) {
    plain_in_line(surface, source, x, y);
}

/// For a caller that knows some of the image while compiling, such as its layout.
#[inline(always)]
pub(crate) fn plain_in_line<S: Source>(
    surface: &mut SurfaceFor<'_, S>,
    source: &S,
    x: i32,
    y: i32,
) {
    // Where these saturate, the image is past the last pixel that any canvas shows.
    let left = x.saturating_add(source.shape().left.into());
    let top = y.saturating_add(source.shape().top.into());
    upright::<S, false>(surface, source, (left, top), false);
}

#[inline(always)]
fn upright<S: Source, const MIRRORED: bool>(
    surface: &mut SurfaceFor<'_, S>,
    source: &S,
    corner: (i32, i32),
    is_upside_down: bool,
) {
    let shape = source.shape();
    if let Some(rows) = shown(corner.1, shape.height, surface.visible.rows(), is_upside_down)
        && let Some(target) = Upright::<_, MIRRORED>::new(
            surface,
            shape,
            corner,
            (rows, is_upside_down),
            Copier::Shared,
        )
    {
        source.put_on(target);
    }
}

/// With the stored pixels' rect at `corner`.
#[inline]
pub(crate) fn flipped<S: Source>(
    surface: &mut SurfaceFor<'_, S>,
    source: &S,
    corner: (i32, i32),
    flip: Flip,
) {
    if flip.is_horizontal() {
        upright::<S, true>(surface, source, corner, flip.is_vertical());
    } else {
        upright::<S, false>(surface, source, corner, flip.is_vertical());
    }
}

#[inline]
pub(crate) fn posed<S: Source>(surface: &mut SurfaceFor<'_, S>, source: &S, pose: Pose) {
    let Pose { left, top, swaps_axes, flip, scale } = pose;
    // `Upright` counts in `i32`. A corner beyond that is left to an `Axis`, which takes an `i64`.
    if let (1, false, Ok(left), Ok(top)) = (scale, swaps_axes, left.try_into(), top.try_into()) {
        return flipped(surface, source, (left, top), flip);
    }
    let (width, height) = pose.size(source.shape());
    let visible = surface.visible;
    if let Some(down) = Axis::scaled(top, height, scale, flip.is_vertical(), visible.rows())
        && let Some(across) =
            Axis::scaled(left, width, scale, flip.is_horizontal(), visible.columns())
    {
        source.put_on(Stretched::new(surface, (across, down), swaps_axes));
    }
}

#[inline]
pub(crate) fn nine_slice<S: Source>(
    surface: &mut SurfaceFor<'_, S>,
    source: &S,
    [left, top, right, bottom]: [u16; 4],
    dest: Rect,
) {
    let (shape, visible) = (source.shape(), surface.visible);
    let (columns, rows) = ((shape.left, shape.width), (shape.top, shape.height));
    let down =
        Axis::nine_slice(rows, shape.size.1, (top, bottom), (dest.y, dest.h), visible.rows());
    let Some(down) = down else { return };
    let across =
        Axis::nine_slice(columns, shape.size.0, (left, right), (dest.x, dest.w), visible.columns());
    let Some(across) = across else { return };
    source.put_on(Stretched::new(surface, (across, down), false));
}

#[inline]
pub(crate) fn rotated<S: Source>(
    surface: &mut SurfaceFor<'_, S>,
    source: &S,
    transform: Transform,
) {
    if let Some(target) = Rotated::new(surface, source.shape(), transform) {
        source.put_on(target);
    }
}

#[inline(never)]
pub(crate) fn smoothed<S: Source>(
    surface: &mut SurfaceFor<'_, S>,
    source: &S,
    transform: Transform,
) {
    smooth::draw(surface, source.shape().area(), transform, |patch| patch.take(source, (0, 0)));
}
