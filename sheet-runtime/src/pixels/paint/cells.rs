//! Drawing a row of a map's upright tiles with no decoder and no sink.
//!
//! A strip shows so few rows of a tile that setting those up would cost more than copying them. So
//! the row is clipped once for all its tiles. It is only for formats whose texels are whole words.

use core::ops::Range;

use super::area::Area;
use super::{rows, whole_cells};
use crate::pixels::cast;
use crate::pixels::decode::spans;
use crate::pixels::encoding::{Alpha, Encoding};
use crate::pixels::format::{Color, Format};
use crate::pixels::image::Image;
use crate::pixels::index::narrow;
use crate::pixels::layout::Layout;
use crate::pixels::surface::Surface;
use crate::pixels::word::Word;
use crate::rect::Rect;

/// What a surface shows of a row of cells.
///
/// The *reach* of a cell is the rect that holds every tile that its layer can show there.
pub(in crate::pixels) struct CellRow {
    /// Where on the screen the top of the reach is.
    top: i32,
    /// The visible rows of pixels, counted from there.
    rows: Range<usize>,
    /// Where the first of those has column 0 of the screen. It wraps if that is outside.
    start: usize,
    /// Where on the screen a tile may start, for the clip to cut neither of its sides.
    uncut: Range<i32>,
    /// The pixels in a cell if the reach has a cell's size, and else more than any tile has.
    whole_len: usize,
}

impl CellRow {
    /// Whether the places in a reach can be counted even on a 16-bit target.
    #[inline(always)]
    pub(in crate::pixels) fn suits(reach: Rect) -> bool {
        reach.w <= u16::MAX.into() && reach.h <= u16::MAX.into()
    }

    /// Returns `None` if the cells that start at `cell_top` can show nothing.
    #[inline(always)]
    pub(in crate::pixels) fn new<C: Color>(
        surface: &Surface<'_, C>,
        cell_top: i32,
        (width, height): (i32, i32),
        reach: Rect,
    ) -> Option<Self> {
        let visible = surface.visible;
        let top = cell_top.wrapping_add(reach.y);
        let first = top.max(visible.top);
        let end = top.saturating_add_unsigned(reach.h).min(visible.bottom);
        let is_cell = reach.w == width as u32 && reach.h == height as u32;
        let cell_len = (width as usize).saturating_mul(height as usize);
        (first < end).then(|| Self {
            top,
            rows: (first - top) as usize..(end - top) as usize,
            start: narrow(surface.index(0, first)),
            uncut: visible.left..visible.right.saturating_sub(reach.w as i32 - 1),
            whole_len: if is_cell { cell_len } else { usize::MAX },
        })
    }

    /// Draws an image if it is opaque and covers the reach, and tells whether it did. Its box is at
    /// `left`, and `width` is a cell's.
    #[inline(always)]
    pub(in crate::pixels) fn try_whole<F: Format, E: Encoding, A: Alpha>(
        &self,
        surface: &mut Surface<'_, F::Color>,
        image: &Image<'_, F, E, A>,
        left: i32,
        width: usize,
    ) -> bool {
        let pixels = cast::words(image.data);
        // An image lies within the reach, so its shape need not be looked up to tell this.
        let is_whole = image.layout == Layout::Opaque && pixels.len() == self.whole_len;
        if !is_whole || !self.uncut.contains(&left) {
            return false;
        }
        let start = self.start.wrapping_add(left as usize);
        let Some(buffer) = surface.buffer.get_mut(start..) else { return true };
        let Some(pixels) = pixels.get(self.rows.start * width..self.rows.end * width) else {
            return true;
        };
        whole_cells::try_copy(buffer, narrow(surface.pitch), pixels, width)
    }

    /// Draws an image if its pixels need only be copied, and tells whether it did. Its box is at
    /// (`left`, `top`).
    #[inline(always)]
    pub(in crate::pixels) fn try_part<F: Format, E: Encoding, A: Alpha>(
        &self,
        surface: &mut Surface<'_, F::Color>,
        image: &Image<'_, F, E, A>,
        left: i32,
        top: i32,
    ) -> bool {
        if !self.uncut.contains(&left) {
            return false;
        }
        let shape = image.shape;
        let top = (top.wrapping_sub(self.top) as usize).wrapping_add(shape.top.into());
        let first_row = top.max(self.rows.start);
        let end_row = top.wrapping_add(shape.height.into()).min(self.rows.end);
        if first_row >= end_row {
            return true;
        }
        let skipped = first_row - top;
        let pitch = narrow(surface.pitch);
        let to = self
            .start
            .wrapping_add((first_row - self.rows.start).wrapping_mul(pitch))
            .wrapping_add(left as usize)
            .wrapping_add(shape.left.into());
        let width = usize::from(shape.width);
        let pixels = cast::words(image.data);
        let area = || Area {
            to,
            pitch,
            from: skipped * width,
            stride: width,
            width,
            height: end_row - first_row,
        };
        if image.layout == Layout::Keyed {
            area().keyed(surface.buffer, pixels, Word::truncate(image.key));
        } else if image.layout == Layout::Opaque {
            area().copy(surface.buffer, pixels);
        } else if E::HAS_SPANS && !A::BLENDS && image.layout == Layout::Spans {
            let Some(mut spans) = spans::of(image.data) else { return true };
            let Some(pixels) = pixels.get(spans.skip_to_row(skipped)..) else { return true };
            let first = to.wrapping_sub(skipped.wrapping_mul(pitch));
            let place = rows::Place { first, pitch, end: end_row - top };
            rows::copy_spans(surface.buffer, place, spans, pixels);
        } else {
            return false;
        }
        true
    }
}
