//! The target that draws at any angle, and at any scale.
//!
//! Each pixel of the screen shows the stored pixel that its centre falls in. The usual way to find
//! that is to walk the whole screen, which needs an image that can be read in any order. This walks
//! the screen along each piece, so that it works on compressed images too. A pixel's place in the
//! image is the same sum whichever piece asks, so none is missed and none is blended twice.

pub(crate) mod smooth;
pub(crate) mod transform;
mod walk;

use self::transform::{POSITION_BITS, Transform};
use self::walk::{Point, Way};
use crate::canvas::kernels::{HAS_VECTORS, pixels};
use crate::canvas::surface::Surface;
use crate::format::index::narrow;
use crate::format::{Color, Format};
use crate::image::block::{Block, Cover};
use crate::image::piece::{Content, Piece, Target};
use crate::image::shape::Shape;
use crate::image::texels::Texels;
use crate::image::window::{Area, Window};
use crate::support::checked::at;

pub(crate) struct Rotated<'a, 'b, C: Color> {
    surface: &'a mut Surface<'b, C>,
    /// Every point is found from this one, so that each strip of a screen rounds alike.
    origin: Point,
    /// The way on the screen that goes most directly down the image.
    down: Way,
    /// A way at right angles to that, which never goes down the image.
    along: Way,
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
        let window = Window::over(shape.area())?;
        let (x, y) = transform.center;
        let [column, column_by_x, column_by_y] = transform.columns.measure()?;
        let [row, row_by_x, row_by_y] = transform.rows.measure()?;
        let by_x = Point { x: 1, y: 0, index: 1, column: column_by_x, row: row_by_x };
        let by_y = Point { x: 0, y: 1, index: surface.pitch, column: column_by_y, row: row_by_y };
        let (places_x, places_y) = transform.places();
        let by_x = Way::new(by_x, places_x, x, surface.visible.columns());
        let by_y = Way::new(by_y, places_y, y, surface.visible.rows());
        let is_steep = row_by_x.unsigned_abs() > row_by_y.unsigned_abs();
        let (mut down, mut along) = if is_steep { (by_x, by_y) } else { (by_y, by_x) };
        down.reverse_if(down.step.row < 0);
        along.reverse_if(along.step.row > 0);
        if !down.meets(shape.area()) || !along.meets(shape.area()) {
            return None;
        }
        Some(Self { surface, origin: Point { x, y, index: 0, column, row }, down, along, window })
    }

    /// Draws any piece. It takes a `dyn`, so that every layout shares one copy of it.
    fn draw(&mut self, area: Area, pixel: &dyn Fn(usize, usize) -> (C::Pixel, u8)) {
        self.walk(area, |x, y| (x < area.width as u64).then(|| pixel(x as usize, y)));
    }

    /// Draws a run of opaque words.
    #[inline(never)]
    fn copy_run(&mut self, x: usize, y: usize, words: &[C::Pixel]) {
        self.walk(Area { x, y, width: words.len(), height: 1 }, |x, _| {
            Some((*words.get(usize::try_from(x).ok()?)?, u8::MAX))
        });
    }

    /// Draws opaque words, whose rows are `stride` apart.
    #[inline(never)]
    fn copy_rows(&mut self, area: Area, words: &[C::Pixel], stride: usize) {
        self.walk(area, |x, y| {
            (x < area.width as u64).then(|| (at(words, y * stride + x as usize), u8::MAX))
        });
    }

    /// Goes along the piece, and down each line of the screen that it meets. `pixel` counts from the
    /// top left of `area`, and is `None` for a column that is outside it.
    #[inline(always)]
    fn walk(&mut self, area: Area, pixel: impl Fn(u64, usize) -> Option<(C::Pixel, u8)>) {
        let Some((to_first_point, mut points)) = self.down.steps_within(area) else { return };
        let Some((to_first_line, lines)) = self.along.steps_within(area) else { return };
        let (down, along) = (self.down.step, self.along.step);
        let mut first = self.origin.plus(along, to_first_line).plus(down, to_first_point);
        first.index = self.surface.index(first.x, first.y);
        first.column = first.column.wrapping_sub(position(area.x));
        first.row = first.row.wrapping_sub(position(area.y));

        // The first line may meet the piece's top at any point.
        while first.row < 0 {
            first = first.plus(down, 1);
            points -= 1;
            if points == 0 {
                return;
            }
            // This keeps the loop from becoming one of vectors, which takes longer to start than to run.
            core::hint::black_box(());
        }
        let height = position(area.height);
        let last_row = height.wrapping_sub(down.row);
        let mut surface = Surface { buffer: &mut *self.surface.buffer, ..*self.surface };
        for _ in 0..lines {
            // Each other line meets it at the same point as the line before, or at the next.
            if first.row < 0 {
                first = first.plus(down, 1);
                points -= 1;
                if points == 0 {
                    return;
                }
            }
            if first.row < height {
                lay(&mut surface, first, &pixel);
            }
            // Most lines meet a run only once.
            let (mut point, mut left) = (first, points);
            while point.row < last_row && left > 1 {
                point = point.plus(down, 1);
                left -= 1;
                lay(&mut surface, point, &pixel);
            }
            first = first.plus(along, 1);
        }
    }
}

#[inline(always)]
fn lay<C: Color>(
    surface: &mut Surface<'_, C>,
    point: Point,
    pixel: &impl Fn(u64, usize) -> Option<(C::Pixel, u8)>,
) {
    // With no sign, a column that is before the piece lies far past its end.
    let (column, row) = (point.column as u64 >> POSITION_BITS, point.row >> POSITION_BITS);
    let Some(pixel) = pixel(column, row as usize) else { return };
    let index = if C::IN_PAGES { surface.index(point.x, point.y) } else { point.index };
    pixels::lay::<C, false>(surface.buffer, index, 1, |_| pixel);
}

#[inline(always)]
fn position(pixels: usize) -> i64 {
    (pixels as i64) << POSITION_BITS
}

impl<C: Color, F: Format<Color = C>> Target<F> for Rotated<'_, '_, C> {
    fn window(&self) -> &Window {
        &self.window
    }

    fn put<P: Piece<F>>(mut self, pieces: impl Iterator<Item = P> + Clone) {
        for piece in pieces {
            let area = piece.area();
            if const { HAS_VECTORS && Texels::<F>::ARE_WORDS }
                && let Content::Block(block @ Block { cover: Cover::Opaque, .. }) = piece.content()
            {
                if !P::IS_RUN {
                    self.copy_rows(area, block.texels.words, narrow(block.stride));
                } else if let Some(words) = block.words(area.columns(), area.y) {
                    self.copy_run(area.x, area.y, words);
                }
            } else {
                self.draw(area, &|x, y| piece.pixel(area.x + x, area.y + y));
            }
        }
    }
}
