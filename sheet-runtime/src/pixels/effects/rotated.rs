//! Drawing at any angle.
//!
//! Each pixel of the screen shows the stored pixel that its centre falls in. The usual way to find
//! that is to walk the screen, which needs an image that can be read in any order. This walks the
//! image instead, so that it works on compressed ones, and tries the four pixels of the screen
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
        let Some(visible) = self.visible_part(transform.bounds(image.shape)) else { return };
        let visible = Edges::of(visible);
        let height = image.shape.height;
        decode(&image, &mut Rotated { canvas: self, visible, height, transform, effects });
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
struct Unit {
    x: i32,
    y: i32,
}

impl Unit {
    const fn reversed(self) -> Self {
        Self { x: -self.x, y: -self.y }
    }

    /// Whether the centre of a pixel, at an offset from the pivot, is between `edge` and `edge + 1`
    /// pixels along this direction.
    ///
    /// The caller knows that it is within two pixels of there. So the low 32 bits of the products
    /// decide it, and a small chip needs no wider multiplication.
    #[inline]
    fn reaches(self, (right, down): (i32, i32), edge: i32) -> bool {
        let center = |offset: i32| offset.wrapping_mul(2).wrapping_add(1);
        let distance =
            center(right).wrapping_mul(self.x).wrapping_add(center(down).wrapping_mul(self.y));
        (distance.wrapping_sub(edge << POSITION_BITS) as u32) < PIXEL as u32
    }
}

/// Takes points of an image's stored pixels to the screen.
#[derive(Clone, Copy)]
struct Transform {
    /// The directions in which the image's x and y grow.
    x_axis: Unit,
    y_axis: Unit,
    /// The top left of the stored pixels, from the pivot.
    corner: (i64, i64),
    /// Where the pivot is on the screen.
    pivot: (i32, i32),
}

impl Transform {
    const fn new<F: Format, E, A>(
        image: &Image<'_, F, E, A>,
        x: i32,
        y: i32,
        angle: Angle,
        orientation: Orientation,
    ) -> Self {
        let (cos, sin) = angle.cos_sin();
        let mut right = Unit { x: cos, y: sin };
        let mut down = Unit { x: -sin, y: cos };
        if orientation.flip().is_horizontal() {
            right = right.reversed();
        }
        if orientation.flip().is_vertical() {
            down = down.reversed();
        }
        let (x_axis, y_axis) = if orientation.swaps_axes() { (down, right) } else { (right, down) };
        let left = image.shape.left as i64 - image.pivot.0 as i64;
        let top = image.shape.top as i64 - image.pivot.1 as i64;
        Self { x_axis, y_axis, corner: (left, top), pivot: (x, y) }
    }

    /// Where a point goes on the screen, with [`POSITION_BITS`]. It is given in half pixels from the
    /// top left of the stored pixels.
    const fn apply(&self, half_x: i64, half_y: i64) -> (i64, i64) {
        let x = 2 * self.corner.0 + half_x;
        let y = 2 * self.corner.1 + half_y;
        (
            self.pivot.0 as i64 * PIXEL + x * self.x_axis.x as i64 + y * self.y_axis.x as i64,
            self.pivot.1 as i64 * PIXEL + x * self.x_axis.y as i64 + y * self.y_axis.y as i64,
        )
    }

    /// The pixels of the screen that the rotated rect of the stored pixels reaches into.
    const fn bounds(&self, shape: Shape) -> Rect {
        let (width, height) = (shape.width as i64, shape.height as i64);
        if width == 0 || height == 0 {
            return Rect::EMPTY;
        }
        let (center_x, center_y) = self.apply(width, height);
        let reach_x = width * self.x_axis.x.abs() as i64 + height * self.y_axis.x.abs() as i64;
        let reach_y = width * self.x_axis.y.abs() as i64 + height * self.y_axis.y.abs() as i64;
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

/// The visible ones of the two pixels whose centres are on either side of a position.
#[inline]
fn neighbors(position: i64, visible: Range<i32>) -> Range<i32> {
    let first = floor(position - PIXEL / 2);
    let from = first.max(visible.start.into());
    let to = (first + 2).min(visible.end.into());
    if from < to { from as i32..to as i32 } else { 0..0 }
}

/// The sink that shades each pixel, and draws it wherever it covers the centre of one on the canvas.
struct Rotated<'a, 'b, C: Color> {
    canvas: &'a mut Canvas<'b, C>,
    visible: Edges,
    height: u16,
    transform: Transform,
    effects: Effects<C>,
}

impl<C: Color> Rotated<'_, '_, C> {
    /// Draws a run. It takes a `dyn`, so that every layout shares one copy of it.
    fn draw(&mut self, run: Run, pixel: &dyn Fn(usize) -> (C::Pixel, u8)) {
        let Transform { x_axis, y_axis, corner, pivot } = self.transform;
        let Edges { left, top, right, bottom } = self.visible;
        let step = (2 * i64::from(x_axis.x), 2 * i64::from(x_axis.y));
        let mut center = self.transform.apply(2 * run.x as i64 + 1, 2 * run.y as i64 + 1);
        // These wrap for a far pivot, which `reaches` allows.
        let first_edge = (corner.0 + run.x as i64) as i32;
        let top_edge = (corner.1 + run.y as i64) as i32;

        for along in 0..run.len {
            let columns = neighbors(center.0, left..right);
            let rows = neighbors(center.1, top..bottom);
            center = (center.0 + step.0, center.1 + step.1);
            if columns.is_empty() || rows.is_empty() {
                continue;
            }
            let (color, alpha) = self.effects.shade(pixel(along));
            if alpha == 0 {
                continue;
            }
            let left_edge = first_edge.wrapping_add(along as i32);
            for y in rows {
                for x in columns.clone() {
                    let offset = (x.wrapping_sub(pivot.0), y.wrapping_sub(pivot.1));
                    if x_axis.reaches(offset, left_edge) && y_axis.reaches(offset, top_edge) {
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
