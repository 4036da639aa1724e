//! Drawing at any angle, and at any scale.
//!
//! Each pixel of the screen shows the stored pixel that its centre falls in. The usual way to find
//! that is to walk the screen, which needs an image that can be read in any order. This walks the
//! image instead, so that it works on compressed ones, and tries the pixels of the screen
//! around each stored one. The test is exact, so no pixel is missed and none is blended twice.

use core::ops::Range;

use super::angle::{Angle, FRACTION_BITS};
use super::orientation::Orientation;
use super::settings::Effects;
use crate::pixels::canvas::Canvas;
use crate::pixels::decode::decode;
use crate::pixels::encoding::{Alpha, Encoding};
use crate::pixels::format::{Color, Format};
use crate::pixels::image::{Image, ToImage};
use crate::pixels::run::Run;
use crate::pixels::shape::Shape;
use crate::pixels::sink::Sink;
use crate::pixels::surface::Edges;
use crate::rect::Rect;

/// The bits after the point in a position, which is a sine times a number of half pixels.
const POSITION_BITS: u32 = FRACTION_BITS + 1;
const PIXEL: i64 = 1 << POSITION_BITS;
/// The bits after the point in a length along one of the image's axes.
pub(super) const LENGTH_BITS: u32 = 16;
const UNSTRETCHED: i64 = 1 << LENGTH_BITS;

impl<C: Color> Canvas<'_, C> {
    /// Draws an image or a sprite rotated about its [pivot](Image::pivot), which goes at (`x`, `y`).
    ///
    /// The effects come first. Each pixel of the canvas then takes the pixel of the image that its
    /// centre falls in, with no smoothing. A pivot is a corner between pixels, so an image of even
    /// width can turn about its exact middle. With a pivot more than a million pixels from the
    /// image, some pixels may be misplaced.
    pub fn draw_rotated<I: ToImage<Format: Format<Color = C>>>(
        &mut self,
        image: I,
        x: i32,
        y: i32,
        angle: Angle,
        effects: Effects<C>,
    ) {
        let image = image.to_image();
        let transform = Transform::new(&image, x, y, angle, effects.orientation);
        if let Some(mut sink) = Rotated::new(self, image.shape, transform, effects) {
            decode(&image, &mut sink);
        }
    }
}

impl<F: Format, E: Encoding, A: Alpha> Image<'_, F, E, A> {
    /// Returns a rect that holds every pixel that [`Canvas::draw_rotated`] can change.
    #[must_use]
    pub const fn rotated_bounds(
        &self,
        x: i32,
        y: i32,
        angle: Angle,
        effects: Effects<F::Color>,
    ) -> Rect {
        Transform::new(self, x, y, angle, effects.orientation).bounds(self.shape)
    }
}

/// A direction on the screen, of length one, with [`FRACTION_BITS`].
#[derive(Clone, Copy)]
pub(super) struct Unit {
    x: i32,
    y: i32,
}

impl Unit {
    /// The directions in which an image's x and y grow.
    pub(super) const fn of_image(angle: Angle, orientation: Orientation) -> (Self, Self) {
        let (cos, sin) = angle.cos_sin();
        let mut right = Self { x: cos, y: sin };
        let mut down = Self { x: -sin, y: cos };
        if orientation.flip().is_horizontal() {
            right = right.reversed();
        }
        if orientation.flip().is_vertical() {
            down = down.reversed();
        }
        if orientation.swaps_axes() { (down, right) } else { (right, down) }
    }

    const fn reversed(self) -> Self {
        Self { x: -self.x, y: -self.y }
    }

    /// Half of a length in this direction, with [`POSITION_BITS`].
    const fn half_of(self, length: i64) -> (i64, i64) {
        // One product of the whole length could overflow.
        let whole = length >> LENGTH_BITS;
        let fraction = length & (UNSTRETCHED - 1);
        let (x, y) = (self.x as i64, self.y as i64);
        (x * whole + ((x * fraction) >> LENGTH_BITS), y * whole + ((y * fraction) >> LENGTH_BITS))
    }

    /// How far along this direction the centre of a pixel is, with [`POSITION_BITS`].
    #[inline]
    fn distance(self, (right, down): (i32, i32)) -> i64 {
        let (x, y) = (i64::from(self.x), i64::from(self.y));
        2 * (i64::from(right) * x + i64::from(down) * y) + x + y
    }
}

/// Where the columns, or the rows, of an image's stored pixels lie.
#[derive(Clone, Copy)]
pub(super) struct Axis {
    pub(super) unit: Unit,
    /// From the pivot to the first one's edge, with [`LENGTH_BITS`].
    pub(super) start: i64,
    /// From each edge to the next, likewise.
    pub(super) step: i64,
}

impl Axis {
    /// From the pivot to a point that is so many half pixels into the image.
    const fn to(self, halves: i64) -> (i64, i64) {
        self.unit.half_of(2 * self.start + halves * self.step)
    }

    /// The distances from the pivot that a column or a row covers, with [`POSITION_BITS`].
    fn band(self, index: usize) -> Range<i64> {
        let edge = self.start + index as i64 * self.step;
        let shift = POSITION_BITS - LENGTH_BITS;
        edge << shift..(edge + self.step) << shift
    }
}

/// Takes points of an image's stored pixels to the screen.
#[derive(Clone, Copy)]
pub(super) struct Transform {
    pub(super) x_axis: Axis,
    pub(super) y_axis: Axis,
    /// Where the pivot is on the screen.
    pub(super) pivot: (i32, i32),
}

