//! The sink that stretches a run at a time, for targets that have room for its code.
//!
//! It draws what [`Stretched`](super::stretched::Stretched) does. Opaque pixels are widened into the
//! first row that they cover, which is then copied to the others. Each pixel must be a whole word.

use core::ops::Range;

use super::axes::{Axis, Section};
use super::{blocks, rows};
use crate::checked::{at, range, range_mut};
use crate::pixels::format::Color;
use crate::pixels::index::narrow;
use crate::pixels::run::Run;
use crate::pixels::sink::{Sink, alpha_of, soft_image};
use crate::pixels::spans::Spans;
use crate::pixels::surface::Surface;

/// How many pixels are gathered from a decoder before they are drawn.
const BATCH: usize = 64;

pub(super) struct Widened<'a, 'b, C: Color, const N: usize> {
    pub(super) surface: &'a mut Surface<'b, C>,
    pub(super) columns: Axis<N>,
    pub(super) rows: Axis<N>,
}

impl<C: Color, const N: usize> Widened<'_, '_, C, N> {
    /// Whether the scale is 2, which is the commonest, and the clip cuts neither side.
    #[inline(always)]
    fn is_doubled_from_side_to_side(&self, width: usize) -> bool {
        self.columns.scale() == Some(2) && self.columns.cover(0..width).len() == width * 2
    }

    #[inline(always)]
    fn row(&mut self, columns: Range<i32>, y: i32) -> &mut [C::Pixel] {
        let start = narrow(self.surface.index(columns.start, y));
        range_mut(self.surface.buffer, start, columns.end.wrapping_sub(columns.start) as usize)
    }

    /// Lays one pixel over all that some visible positions cover.
    #[inline]
    fn block(&mut self, positions: Range<usize>, rows: Range<i32>, color: C::Pixel, alpha: u8) {
        let columns = self.columns.cover(positions);
        for y in rows {
            let row = self.row(columns.clone(), y);
            if alpha == u8::MAX {
                rows::fill(row, color);
            } else {
                for under in row {
                    *under = C::over(*under, color, alpha);
                }
            }
        }
    }

    /// Draws the opaque pixels of some visible positions. They come in their stored order.
    #[inline(never)]
    fn opaque(&mut self, positions: Range<usize>, rows: Range<i32>, pixels: &[C::Pixel]) {
        match self.columns.scale() {
            Some(2) => self.repeat::<2>(positions, rows, pixels),
            Some(3) => self.repeat::<3>(positions, rows, pixels),
            Some(4) => self.repeat::<4>(positions, rows, pixels),
            _ => self.stretch(positions, rows, pixels),
        }
    }

    /// Draws at a small scale, where widening several pixels at once is as fast as copying them.
    #[inline(always)]
    fn repeat<const SCALE: usize>(
        &mut self,
        mut positions: Range<usize>,
        rows: Range<i32>,
        mut pixels: &[C::Pixel],
    ) {
        let mut columns = self.columns.cover(positions.clone());
        if columns.len() != pixels.len() * SCALE {
            // The clip goes through the first pixel or the last, so those two are drawn apart.
            let first = positions.start;
            let last = positions.end - 1;
            for end in [first, last] {
                let along = if self.columns.is_flipped { last - end } else { end - first };
                self.stretch(end..end + 1, rows.clone(), range(pixels, along, 1));
            }
            let [_, inner @ .., _] = pixels else { return };
            pixels = inner;
            positions = first + 1..last;
            columns = self.columns.cover(positions);
        }
        let is_mirrored = self.columns.is_flipped;
        for y in rows {
            let row = self.row(columns.clone(), y);
            if is_mirrored {
                blocks::update::<_, SCALE, true>(row, pixels, |_, pixel| pixel);
            } else {
                blocks::update::<_, SCALE, false>(row, pixels, |_, pixel| pixel);
            }
        }
    }

    /// Draws at any size.
    #[inline(never)]
    fn stretch(&mut self, positions: Range<usize>, rows: Range<i32>, pixels: &[C::Pixel]) {
        if rows.is_empty() {
            return;
        }
        for section in self.columns.sections {
            let share = section.share_of(&positions);
            if !share.is_empty() {
                let source = range(pixels, share.start - positions.start, share.len());
                self.widen(section, share, rows.start, source);
            }
        }
        let columns = self.columns.cover(positions);
        let start = narrow(self.surface.index(columns.start, rows.start));
        let pitch = narrow(self.surface.pitch);
        let from_start = self.surface.buffer.get_mut(start..).unwrap_or_default();
        let Some((first_row, below)) = from_start.split_at_mut_checked(columns.len()) else {
            return;
        };
        for count in 1..rows.len() {
            let row = range_mut(below, count * pitch - first_row.len(), first_row.len());
            rows::copy(row, first_row);
        }
    }

