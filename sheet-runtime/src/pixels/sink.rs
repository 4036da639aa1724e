//! What a decoder hands its pixels to.

use core::ops::Range;

use super::format::Color;
use crate::tables::range;

/// A horizontal run of pixels, measured from the top left of an image's stored pixels.
#[derive(Clone, Copy)]
pub(crate) struct Run {
    pub(crate) x: usize,
    pub(crate) y: usize,
    pub(crate) len: usize,
}

/// Takes runs that don't overlap, and clips them. All but `rows`, `solid` and `soft` are the
/// common cases, which a sink may do faster.
pub(crate) trait Sink<C: Color> {
    /// Whether [`rows`](Self::rows) can be fewer than the image has.
    const CLIPS: bool = true;

    /// The only rows that it takes.
    fn rows(&self) -> Range<usize>;

    /// Takes opaque pixels, by their position in the run.
    fn solid(&mut self, run: Run, pixel: impl Fn(usize) -> C::Pixel);

    /// Takes pixels that each have an alpha.
    fn soft(&mut self, run: Run, pixel: impl Fn(usize) -> (C::Pixel, u8));

    #[inline]
    fn fill(&mut self, run: Run, color: C::Pixel) {
        self.solid(run, |_| color);
    }

    #[inline]
    fn copy(&mut self, x: usize, y: usize, pixels: &[C::Pixel]) {
        self.solid(Run { x, y, len: pixels.len() }, |along| at(pixels, along));
    }

    /// Takes the whole image, as opaque spans and their pixels. Returns whether it did.
    #[inline]
    fn spans(&mut self, _spans: &[u16], _pixels: &[C::Pixel], _width: usize) -> bool {
        false
    }

    /// Takes 32-bit pixels that each hold their alpha.
    #[inline]
    fn blend(&mut self, x: usize, y: usize, pixels: &[C::Pixel]) {
        self.soft(Run { x, y, len: pixels.len() }, |along| C::split_alpha(at(pixels, along)));
    }

    /// Takes the whole image, in which `key` is transparent.
    #[inline]
    fn keyed(&mut self, pixels: &[C::Pixel], width: usize, key: C::Pixel) {
        each_pixel(self, pixels, width, |pixel| (pixel, if pixel == key { 0 } else { u8::MAX }));
    }

    /// Takes the whole image, in which each 32-bit pixel has its own alpha.
    #[inline]
    fn blended(&mut self, pixels: &[C::Pixel], width: usize) {
        each_pixel(self, pixels, width, C::split_alpha);
    }

    /// Takes a row of 1-bit pixels and its mask, where none means opaque. Returns whether it did.
    #[inline]
    fn bits(&mut self, _run: Run, _pixels: &[u8], _mask: Option<&[u8]>) -> bool {
        false
    }
}

#[inline]
pub(crate) fn each_pixel<C: Color>(
    sink: &mut (impl Sink<C> + ?Sized),
    pixels: &[C::Pixel],
    width: usize,
    split: impl Fn(C::Pixel) -> (C::Pixel, u8),
) {
    for y in sink.rows() {
        let row = range(pixels, y * width, width);
        sink.soft(Run { x: 0, y, len: row.len() }, |x| split(at(row, x)));
    }
}

#[inline(always)]
pub(crate) fn at<T: Copy + Default>(items: &[T], index: usize) -> T {
    items.get(index).copied().unwrap_or_default()
}