impl Transform {
    const fn new<F: Format, E, A>(
        image: &Image<'_, F, E, A>,
        x: i32,
        y: i32,
        angle: Angle,
        orientation: Orientation,
    ) -> Self {
        let units = Unit::of_image(angle, orientation);
        let left = image.shape.left as i64 - image.pivot.0 as i64;
        let top = image.shape.top as i64 - image.pivot.1 as i64;
        Self {
            x_axis: Axis { unit: units.0, start: left * UNSTRETCHED, step: UNSTRETCHED },
            y_axis: Axis { unit: units.1, start: top * UNSTRETCHED, step: UNSTRETCHED },
            pivot: (x, y),
        }
    }

    /// Where a point goes on the screen, with [`POSITION_BITS`]. It is given in half pixels from the
    /// top left of the stored pixels.
    const fn apply(&self, half_x: i64, half_y: i64) -> (i64, i64) {
        let across = self.x_axis.to(half_x);
        let down = self.y_axis.to(half_y);
        (
            self.pivot.0 as i64 * PIXEL + across.0 + down.0,
            self.pivot.1 as i64 * PIXEL + across.1 + down.1,
        )
    }

    /// How far a rect of stored pixels reaches from its centre, across the screen and down it.
    const fn reach(&self, width: i64, height: i64) -> (i64, i64) {
        let across = self.x_axis.unit.half_of(width * self.x_axis.step);
        let down = self.y_axis.unit.half_of(height * self.y_axis.step);
        (across.0.abs() + down.0.abs(), across.1.abs() + down.1.abs())
    }

    /// The pixels of the screen that the rotated rect of the stored pixels reaches into.
    const fn bounds(&self, shape: Shape) -> Rect {
        let (width, height) = (shape.width as i64, shape.height as i64);
        if width == 0 || height == 0 {
            return Rect::EMPTY;
        }
        let (center_x, center_y) = self.apply(width, height);
        let (reach_x, reach_y) = self.reach(width, height);
        Rect::from_edges(
            floor(center_x - reach_x),
            floor(center_y - reach_y),
            floor(center_x + reach_x + PIXEL - 1),
            floor(center_y + reach_y + PIXEL - 1),
        )
    }
}

/// The pixel that a position is in.
const fn floor(position: i64) -> i64 {
    position >> POSITION_BITS
}

/// The visible pixels whose centres are within `reach` of a position.
#[inline]
fn neighbors(position: i64, reach: i64, visible: Range<i32>) -> Range<i32> {
    let from = floor(position - reach + PIXEL / 2).max(visible.start.into());
    let to = floor(position + reach + PIXEL / 2).min(visible.end.into());
    if from < to { from as i32..to as i32 } else { 0..0 }
}

/// The sink that shades each pixel, and draws it wherever it covers the centre of one on the canvas.
pub(super) struct Rotated<'a, 'b, C: Color> {
    canvas: &'a mut Canvas<'b, C>,
    visible: Edges,
    height: u16,
    transform: Transform,
    /// That of one stored pixel, and a little more for the rounding of sines.
    reach: (i64, i64),
    effects: Effects<C>,
}

impl<'a, 'b, C: Color> Rotated<'a, 'b, C> {
    /// Returns `None` if none of the image is visible.
    pub(super) fn new(
        canvas: &'a mut Canvas<'b, C>,
        shape: Shape,
        transform: Transform,
        effects: Effects<C>,
    ) -> Option<Self> {
        let visible = Edges::of(canvas.visible_part(transform.bounds(shape))?);
        let (across, down) = transform.reach(1, 1);
        let reach = (across + PIXEL / 32, down + PIXEL / 32);
        Some(Self { canvas, visible, height: shape.height, transform, reach, effects })
    }

    /// Draws a run. It takes a `dyn`, so that every layout shares one copy of it.
    fn draw(&mut self, run: Run, pixel: &dyn Fn(usize) -> (C::Pixel, u8)) {
        let Transform { x_axis, y_axis, pivot } = self.transform;
        let Edges { left, top, right, bottom } = self.visible;
        let step = x_axis.unit.half_of(2 * x_axis.step);
        let mut center = self.transform.apply(2 * run.x as i64 + 1, 2 * run.y as i64 + 1);
        let row_band = y_axis.band(run.y);

        for along in 0..run.len {
            let columns = neighbors(center.0, self.reach.0, left..right);
            let rows = neighbors(center.1, self.reach.1, top..bottom);
            center = (center.0 + step.0, center.1 + step.1);
            if columns.is_empty() || rows.is_empty() {
                continue;
            }
            let (color, alpha) = self.effects.shade(pixel(along));
            if alpha == 0 {
                continue;
            }
            let column_band = x_axis.band(run.x + along);
            for y in rows {
                for x in columns.clone() {
                    let offset = (x.wrapping_sub(pivot.0), y.wrapping_sub(pivot.1));
                    if column_band.contains(&x_axis.unit.distance(offset))
                        && row_band.contains(&y_axis.unit.distance(offset))
                    {
                        self.canvas.blend_pixel(x, y, color, alpha);
                    }
                }
            }
        }
    }
}

impl<C: Color> Sink<C> for Rotated<'_, '_, C> {
    const CLIPS: bool = false;

    fn rows(&self) -> Range<usize> {
        0..self.height.into()
    }

    fn solid(&mut self, run: Run, pixel: impl Fn(usize) -> C::Pixel) {
        self.draw(run, &|along| (pixel(along), u8::MAX));
    }

    fn soft(&mut self, run: Run, pixel: impl Fn(usize) -> (C::Pixel, u8)) {
        self.draw(run, &pixel);
    }
}
