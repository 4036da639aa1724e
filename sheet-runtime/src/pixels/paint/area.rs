//! Drawing the visible rect of an image that is stored as whole rows.

use super::rows::{self, HAS_VECTORS};
use crate::pixels::word::Word;

/// A rect of an image's pixels, and where it goes in a buffer.
#[derive(Clone, Copy)]
pub(super) struct Area {
    /// The index in the buffer of the leftmost pixel that its first row covers.
    pub(super) to: usize,
    /// The step in the buffer to its next row, which wraps if the image is upside down.
    pub(super) pitch: usize,
    /// The index in the image of its first pixel.
    pub(super) from: usize,
    /// The step in the image to its next row.
    pub(super) stride: usize,
    pub(super) width: usize,
    pub(super) height: usize,
}

impl Area {
    /// Pairs each of its rows in the buffer with that in the image.
    #[inline(always)]
    pub(super) fn each_row<W>(
        &self,
        buffer: &mut [W],
        pixels: &[W],
        paint: impl Fn(&mut [W], &[W]),
    ) {
        let Self { mut to, pitch, mut from, stride, width, height } = *self;
        // The checks take turns to `return` and to `continue`, as in `rows::copy_spans`.
        for _ in 0..height {
            let Some(row) = buffer.get_mut(to..) else { return };
            let Some(source) = pixels.get(from..) else { continue };
            let Some(row) = row.get_mut(..width) else { return };
            let Some(source) = source.get(..width) else { continue };
            paint(row, source);
            to = to.wrapping_add(pitch);
            from += stride;
        }
    }

    /// It is kept out of line so that it has all of a Cortex-M0's few registers.
    #[inline(never)]
    pub(super) fn copy<W: Word>(&self, buffer: &mut [W], pixels: &[W]) {
        self.each_row(
            buffer,
            pixels,
            #[inline(always)]
            |row, source| {
                if HAS_VECTORS { rows::copy(row, source) } else { rows::copy_unrolled(row, source) }
            },
        );
    }

    /// Copies the pixels that are not `key`. It is out of line for the same reason.
    #[inline(never)]
    pub(super) fn keyed<W: Word>(&self, buffer: &mut [W], pixels: &[W], key: W) {
        self.each_row(buffer, pixels, |row, source| rows::keyed(row, source, key));
    }
}
