//! Reading an image, for an effect of the user's own.

use core::fmt;

use crate::encoding::{Alpha, Encoding};
use crate::format::{Color, Format};
use crate::image::piece::{Piece, Source, Target};
use crate::image::shape::Shape;
use crate::image::stretches::{Stretch, Stretches};
use crate::image::value::Image;
use crate::image::window::Window;

/// Visible pixels that lie side by side in a row of an image. See [`Image::for_each_run`].
#[derive(Clone, Copy)]
pub struct PixelRun<'a, C: Color> {
    x: i32,
    y: i32,
    len: usize,
    pixel: &'a dyn Fn(usize) -> (C::Pixel, u8),
}

impl<'a, C: Color> PixelRun<'a, C> {
    /// Returns the column of its first pixel, in the untrimmed box.
    #[must_use]
    pub const fn x(&self) -> i32 {
        self.x
    }

    /// Returns its row, in the untrimmed box.
    #[must_use]
    pub const fn y(&self) -> i32 {
        self.y
    }

    /// Returns the number of its pixels, which is never 0.
    #[must_use]
    pub const fn width(&self) -> u32 {
        self.len as u32
    }

    /// Returns each pixel's colour and its alpha, from left to right. The alpha is never 0.
    pub fn pixels(
        &self,
    ) -> impl ExactSizeIterator<Item = (C::Pixel, u8)> + DoubleEndedIterator + use<'a, C> {
        (0..self.len).map(self.pixel)
    }
}

impl<C: Color> fmt::Debug for PixelRun<'_, C> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter
            .debug_struct("PixelRun")
            .field("x", &self.x)
            .field("y", &self.y)
            .field("width", &self.len)
            .finish_non_exhaustive()
    }
}

impl<F: Format, E: Encoding, A: Alpha> Image<'_, F, E, A> {
    /// Calls `visit` with runs of pixels, decoded as they are read.
    ///
    /// Every visible pixel is in exactly one run, and no invisible pixel is in any. The order of
    /// the runs, and where one ends and the next begins, depend on the encoding.
    ///
    /// ```
    /// sheet_runtime::include_sheet!("assets/atlas.xml", pixels = rgb565, encoding = smallest);
    ///
    /// let mut buffer = [0u16; 32 * 16];
    /// let mut canvas = sheet_runtime::Canvas::<atlas::Color>::new(&mut buffer, 32);
    /// // The ship leans to the right.
    /// atlas::Sprite::Ship.image().for_each_run(|run| {
    ///     let left = run.x() + (15 - run.y()) / 2;
    ///     for (x, (color, alpha)) in (left..).zip(run.pixels()) {
    ///         canvas.blend_pixel(x, run.y(), color, alpha);
    ///     }
    /// });
    /// ```
    pub fn for_each_run(&self, visit: impl FnMut(PixelRun<'_, F::Color>)) {
        if let Some(window) = Window::over(self.shape.area()) {
            self.put_on(Visitor { shape: self.shape, window, visit });
        }
    }
}

/// The target that hands runs to a user's function.
struct Visitor<Visit> {
    shape: Shape,
    window: Window,
    visit: Visit,
}

impl<F: Format, Visit: FnMut(PixelRun<'_, F::Color>)> Target<F> for Visitor<Visit> {
    fn window(&self) -> &Window {
        &self.window
    }

    fn put<P: Piece<F>>(mut self, pieces: impl Iterator<Item = P> + Clone) {
        for Stretch { piece, columns, y } in Stretches::new(pieces, &self.window, 1) {
            (self.visit)(PixelRun {
                x: i32::from(self.shape.left) + columns.start as i32,
                y: i32::from(self.shape.top) + y as i32,
                len: columns.len(),
                pixel: &|along| piece.pixel(columns.start + along, y),
            });
        }
    }
}
