//! What users write effects of their own with: a way to read an image, and one to blend a pixel.

use core::fmt;
use core::ops::Range;

use crate::pixels::canvas::Canvas;
use crate::pixels::decode::decode;
use crate::pixels::encoding::{Alpha, Encoding};
use crate::pixels::format::{Color, Format};
use crate::pixels::image::Image;
use crate::pixels::plane::composite;
use crate::pixels::run::Run;
use crate::pixels::shape::Shape;
use crate::pixels::sink::Sink;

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
        decode(self, &mut Visitor { shape: self.shape, visit });
    }
}

impl<C: Color> Canvas<'_, C> {
    /// Lays `color` over the pixel at (`x`, `y`), if that is inside the clip, as drawing does.
    ///
    /// An `alpha` of 0 leaves the pixel, and 255 replaces it. Any alpha in `color` is ignored.
    #[inline]
    pub fn blend_pixel(&mut self, x: i32, y: i32, color: C::Pixel, alpha: u8) {
        if let Some(under) = self.pixel(x, y) {
            let (color, _) = C::split_alpha(color);
            self.set_pixel(x, y, composite::<C>(under, (color, alpha)));
        }
    }
}

/// The sink that hands runs to a user's function.
struct Visitor<Visit> {
    shape: Shape,
    visit: Visit,
}

impl<Visit> Visitor<Visit> {
    fn hand_over<C: Color>(&mut self, run: Run, pixel: &dyn Fn(usize) -> (C::Pixel, u8))
    where
        Visit: FnMut(PixelRun<'_, C>),
    {
        if run.len > 0 {
            let x = i32::from(self.shape.left) + run.x as i32;
            let y = i32::from(self.shape.top) + run.y as i32;
            (self.visit)(PixelRun { x, y, len: run.len, pixel });
        }
    }
}

impl<C: Color, Visit: FnMut(PixelRun<'_, C>)> Sink<C> for Visitor<Visit> {
    const CLIPS: bool = false;

    fn rows(&self) -> Range<usize> {
        0..self.shape.height.into()
    }

    fn solid(&mut self, run: Run, pixel: impl Fn(usize) -> C::Pixel) {
        self.hand_over::<C>(run, &|along| (pixel(along), u8::MAX));
    }

    fn soft(&mut self, run: Run, pixel: impl Fn(usize) -> (C::Pixel, u8)) {
        // Each stretch of visible pixels goes as a run of its own, and the pixel after it is skipped.
        let mut start = 0;
        while start < run.len {
            let len = (start..run.len).take_while(|&along| pixel(along).1 != 0).count();
            let stretch = Run { x: run.x + start, y: run.y, len };
            self.hand_over::<C>(stretch, &|along| pixel(start + along));
            start = (start + len).saturating_add(1);
        }
    }
}
