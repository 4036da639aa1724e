//! A buffer, and the part of the screen that may be drawn in it. It is all that a target needs of a
//! canvas.

use core::ops::Range;

use super::kernels::place::Place;
use super::kernels::{fill, pages, pixels};
use crate::format::index::{PixelIndex, narrow};
use crate::format::{Color, plane};
use crate::geometry::rect::Rect;
use crate::support::checked::range_mut;

pub(crate) struct Surface<'a, C: Color> {
    pub(crate) buffer: &'a mut [C::Pixel],
    /// Pixels from one row, or one page, to the next.
    pub(crate) pitch: PixelIndex,
    /// Where on the screen the buffer's first pixel is.
    pub(crate) origin: (i32, i32),
    /// The part of the screen that is both in the buffer and in the canvas's clip.
    pub(crate) visible: Edges,
}

impl<C: Color> Surface<'_, C> {
    /// Where a pixel of the screen is in the buffer. For one that is outside, the index wraps,
    /// so that stepping from it to a pixel inside still lands right, unless the format has pages.
    #[inline]
    pub(crate) fn index(&self, x: i32, y: i32) -> PixelIndex {
        let Place { column, row, pitch, .. } = self.place(x, y);
        plane::index_of::<C>(column, row, pitch)
    }

    /// The place of an upright image whose first pixel is at (`x`, `y`).
    #[inline(always)]
    pub(super) fn place(&self, x: i32, y: i32) -> Place {
        let column = (x as PixelIndex).wrapping_sub(self.origin.0 as PixelIndex);
        let row = (y as PixelIndex).wrapping_sub(self.origin.1 as PixelIndex);
        Place { column, row, pitch: self.pitch, is_upside_down: false }
    }

    /// Visible `columns` of row `y`, in a format of whole words.
    #[inline(always)]
    pub(super) fn row(&mut self, columns: Range<i32>, y: i32) -> &mut [C::Pixel] {
        let start = narrow(self.index(columns.start, y));
        range_mut(self.buffer, start, columns.end.wrapping_sub(columns.start) as usize)
    }

    /// Lays one colour, with its alpha, over a visible rect.
    #[inline(always)]
    pub(super) fn lay(&mut self, columns: Range<i32>, rows: Range<i32>, pixel: (C::Pixel, u8)) {
        let width = columns.end.wrapping_sub(columns.start) as usize;
        if C::IN_PAGES && pixel.1 == u8::MAX {
            let place = self.place(columns.start, rows.start);
            let height = rows.end.abs_diff(rows.start) as PixelIndex;
            return pages::fill::<C>(self.buffer, place, (width, height), pixel.0);
        }
        for y in rows {
            let start = self.index(columns.start, y);
            match pixel {
                (color, u8::MAX) => fill::run::<C>(self.buffer, start, width, color),
                _ => pixels::lay::<C, false>(self.buffer, start, width, |_| pixel),
            }
        }
    }

    /// Lays a colour, with its alpha, over a visible pixel.
    #[inline(always)]
    pub(super) fn lay_pixel(&mut self, x: i32, y: i32, pixel: (C::Pixel, u8)) {
        let index = self.index(x, y);
        pixels::lay::<C, false>(self.buffer, index, 1, |_| pixel);
    }
}

/// A rect whose far edges fit an `i32` too, so that clipping needs no wider arithmetic.
#[derive(Clone, Copy)]
pub(crate) struct Edges {
    pub(crate) left: i32,
    pub(crate) top: i32,
    pub(crate) right: i32,
    pub(crate) bottom: i32,
}

impl Edges {
    #[inline]
    pub(crate) fn of(Rect { x, y, w, h }: Rect) -> Self {
        Self {
            left: x,
            top: y,
            right: x.saturating_add_unsigned(w),
            bottom: y.saturating_add_unsigned(h),
        }
    }

    #[inline(always)]
    pub(crate) fn columns(self) -> Range<i32> {
        self.left..self.right
    }

    #[inline(always)]
    pub(crate) fn rows(self) -> Range<i32> {
        self.top..self.bottom
    }

    #[inline]
    pub(crate) fn rect(self) -> Rect {
        Rect::new(
            self.left,
            self.top,
            self.right.abs_diff(self.left),
            self.bottom.abs_diff(self.top),
        )
    }
}
