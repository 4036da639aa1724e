//! Rows of texels that lie at even steps, which is what a target can copy from.

use core::ops::Range;

use super::texels::Texels;
use crate::encoding::LEAST_MASKED_ALPHA;
use crate::format::index::{PixelIndex, narrow, widen};
use crate::format::{Format, Pixel, plane};
use crate::support::checked::at;

/// In a format of pages, its texels and its mask are in pages.
#[derive(Clone, Copy)]
pub(crate) struct Block<'a, F: Format> {
    pub(crate) texels: Texels<'a, F>,
    /// The column of the image that each row's first texel is in.
    pub(crate) left: usize,
    /// The texels from one row, or one page, to the next. A run has 0.
    pub(crate) stride: PixelIndex,
    pub(crate) cover: Cover<'a>,
}

/// Where a block's alphas come from.
#[derive(Clone, Copy)]
pub(crate) enum Cover<'a> {
    Opaque,
    /// A texel of this value is invisible, and any other is opaque.
    Keyed(u32),
    /// A bit for each texel, which is set where it is opaque.
    Mask(Plane<'a>),
    /// A byte for each texel.
    Alphas(Plane<'a>),
    /// Each texel [holds its own](Texels::HOLD_ALPHA).
    Own,
    /// The same, but each is rounded to opaque or invisible.
    OwnRounded,
}

/// Something for each texel, in rows of its own.
#[derive(Clone, Copy)]
pub(crate) struct Plane<'a> {
    pub(crate) bytes: &'a [u8],
    pub(crate) stride: PixelIndex,
}

impl<'a, F: Format> Block<'a, F> {
    /// Where a stored pixel is among rows that are `stride` apart.
    #[inline(always)]
    pub(crate) fn index(&self, x: usize, y: usize, stride: PixelIndex) -> PixelIndex {
        widen(y) * stride + widen(x - self.left)
    }

    /// Its texels, if they are not words, and the index among those of a stored pixel.
    #[inline(always)]
    pub(crate) fn bytes_at(&self, x: usize, y: usize) -> (&'a [u8], PixelIndex) {
        (self.texels.bytes, self.texels.passed + self.index(x, y, self.stride))
    }

    /// Part of a row, if its texels are words.
    #[inline(always)]
    pub(crate) fn words(&self, columns: Range<usize>, y: usize) -> Option<&'a [Pixel<F>]> {
        let first = narrow(self.index(columns.start, y, self.stride));
        self.texels.words.get(first..)?.get(..columns.end - columns.start)
    }

    #[inline(always)]
    pub(super) fn pixel(&self, x: usize, y: usize) -> (Pixel<F>, u8) {
        let index = |stride| match F::IN_PAGES {
            // A page's byte has its first pixel in the low bit, and a field counts from the high one.
            true => plane::index_of::<F>(widen(x), widen(y), stride) ^ 7,
            false => self.index(x, y, stride),
        };
        let value = self.texels.value(index(self.stride));
        let color = self.texels.color_of(value);
        match self.cover {
            Cover::Opaque => (color, u8::MAX),
            Cover::Keyed(key) => (color, alpha_of(value != key)),
            Cover::Mask(mask) => {
                (color, alpha_of(plane::field(mask.bytes, index(mask.stride), 1) != 0))
            }
            Cover::Alphas(alphas) => {
                (color, at(alphas.bytes, narrow(self.index(x, y, alphas.stride))))
            }
            Cover::Own => self.texels.split(value),
            Cover::OwnRounded => {
                let (color, alpha) = self.texels.split(value);
                (color, alpha_of(alpha >= LEAST_MASKED_ALPHA))
            }
        }
    }
}

/// The alpha of a pixel that is either opaque or invisible.
#[inline(always)]
pub(super) fn alpha_of(is_drawn: bool) -> u8 {
    if is_drawn { u8::MAX } else { 0 }
}
