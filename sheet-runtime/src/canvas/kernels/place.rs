//! Where an image's pixels go in a buffer.

use crate::format::index::{PixelIndex, widen};
use crate::format::{Color, plane};

#[derive(Clone, Copy)]
pub(crate) struct Place {
    /// The buffer's column and row for the image's first pixel. They wrap if it is outside.
    pub(crate) column: PixelIndex,
    pub(crate) row: PixelIndex,
    pub(crate) pitch: PixelIndex,
    pub(crate) is_upside_down: bool,
}

impl Place {
    /// The step in the buffer to the image's next row, which wraps if it is upside down.
    #[inline(always)]
    pub(crate) fn step(self) -> PixelIndex {
        if self.is_upside_down { self.pitch.wrapping_neg() } else { self.pitch }
    }

    /// The index in the buffer of the leftmost of `width` visible pixels from (`x`, `y`).
    #[inline(always)]
    pub(crate) fn start<C: Color, const MIRRORED: bool>(
        self,
        x: usize,
        y: usize,
        width: usize,
    ) -> PixelIndex {
        let right = if MIRRORED { widen(1).wrapping_sub(widen(x + width)) } else { widen(x) };
        if C::IN_PAGES {
            let down = if self.is_upside_down { widen(y).wrapping_neg() } else { widen(y) };
            let (column, row) = (self.column.wrapping_add(right), self.row.wrapping_add(down));
            return plane::index_of::<C>(column, row, self.pitch);
        }
        let first = plane::index_of::<C>(self.column, self.row, self.pitch);
        first.wrapping_add(widen(y).wrapping_mul(self.step())).wrapping_add(right)
    }
}

/// A rect of whole words, in a buffer and in an image.
#[derive(Clone, Copy)]
pub(crate) struct Rows {
    /// The index in the buffer of its first row, and the step to the next, which may wrap.
    pub(crate) to: usize,
    pub(crate) pitch: usize,
    /// The same in the image.
    pub(crate) from: usize,
    pub(crate) stride: usize,
    pub(crate) width: usize,
    pub(crate) height: usize,
}

impl Rows {
    /// Pairs each of its rows in the buffer with that in the image.
    #[inline(always)]
    pub(crate) fn each<W>(&self, buffer: &mut [W], pixels: &[W], paint: impl Fn(&mut [W], &[W])) {
        let Self { mut to, pitch, mut from, stride, width, height } = *self;
        // The checks take turns to `return` and to `continue`. The compiler merges neighbours that
        // leave the same way into one test, which takes a Cortex-M0 more instructions than two.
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
}
