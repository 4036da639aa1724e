//! Drawing with effects that keep an image's pixels on the grid.

use core::ops::Range;

use super::orientation::Orientation;
use super::settings::Effects;
use crate::pixels::canvas::Canvas;
use crate::pixels::decode::decode;
use crate::pixels::encoding::{Alpha, Encoding};
use crate::pixels::format::{Color, Format};
use crate::pixels::image::{Image, ToImage};
use crate::pixels::options::DrawOptions;
use crate::pixels::plane::{self, composite};
use crate::pixels::run::Run;
use crate::pixels::shape::Shape;
use crate::pixels::sink::Sink;
use crate::pixels::surface::Surface;
use crate::rect::Rect;

impl<C: Color> Canvas<'_, C> {
    /// Draws an image or a sprite faded, tinted or turned.
    ///
    /// The effects come first, and `options` place the result as in [`draw_with`](Self::draw_with).
    /// So the top left is that of the turned box, and a flip is along the screen's axes.
    pub fn draw_with_effects<I: ToImage<Format: Format<Color = C>>>(
        &mut self,
        image: I,
        x: i32,
        y: i32,
        options: DrawOptions,
        effects: Effects<C>,
    ) {
        let image = image.to_image();
        let placed = Placed::new(&image, x, y, options, effects.orientation);
        if let Some(mut sink) = Turned::new(&mut self.surface, &placed, effects) {
            decode(&image, &mut sink);
        }
    }
}

impl<F: Format, E: Encoding, A: Alpha> Image<'_, F, E, A> {
    /// Returns a rect that holds every pixel that [`Canvas::draw_with_effects`] can change.
    #[must_use]
    pub const fn bounds_with_effects(
        &self,
        x: i32,
        y: i32,
        options: DrawOptions,
        effects: Effects<F::Color>,
    ) -> Rect {
        let Placed { across, down } = Placed::new(self, x, y, options, effects.orientation);
        Rect::from_edges(across.start, down.start, across.end(), down.end())
    }
}

/// Where an image's stored pixels lie along each axis of the screen.
pub(super) struct Placed {
    across: Extent,
    down: Extent,
}

impl Placed {
    pub(super) const fn new<F: Format, E, A>(
        image: &Image<'_, F, E, A>,
        x: i32,
        y: i32,
        options: DrawOptions,
        orientation: Orientation,
    ) -> Self {
        let mut shape = image.shape;
        let mut pivot = image.pivot;
        if orientation.swaps_axes() {
            let Shape { left, top, width, height, size } = shape;
            shape = Shape {
                left: top,
                top: left,
                width: height,
                height: width,
                size: (size.1, size.0),
            };
            pivot = (pivot.1, pivot.0);
        }
        let flip = orientation.flip().then(options.flip());
        let (left, top) = shape.corner(x, y, pivot, options.with_flip(flip));
        let scale = options.scale() as u32;
        Self {
            across: Extent {
                start: left,
                len: shape.width as u32,
                scale,
                is_reversed: flip.is_horizontal(),
            },
            down: Extent {
                start: top,
                len: shape.height as u32,
                scale,
                is_reversed: flip.is_vertical(),
            },
        }
    }
}

/// `len` stored pixels that each take `scale` pixels of the screen. Both are at most `u16::MAX`, so
/// their product fits.
#[derive(Clone, Copy)]
struct Extent {
    start: i64,
    len: u32,
    scale: u32,
    is_reversed: bool,
}

impl Extent {
    const fn end(self) -> i64 {
        self.start + (self.len * self.scale) as i64
    }

    /// Counts a range of stored pixels from the other end, if they are drawn in reverse.
    #[inline]
    fn mirror(self, range: Range<u32>) -> Range<u32> {
        if self.is_reversed { self.len - range.end..self.len - range.start } else { range }
    }
}

/// An extent, of which some is visible.
struct Axis {
    extent: Extent,
    /// The visible pixels of the screen, counted from the extent's start.
    visible: Range<u32>,
    /// The stored pixels that land on those.
    stored: Range<usize>,
}

