//! A frame that is stretched over a rect, and keeps the size of its borders.

use core::iter::FusedIterator;
use core::ops::Range;

use super::frame::Frame;
use super::quad::Quad;
use crate::geometry::borders::{Part, share_out};
use crate::geometry::rect::{Insets, Rect, saturate};

impl Frame {
    /// Returns up to nine quads that stretch it over `dest`, and keep the size of its
    /// [borders](Self::nine_slice).
    ///
    /// They cover the pixels that [`Canvas::draw_nine_slice`](crate::Canvas::draw_nine_slice) does.
    /// With no borders, all of it stretches. Where `dest` is too small for them, they shrink. Trim,
    /// rotation and the atlas's flip are undone, and a part that has no pixels is left out.
    ///
    /// ```
    /// use sheet_runtime::{Frame, Insets, Rect};
    ///
    /// let panel = Frame::from_rect(Rect::new(32, 0, 12, 12)).with_nine_slice(Insets::new(4, 4, 4, 4));
    /// let middle = panel.nine_slice_quads(Rect::new(0, 0, 100, 40)).nth(4).unwrap();
    /// assert_eq!(middle.source, Rect::new(36, 4, 4, 4));
    /// assert_eq!(middle.dest, Rect::new(4, 4, 92, 32));
    /// ```
    pub const fn nine_slice_quads(&self, dest: Rect) -> NineSliceQuads {
        NineSliceQuads { frame: *self, dest, cells: 0..9 }
    }
}

/// The iterator of [`Frame::nine_slice_quads`]. It goes row by row, from the top left.
#[derive(Clone, Debug)]
#[must_use = "iterators are lazy"]
pub struct NineSliceQuads {
    frame: Frame,
    dest: Rect,
    cells: Range<usize>,
}

impl NineSliceQuads {
    fn quad(&self, cell: usize) -> Option<Quad> {
        let Insets { left, top, right, bottom } = self.frame.nine_slice.unwrap_or_default();
        let (width, height) = self.frame.size;
        let column = Band::new(cell % 3, width, (left, right), self.dest.x, self.dest.w);
        let row = Band::new(cell / 3, height, (top, bottom), self.dest.y, self.dest.h);
        let area = Rect::from_edges(column.start, row.start, column.end(), row.end());

        let quad = self.frame.part(area)?;
        let left = column.on_screen(quad.dest.x.into());
        let top = row.on_screen(quad.dest.y.into());
        let right = column.on_screen(quad.dest.right());
        let bottom = row.on_screen(quad.dest.bottom());
        let dest = Rect::from_edges(left, top, right, bottom);
        // A rect can't start past the end of `i32`, and no screen reaches there.
        let is_in_reach = left == saturate(left).into() && top == saturate(top).into();
        (is_in_reach && !dest.is_empty()).then_some(Quad { dest, ..quad })
    }
}

impl Iterator for NineSliceQuads {
    type Item = Quad;

    fn next(&mut self) -> Option<Quad> {
        loop {
            let cell = self.cells.next()?;
            if let Some(quad) = self.quad(cell) {
                return Some(quad);
            }
        }
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (0, Some(self.cells.len()))
    }
}

impl FusedIterator for NineSliceQuads {}

/// One of the three columns or the three rows.
struct Band {
    /// Where it starts in the untrimmed box.
    start: i64,
    /// Where it starts on the screen.
    dest_start: i64,
    part: Part,
}

impl Band {
    /// The band at `index`, of a box of `size` that becomes `len` pixels from `dest_start`.
    fn new(index: usize, size: u32, borders: (u32, u32), dest_start: i32, len: u32) -> Self {
        let parts = share_out(size, borders, len);
        let nothing = Part { source: 0, dest: 0 };
        let mut band = Self { start: 0, dest_start: dest_start.into(), part: nothing };
        for part in parts.into_iter().take(index + 1) {
            let dest_start = band.dest_start + band.part.dest as i64;
            band = Self { start: band.end(), dest_start, part };
        }
        band
    }

    fn end(&self) -> i64 {
        self.start + self.part.source as i64
    }

    /// Where an edge between two of its pixels goes. It rounds up, as a canvas does.
    fn on_screen(&self, edge: i64) -> i64 {
        let Part { source, dest } = self.part;
        let along = edge.abs_diff(self.start).min(source);
        self.dest_start + (along * dest).div_ceil(source.max(1)) as i64
    }
}
