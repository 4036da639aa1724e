//! The sink that draws each pixel of the image as a block of the surface.

use core::ops::Range;

use crate::pixels::format::Color;
use crate::pixels::plane::{self, composite};
use crate::pixels::run::Run;
use crate::pixels::sink::Sink;
use crate::pixels::surface::Surface;

/// `columns` and `rows` are [axes](super::axes), which say where each block starts and ends.
pub(super) struct Stretched<'a, 'b, C: Color, Axis> {
    surface: &'a mut Surface<'b, C>,
    height: u16,
    columns: Axis,
    rows: Axis,
}

impl<'a, 'b, C: Color, Axis> Stretched<'a, 'b, C, Axis> {
    pub(super) fn new(
        surface: &'a mut Surface<'b, C>,
        height: u16,
        columns: Axis,
        rows: Axis,
    ) -> Self {
        Self { surface, height, columns, rows }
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
        let visible = self.surface.visible;
        let rows = between((self.rows)(run.y), (self.rows)(run.y + 1), visible.top..visible.bottom);
        if rows.is_empty() {
            return;
        }
        let mut edge = (self.columns)(run.x);
        for along in 0..run.len {
            let next = (self.columns)(run.x + along + 1);
            let columns = between(edge, next, visible.left..visible.right);
            edge = next;
            let (color, alpha) = pixel(along);
            if alpha == 0 {
                continue;
            }
            for y in rows.clone() {
                let start = self.surface.index(columns.start, y);
                plane::update::<C>(self.surface.buffer, start, columns.len(), |_, under| {
                    composite::<C>(under, (color, alpha))
                });
            }
        }
    }
}

/// The visible pixels between two edges, in either order.
// Once this is inlined, Rust 1.95 builds wrong code for AVR at `opt-level = "s"`. `tests/avr` shows it.
#[cfg_attr(target_arch = "avr", inline(never))]
fn between(a: i64, b: i64, visible: Range<i32>) -> Range<i32> {
    let clamp = |edge: i64| edge.max(visible.start.into()).min(visible.end.into()) as i32;
    clamp(a.min(b))..clamp(a.max(b))
}