impl Axis {
    fn new(extent: Extent, screen: Range<i32>) -> Option<Self> {
        let from = extent.start.max(screen.start.into());
        let to = extent.end().min(screen.end.into());
        if from >= to {
            return None;
        }
        let visible = (from - extent.start) as u32..(to - extent.start) as u32;
        let first = visible.start.checked_div(extent.scale)?;
        let last = (visible.end - 1).checked_div(extent.scale)?;
        let stored = extent.mirror(first..last + 1);
        Some(Self { extent, visible, stored: stored.start as usize..stored.end as usize })
    }

    /// The visible pixels of the screen that a part of `stored` lands on.
    #[inline]
    fn on_screen(&self, stored: Range<usize>) -> Range<i32> {
        let blocks = self.extent.mirror(stored.start as u32..stored.end as u32);
        let from = (blocks.start * self.extent.scale).max(self.visible.start);
        let to = (blocks.end * self.extent.scale).min(self.visible.end);
        // The start may not fit an `i32`, but these sums do, so wrapping gives them exactly.
        let start = self.extent.start as i32;
        start.wrapping_add_unsigned(from)..start.wrapping_add_unsigned(to)
    }
}

/// The sink that shades each pixel, and draws it as a square of the surface.
pub(super) struct Turned<'a, 'b, C: Color> {
    surface: &'a mut Surface<'b, C>,
    /// Where the image's columns and rows go. With swapped axes, its columns go down the screen.
    columns: Axis,
    rows: Axis,
    effects: Effects<C>,
}

impl<'a, 'b, C: Color> Turned<'a, 'b, C> {
    /// Returns `None` if nothing is visible.
    pub(super) fn new(
        surface: &'a mut Surface<'b, C>,
        placed: &Placed,
        effects: Effects<C>,
    ) -> Option<Self> {
        let visible = surface.visible;
        let across = Axis::new(placed.across, visible.left..visible.right)?;
        let down = Axis::new(placed.down, visible.top..visible.bottom)?;
        let (columns, rows) =
            if effects.orientation.swaps_axes() { (down, across) } else { (across, down) };
        Some(Self { surface, columns, rows, effects })
    }

    fn blend_rect(&mut self, across: Range<i32>, down: Range<i32>, pixel: (C::Pixel, u8)) {
        let len = across.end.abs_diff(across.start) as usize;
        for y in down {
            let start = self.surface.index(across.start, y);
            plane::update::<C>(self.surface.buffer, start, len, |_, under| {
                composite::<C>(under, pixel)
            });
        }
    }
}

impl<C: Color> Sink<C> for Turned<'_, '_, C> {
    fn rows(&self) -> Range<usize> {
        self.rows.stored.clone()
    }

    fn solid(&mut self, run: Run, pixel: impl Fn(usize) -> C::Pixel) {
        self.soft(run, |along| (pixel(along), u8::MAX));
    }

    fn soft(&mut self, run: Run, pixel: impl Fn(usize) -> (C::Pixel, u8)) {
        let from = run.x.max(self.columns.stored.start);
        let to = (run.x + run.len).min(self.columns.stored.end);
        if from >= to {
            return;
        }
        let effects = self.effects;
        let swaps_axes = effects.orientation.swaps_axes();
        let row = self.rows.on_screen(run.y..run.y + 1);

        // A plain fade or tint is the common case, and its run is one piece of the buffer.
        if !swaps_axes && self.columns.extent.scale == 1 {
            let start = self.surface.index(self.columns.on_screen(from..to).start, row.start);
            let is_reversed = self.columns.extent.is_reversed;
            plane::update::<C>(self.surface.buffer, start, to - from, |along, under| {
                let x = if is_reversed { to - 1 - along } else { from + along };
                composite::<C>(under, effects.shade(pixel(x - run.x)))
            });
            return;
        }

        for x in from..to {
            let (color, alpha) = effects.shade(pixel(x - run.x));
            if alpha == 0 {
                continue;
            }
            let column = self.columns.on_screen(x..x + 1);
            let (across, down) =
                if swaps_axes { (row.clone(), column) } else { (column, row.clone()) };
            self.blend_rect(across, down, (color, alpha));
        }
    }
}
