//! A buffer, and the part of the screen that may be drawn in it. It is all that a sink needs of a
//! canvas.

use super::format::Color;
use super::index::PixelIndex;
use super::plane;
use crate::rect::Rect;

pub(super) struct Surface<'a, C: Color> {
    pub(super) buffer: &'a mut [C::Pixel],
    /// Pixels from one row, or one page, to the next.
    pub(super) pitch: PixelIndex,
    /// Where on the screen the buffer's first pixel is.
    pub(super) origin: (i32, i32),
    /// The part of the screen that is both in the buffer and in the canvas's clip.
    pub(super) visible: Edges,
}

impl<C: Color> Surface<'_, C> {
    /// Where a pixel of the screen is in the buffer. For one that is outside, the index wraps,
    /// so that stepping from it to a pixel inside still lands right, unless the format has pages.
    #[inline]
    pub(super) fn index(&self, x: i32, y: i32) -> PixelIndex {
        let (column, row) = self.column_and_row(x, y);
        plane::index_of::<C>(column, row, self.pitch)
    }

    /// A pixel of the screen, counted from the buffer's first. Both numbers wrap.
    #[inline(always)]
    pub(super) fn column_and_row(&self, x: i32, y: i32) -> (PixelIndex, PixelIndex) {
        let column = (x as PixelIndex).wrapping_sub(self.origin.0 as PixelIndex);
        let row = (y as PixelIndex).wrapping_sub(self.origin.1 as PixelIndex);
        (column, row)
    }
}

/// A rect whose far edges fit an `i32` too, so that clipping needs no wider arithmetic.
#[derive(Clone, Copy)]
pub(super) struct Edges {
    pub(super) left: i32,
    pub(super) top: i32,
    pub(super) right: i32,
    pub(super) bottom: i32,
}

impl Edges {
    #[inline]
    pub(super) fn of(Rect { x, y, w, h }: Rect) -> Self {
        Self {
            left: x,
            top: y,
            right: x.saturating_add_unsigned(w),
            bottom: y.saturating_add_unsigned(h),
        }
    }

    #[inline]
    pub(super) fn rect(self) -> Rect {
        Rect::new(
            self.left,
            self.top,
            self.right.abs_diff(self.left),
            self.bottom.abs_diff(self.top),
        )
    }
}
