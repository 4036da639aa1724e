//! What a decoder hands its pixels to.

use core::ops::Range;

use super::format::Color;
use super::lent::Lent;
use super::run::Run;
use super::spans::Spans;
use crate::checked::{at, range};

/// Takes runs that don't overlap, and clips them.
///
/// A sink needs only `rows`, `solid` and `soft`. The other methods are common cases of those, which
/// it may do faster. So an effect can be a sink that changes what passes through to another.
pub(crate) trait Sink<C: Color> {
    /// Whether a run can be cut at a side, or a span lie outside [`rows`](Self::rows). A decoder
    /// that goes a row at a time keeps to those rows either way.
    const CLIPS: bool = true;

    /// The rows that it takes. A decoder must hand it no others.
    fn rows(&self) -> Range<usize>;

    /// Takes opaque pixels. `pixel` gives each by its position in the run.
    fn solid(&mut self, run: Run, pixel: impl Fn(usize) -> C::Pixel);

    /// Takes pixels that each have an alpha.
    fn soft(&mut self, run: Run, pixel: impl Fn(usize) -> (C::Pixel, u8));

    /// Takes a run of one opaque colour.
    #[inline]
    fn fill(&mut self, run: Run, color: C::Pixel) {
        self.solid(run, |_| color);
    }

    /// Takes a run of opaque pixels that starts at (`x`, `y`).
    #[inline]
    fn copy(&mut self, x: usize, y: usize, pixels: &[C::Pixel]) {
        self.solid(Run { x, y, len: pixels.len() }, |along| at(pixels, along));
    }

    /// Takes a run of 32-bit pixels that each hold their alpha.
    #[inline]
    fn blend(&mut self, x: usize, y: usize, pixels: &[C::Pixel]) {
        self.soft(Run { x, y, len: pixels.len() }, |along| C::split_alpha(at(pixels, along)));
    }

    /// Takes the whole image, as opaque rows.
    #[inline]
    fn opaque_image(&mut self, pixels: &[C::Pixel], width: usize) {
        copy_image(self, pixels, width);
    }

    /// Takes the whole image, as rows in which `key` is transparent.
    #[inline]
    fn keyed_image(&mut self, pixels: &[C::Pixel], width: usize, key: C::Pixel) {
        soft_image(self, pixels, width, |pixel| (pixel, alpha_of(pixel != key)));
    }

    /// Takes the whole image, as rows of 32-bit pixels that each hold their alpha.
    #[inline]
    fn blended_image(&mut self, pixels: &[C::Pixel], width: usize) {
        soft_image(self, pixels, width, C::split_alpha);
    }

    /// Is offered the whole image, as opaque spans and their pixels. Returns whether it took them.
    #[inline]
    fn try_spans(&mut self, _spans: Spans<'_>, _pixels: &[C::Pixel], _width: usize) -> bool {
        false
    }

    /// Is offered a run of pixels whose alphas are stored apart. Both slices start with the run,
    /// and may go on past it. Returns whether it took them.
    #[inline]
    fn try_blend_apart(&mut self, _run: Run, _pixels: &[C::Pixel], _alphas: &[u8]) -> bool {
        false
    }

    /// Is asked to lend `paint` the buffer's pixels under the visible part of a run, with the
    /// position in the run of the first. Returns whether the run is dealt with.
    #[inline]
    fn try_in_place(&mut self, _run: Run, _paint: impl FnOnce(Lent<'_, C::Pixel>, usize)) -> bool {
        false
    }

    /// Is offered a run of pixels that share bytes, from number `first` of `pixels`. They are opaque,
    /// unless they have one bit each and a mask. Returns whether it took them.
    #[inline]
    fn try_bits(&mut self, _run: Run, _pixels: &[u8], _first: usize, _mask: Option<&[u8]>) -> bool {
        false
    }

    /// Is offered the whole image and its mask, as pages of `width` bytes. Returns whether it took
    /// them.
    #[inline]
    fn try_pages(&mut self, _pixels: &[u8], _mask: Option<&[u8]>, _width: usize) -> bool {
        false
    }
}

/// Hands a whole image to [`Sink::copy`], a row at a time.
#[inline]
fn copy_image<C: Color>(sink: &mut (impl Sink<C> + ?Sized), pixels: &[C::Pixel], width: usize) {
    for y in sink.rows() {
        sink.copy(0, y, range(pixels, y * width, width));
    }
}

/// Hands a whole image to [`Sink::soft`], a row at a time. `split` gives a pixel's colour and alpha.
#[inline]
pub(super) fn soft_image<C: Color>(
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

/// The alpha of a pixel that is either opaque or invisible.
#[inline(always)]
pub(super) fn alpha_of(is_drawn: bool) -> u8 {
    if is_drawn { u8::MAX } else { 0 }
}
