//! The target that draws at any angle, and at any scale.
//!
//! Each pixel of the screen shows the stored pixel that its centre falls in. The usual way to find
//! that is to walk the whole screen, which needs an image that can be read in any order. This walks
//! the screen along each piece, so that it works on compressed images too. A pixel's place in the
//! image is the same sum whichever piece asks, so none is missed and none is blended twice.

pub(crate) mod smooth;
pub(crate) mod transform;

use core::ops::Range;

use self::transform::{POSITION_BITS, Transform};
use crate::canvas::surface::Surface;
use crate::format::{Color, Format};
use crate::geometry::rect::Rect;
use crate::image::piece::{Piece, Target};
use crate::image::shape::Shape;
use crate::image::window::{Area, Window};

/// A pixel of the screen, and where its centre is in the image. It is also a step between two.
#[derive(Clone, Copy)]
struct Point {
    x: i32,
    y: i32,
    /// In stored pixels, with [`POSITION_BITS`].
    column: i64,
    row: i64,
}

impl Point {
    #[inline(always)]
    fn plus(self, step: Self, count: i32) -> Self {
        Self {
            x: self.x.wrapping_add(step.x.wrapping_mul(count)),
            y: self.y.wrapping_add(step.y.wrapping_mul(count)),
            column: self.column.wrapping_add(step.column.wrapping_mul(count.into())),
            row: self.row.wrapping_add(step.row.wrapping_mul(count.into())),
        }
    }

    fn reversed_if(self, is_reversed: bool) -> Self {
        if is_reversed { self.plus(self, -2) } else { self }
    }

    /// For a step: the steps from `origin` to where it enters `rect`, and the steps within that.
    fn through(self, origin: Self, rect: Rect) -> (i32, u32) {
        let (near, len) = match self.x {
            0 => (rect.y.wrapping_sub(origin.y), rect.h),
            _ => (rect.x.wrapping_sub(origin.x), rect.w),
        };
        let is_forwards = self.x + self.y > 0;
        (if is_forwards { near } else { 1i32.wrapping_sub(near).wrapping_sub_unsigned(len) }, len)
    }
}

pub(crate) struct Rotated<'a, 'b, C: Color> {
    surface: &'a mut Surface<'b, C>,
    transform: Transform,
    /// What the surface shows of the image's bounds.
    visible: Rect,
    /// Every point is found from this one, so that each strip of a screen rounds alike.
    origin: Point,
    /// The step on the screen that goes most directly down the image.
    down: Point,
    /// A step at right angles to that, which never goes down the image.
    along: Point,
    window: Window,
}

impl<'a, 'b, C: Color> Rotated<'a, 'b, C> {
    /// Returns `None` if none of the image is visible.
    #[inline]
    pub(crate) fn new(
        surface: &'a mut Surface<'b, C>,
        shape: &Shape,
        transform: Transform,
    ) -> Option<Self> {
        let visible = surface.visible.rect().intersection(transform.bounds(shape.area()))?;
        let (x, y) = transform.center;
        let [column, column_by_x, column_by_y] = transform.columns.measure()?;
        let [row, row_by_x, row_by_y] = transform.rows.measure()?;
        let by_x = Point { x: 1, y: 0, column: column_by_x, row: row_by_x };
        let by_y = Point { x: 0, y: 1, column: column_by_y, row: row_by_y };
        let is_steep = row_by_x.unsigned_abs() > row_by_y.unsigned_abs();
        let (down, along) = if is_steep { (by_x, by_y) } else { (by_y, by_x) };
        Some(Self {
            surface,
            transform,
            visible,
            origin: Point { x, y, column, row },
            down: down.reversed_if(down.row < 0),
            along: along.reversed_if(along.row > 0),
            window: Window::over(shape.area())?,
        })
    }

    /// Draws a piece. It takes a `dyn`, so that every layout shares one copy of it.
    fn draw(&mut self, area: Area, pixel: &dyn Fn(usize, usize) -> (C::Pixel, u8)) {
        let Some(rect) = self.visible.intersection(self.transform.bounds(area)) else { return };
        let (columns, rows) = (positions(area.columns()), positions(area.rows()));
        let (to_first_line, lines) = self.along.through(self.origin, rect);
        let (to_first_point, mut points) = self.down.through(self.origin, rect);
        let mut first = self.origin.plus(self.along, to_first_line).plus(self.down, to_first_point);
        for _ in 0..lines {
            // Each line meets the piece's top no sooner than the line before it did.
            while points > 0 && first.row < rows.start {
                first = first.plus(self.down, 1);
                points -= 1;
            }
            let mut point = first;
            for _ in 0..points {
                if !rows.contains(&point.row) {
                    break;
                }
                if columns.contains(&point.column) {
                    let stored = |position: i64| (position >> POSITION_BITS) as usize;
                    let pixel = pixel(stored(point.column), stored(point.row));
                    self.surface.lay_pixel(point.x, point.y, pixel);
                }
                point = point.plus(self.down, 1);
            }
            first = first.plus(self.along, 1);
        }
    }
}

fn positions(pixels: Range<usize>) -> Range<i64> {
    (pixels.start as i64) << POSITION_BITS..(pixels.end as i64) << POSITION_BITS
}

impl<C: Color, F: Format<Color = C>> Target<F> for Rotated<'_, '_, C> {
    fn window(&self) -> &Window {
        &self.window
    }

    fn put<P: Piece<F>>(mut self, pieces: impl Iterator<Item = P> + Clone) {
        for piece in pieces {
            self.draw(piece.area(), &|x, y| piece.pixel(x, y));
        }
    }
}