    /// Draws pixels of one section in row `y` of the screen.
    #[inline(always)]
    fn widen(&mut self, section: Section, positions: Range<usize>, y: i32, pixels: &[C::Pixel]) {
        let is_mirrored = self.columns.is_flipped;
        let mut steps = self.columns.steps(section, positions.start);
        let columns = self.columns.cover(positions.clone());
        let mut hidden = self.columns.hidden_of(positions.start);
        let mut row = self.row(columns, y);
        if section.scale() == Some(1) && !is_mirrored {
            rows::copy(row, pixels);
            return;
        }
        // The middle of a panel is often of one colour.
        let first = at(pixels, 0);
        if pixels.iter().all(|&pixel| pixel == first) {
            rows::fill(row, first);
            return;
        }
        for along in 0..pixels.len() {
            let color = at(pixels, if is_mirrored { pixels.len() - 1 - along } else { along });
            let (near, far) = steps.step();
            let len = ((far - near - hidden) as usize).min(row.len());
            hidden = 0;
            blocks::fill_at_least(row, len, color);
            row = row.get_mut(len..).unwrap_or_default();
        }
    }
}

impl<C: Color, const N: usize> Sink<C> for Widened<'_, '_, C, N> {
    #[inline(always)]
    fn rows(&self) -> Range<usize> {
        self.rows.visible()
    }

    #[inline]
    fn solid(&mut self, run: Run, pixel: impl Fn(usize) -> C::Pixel) {
        self.soft(run, |along| (pixel(along), u8::MAX));
    }

    #[inline]
    fn soft(&mut self, run: Run, pixel: impl Fn(usize) -> (C::Pixel, u8)) {
        let rows = self.rows.cover_stored(run.y);
        let visible = self.columns.stored(self.columns.positions(run.x, run.len));
        let mut batch = [C::Pixel::default(); BATCH];
        let mut x = visible.start;
        while x < visible.end {
            let first = x;
            let (color, alpha) = pixel(x - run.x);
            if alpha == u8::MAX {
                for slot in batch.iter_mut().take(visible.end - first) {
                    let (color, u8::MAX) = pixel(x - run.x) else { break };
                    *slot = color;
                    x += 1;
                }
                let pixels = range(&batch, 0, x - first);
                self.opaque(self.columns.stored(first..x), rows.clone(), pixels);
                continue;
            }
            x += 1;
            if alpha != 0 {
                while x < visible.end && pixel(x - run.x) == (color, alpha) {
                    x += 1;
                }
                self.block(self.columns.stored(first..x), rows.clone(), color, alpha);
            }
        }
    }

    #[inline]
    fn fill(&mut self, run: Run, color: C::Pixel) {
        let positions = self.columns.positions(run.x, run.len);
        if !positions.is_empty() {
            self.block(positions, self.rows.cover_stored(run.y), color, u8::MAX);
        }
    }

    #[inline(always)]
    fn copy(&mut self, x: usize, y: usize, pixels: &[C::Pixel]) {
        let positions = self.columns.positions(x, pixels.len());
        if !positions.is_empty() {
            let stored = self.columns.stored(positions.clone());
            self.opaque(
                positions,
                self.rows.cover_stored(y),
                range(pixels, stored.start - x, stored.len()),
            );
        }
    }

    #[inline]
    fn keyed_image(&mut self, pixels: &[C::Pixel], width: usize, key: C::Pixel) {
        if !self.is_doubled_from_side_to_side(width) {
            soft_image(self, pixels, width, |pixel| (pixel, alpha_of(pixel != key)));
            return;
        }
        let is_mirrored = self.columns.is_flipped;
        let columns = self.columns.cover(0..width);
        let change = |under, pixel| if pixel == key { under } else { pixel };
        for y in self.rows.visible() {
            let source = range(pixels, y * width, width);
            for screen_y in self.rows.cover_stored(y) {
                let row = self.row(columns.clone(), screen_y);
                if is_mirrored {
                    blocks::update::<_, 2, true>(row, source, change);
                } else {
                    blocks::update::<_, 2, false>(row, source, change);
                }
            }
        }
    }

    #[inline]
    fn try_spans(&mut self, mut spans: Spans<'_>, pixels: &[C::Pixel], width: usize) -> bool {
        if !self.is_doubled_from_side_to_side(width) {
            return false;
        }
        let rows = self.rows.visible();
        if self.rows.cover(self.rows.stored(rows.clone())).len() != rows.len() * 2 {
            return false;
        }
        let Some(pixels) = pixels.get(spans.skip_to_row(rows.start)..) else { return true };
        let row_pitch = narrow(self.surface.pitch);
        let two_rows = row_pitch.wrapping_mul(2);
        let place = rows::Place {
            first: narrow(self.surface.index(self.columns.first_pixel(), self.rows.first_pixel())),
            pitch: if self.rows.is_flipped { two_rows.wrapping_neg() } else { two_rows },
            end: rows.end,
        };
        let buffer = &mut *self.surface.buffer;
        if self.columns.is_flipped {
            blocks::copy_spans::<_, 2, true>(buffer, place, row_pitch, spans, pixels);
        } else {
            blocks::copy_spans::<_, 2, false>(buffer, place, row_pitch, spans, pixels);
        }
        true
    }
}
