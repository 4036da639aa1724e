//! The pixels of a buffer that a sink lends to a decoder, to be painted in place.

use super::fill::fill_in_blocks;
use super::word::Word;

/// Part of a row of a buffer. A run covers it from left to right, or else from right to left.
pub(crate) struct Lent<'a, W> {
    pixels: &'a mut [W],
    is_mirrored: bool,
}

impl<'a, W: Word> Lent<'a, W> {
    #[inline(always)]
    pub(super) fn new(pixels: &'a mut [W], is_mirrored: bool) -> Self {
        Self { pixels, is_mirrored }
    }

    #[inline(always)]
    pub(super) fn len(&self) -> usize {
        self.pixels.len()
    }

    /// Splits off the `len` pixels that the run covers first, if there are so many.
    #[inline(always)]
    pub(super) fn take(&mut self, len: usize) -> Option<Self> {
        let left = self.len().checked_sub(len)?;
        let pixels = if self.is_mirrored {
            self.pixels.split_off_mut(left..)?
        } else {
            self.pixels.split_off_mut(..len)?
        };
        Some(Self { pixels, is_mirrored: self.is_mirrored })
    }

    #[inline(always)]
    pub(super) fn fill(self, color: W) {
        fill_in_blocks(self.pixels, color);
    }

    /// Replaces each pixel with `change(position in the run, old pixel)`.
    #[inline(always)]
    pub(super) fn update(self, change: impl Fn(usize, W) -> W) {
        let len = self.len();
        for (place, pixel) in self.pixels.iter_mut().enumerate() {
            *pixel = change(if self.is_mirrored { len - 1 - place } else { place }, *pixel);
        }
    }

    /// Calls `paint` with each `len` pixels in the run's order, and with the next of `bytes`.
    #[inline(always)]
    pub(super) fn zip_chunks(self, len: usize, bytes: &[u8], paint: impl Fn(Lent<'_, W>, u8)) {
        if self.is_mirrored {
            for (pixels, &byte) in self.pixels.rchunks_exact_mut(len).zip(bytes) {
                paint(Lent::new(pixels, true), byte);
            }
        } else {
            for (pixels, &byte) in self.pixels.chunks_exact_mut(len).zip(bytes) {
                paint(Lent::new(pixels, false), byte);
            }
        }
    }
}
