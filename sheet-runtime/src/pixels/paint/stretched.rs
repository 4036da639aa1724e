//! One pixel of the image to a block of the canvas.

use core::ops::Range;

use crate::pixels::canvas::Canvas;
use crate::pixels::format::Color;
use crate::pixels::plane::{self, composite};
use crate::pixels::sink::{Run, Sink};

/// Each axis maps an edge between stored pixels to an edge on the screen.
pub(in crate::pixels) struct Stretched<'a, 'b, C: Color, Axis> {
    canvas: &'a mut Canvas<'b, C>,
    height: u16,
    columns: Axis,
    rows: Axis,
}

impl<'a, 'b, C: Color, Axis> Stretched<'a, 'b, C, Axis> {
    pub(in crate::pixels) fn new(
        canvas: &'a mut Canvas<'b, C>,
        height: u16,
        columns: Axis,
        rows: Axis,
    ) -> Self {
        Self { canvas, height, columns, rows }
    }
}

impl<C: Color, Axis: Fn(usize) -> i64> Sink<C> for Stretched<'_, '_, C, Axis> {
    fn rows(&self) -> Range<usize> {
        0..self.height.into()
    }

    fn solid(&mut self, run: Run, pixel: impl Fn(usize) -> C::Pixel) {
        self.soft(run, |along| (pixel(along), u8::MAX));
    }

    fn soft(&mut self, run: Run, pixel: impl Fn(usize) -> (C::Pixel, u8)) {
        let visible = self.canvas.visible;
        let rows = between((self.rows)(run.y), (self.rows)(run.y + 1), visible.top..visible.bottom);
        if rows.is_empty() {
            return;
        }
        let mut edge = (self.columns)(run.x);
        for along in 0..run.len {
            let next = (self.columns)(run.x + along + 1);
            let columns = between(edge, next, visible.left..visible.right);
            edge = next;
            let pixel @ (_, 1..) = pixel(along) else { continue };
            for y in rows.clone() {
                let start = self.canvas.index(columns.start, y);
                plane::update::<C>(self.canvas.buffer, start, columns.len(), |_, under| {
                    composite::<C>(under, pixel)
                });
            }
        }
    }
}

/// The visible pixels between two edges, in either order.
fn between(a: i64, b: i64, visible: Range<i32>) -> Range<i32> {
    let clamp = |edge: i64| edge.max(visible.start.into()).min(visible.end.into()) as i32;
    clamp(a.min(b))..clamp(a.max(b))
}

pub(in crate::pixels) fn scaled_axis(
    start: i64,
    len: u16,
    scale: u16,
    flipped: bool,
) -> impl Fn(usize) -> i64 {
    let scale = i64::from(scale);
    let (first, step) =
        if flipped { (start + i64::from(len) * scale, -scale) } else { (start, scale) };
    move |edge| first + edge as i64 * step
}

/// Each pixel of the screen takes the stored pixel that its own first edge falls in.
pub(in crate::pixels) fn nine_slice_axis(
    offset: u16,
    size: u16,
    (near, far): (u16, u16),
    start: i32,
    len: u32,
) -> impl Fn(usize) -> i64 {
    // The middle keeps a pixel, or there would be nothing to stretch.
    let near = near.min(size.saturating_sub(1));
    let far = far.min(size.saturating_sub(near + 1));
    let (size, near, far, len) = (u64::from(size), u64::from(near), u64::from(far), u64::from(len));
    let (dest_near, dest_far) = if len >= near + far {
        (near, far)
    } else {
        let dest_near = (len * near).checked_div(near + far).unwrap_or(0);
        (dest_near, len - dest_near)
    };
    let parts =
        [(near, dest_near), (size - near - far, len - dest_near - dest_far), (far, dest_far)];
    move |edge| {
        let (mut rest, mut at) = (edge as u64 + u64::from(offset), 0);
        for (source, dest) in parts {
            if rest < source {
                at += (rest * dest).div_ceil(source);
                break;
            }
            (rest, at) = (rest - source, at + dest);
        }
        i64::from(start) + at as i64
    }
}
