//! The sink that draws each pixel of the image as one pixel of the surface.

use core::ops::Range;

use super::area::Area;
use super::{bits, blocks, mirrored, pages, rows};
use crate::pixels::format::Color;
use crate::pixels::index::{PixelIndex, narrow, widen};
use crate::pixels::layout::Layout;
use crate::pixels::lent::Lent;
use crate::pixels::plane::{self, composite};
use crate::pixels::run::Run;
use crate::pixels::shape::Shape;
use crate::pixels::sink::Sink;
use crate::pixels::spans::Spans;
use crate::pixels::surface::Surface;

/// With `MIRRORED`, left and right change places. Without `CLIPS`, it cuts no run.
pub(super) struct Direct<'a, C: Color, const MIRRORED: bool, const CLIPS: bool = true> {
    buffer: &'a mut [C::Pixel],
    /// The index in the buffer of the image's first pixel. It wraps if that pixel is outside.
    first: PixelIndex,
    /// The step in the buffer to the image's next row. It wraps if the image is upside down.
    pitch: PixelIndex,
    /// What a format of pages has in place of `first` and `pitch`.
    in_pages: pages::Place,
    /// The columns and rows of the image that are visible.
    columns: Range<usize>,
    rows: Range<usize>,
}

/// Part of a row of the buffer, and the image's pixels for it.
type Pair<'a, 'b, W> = (&'a mut [W], &'b [W]);

/// The visible part of a run.
struct Part {
    /// The index of its leftmost pixel in the buffer.
    start: PixelIndex,
    /// The pixels of the run that come before it.
    skipped: usize,
    len: usize,
}

impl<'a, C: Color, const MIRRORED: bool> Direct<'a, C, MIRRORED> {
    /// A sink that puts stored pixels in the rect at (`left`, `top`), if any of it is visible.
    #[inline(always)]
    pub(super) fn new(
        surface: &'a mut Surface<'_, C>,
        shape: &Shape,
        left: i32,
        top: i32,
        is_upside_down: bool,
    ) -> Option<Self> {
        let visible = surface.visible;
        let columns = window(left, shape.width, visible.left..visible.right, MIRRORED)?;
        let rows = window(top, shape.height, visible.top..visible.bottom, is_upside_down)?;
        let mut first = surface.index(left, top);
        let mut pitch = surface.pitch;
        let (mut column, mut row) = surface.column_and_row(left, top);
        if MIRRORED {
            first = first.wrapping_add(PixelIndex::from(shape.width) - 1);
            column = column.wrapping_add(PixelIndex::from(shape.width) - 1);
        }
        if is_upside_down {
            first = first.wrapping_add(pitch.wrapping_mul(PixelIndex::from(shape.height) - 1));
            pitch = pitch.wrapping_neg();
            row = row.wrapping_add(PixelIndex::from(shape.height) - 1);
        }
        let in_pages = pages::Place {
            column,
            row,
            pitch: surface.pitch,
            is_mirrored: MIRRORED,
            is_upside_down,
        };
        Some(Self { buffer: surface.buffer, first, pitch, in_pages, columns, rows })
    }

    /// Whether an image is decoded in short runs, all of which will be wholly visible.
    #[inline(always)]
    pub(super) fn needs_no_clipping(&self, layout: Layout, shape: &Shape) -> bool {
        // The decoder of runs goes a row at a time, so it leaves out hidden rows itself.
        let has_right_rows = layout == Layout::Runs || self.rows == (0..shape.height.into());
        layout.has_short_runs() && has_right_rows && self.columns == (0..shape.width.into())
    }

    #[inline(always)]
    pub(super) fn without_clipping(self) -> Direct<'a, C, MIRRORED, false> {
        let Self { buffer, first, pitch, in_pages, columns, rows } = self;
        Direct { buffer, first, pitch, in_pages, columns, rows }
    }
}

impl<C: Color, const MIRRORED: bool, const CLIPS: bool> Direct<'_, C, MIRRORED, CLIPS> {
    #[inline(always)]
    fn clip(&self, Run { x, y, len }: Run) -> Option<Part> {
        let (from, to) = if CLIPS {
            (x.max(self.columns.start), (x + len).min(self.columns.end))
        } else {
            (x, x + len)
        };
        let row = self.first.wrapping_add(widen(y).wrapping_mul(self.pitch));
        if CLIPS && from >= to {
            return None;
        }
        let start = if C::IN_PAGES {
            self.in_pages.index::<C>(if MIRRORED { to - 1 } else { from }, y)
        } else if MIRRORED {
            row.wrapping_sub(widen(to - 1))
        } else {
            row.wrapping_add(widen(from))
        };
        Some(Part { start, skipped: from - x, len: to - from })
    }

    /// Replaces the visible pixels of a run with `change(position in the run, old pixel)`.
    #[inline(always)]
    fn update(&mut self, run: Run, change: impl Fn(usize, C::Pixel) -> C::Pixel) {
        let Some(Part { start, skipped, len }) = self.clip(run) else { return };
        plane::update::<C>(self.buffer, start, len, |along, under| {
            let in_part = if MIRRORED { len - 1 - along } else { along };
            change(skipped + in_part, under)
        });
    }

    /// The visible part of a run of the image's pixels, and the buffer's pixels that it goes on.
    #[inline(always)]
    fn pair<'b>(
        &mut self,
        x: usize,
        y: usize,
        pixels: &'b [C::Pixel],
    ) -> Option<Pair<'_, 'b, C::Pixel>> {
        let Part { start, skipped, len } = self.clip(Run { x, y, len: pixels.len() })?;
        let row = self.buffer.get_mut(narrow(start)..)?.get_mut(..len)?;
        let source = pixels.get(skipped..)?.get(..len)?;
        Some((row, source))
    }

    /// The visible part of a whole image.
    #[inline(always)]
    fn area(&self, width: usize) -> Area {
        let pitch = narrow(self.pitch);
        let top_row = narrow(self.first).wrapping_add(self.rows.start.wrapping_mul(pitch));
        let to = if MIRRORED {
            top_row.wrapping_sub(self.columns.end - 1)
        } else {
            top_row.wrapping_add(self.columns.start)
        };
        Area {
            to,
            pitch,
            from: self.rows.start * width + self.columns.start,
            stride: width,
            width: self.columns.end - self.columns.start,
            height: self.rows.end - self.rows.start,
        }
    }
}

/// Which of `len` pixels, put at `start`, land in `visible`.
#[inline(always)]
fn window(start: i32, len: u16, visible: Range<i32>, reversed: bool) -> Option<Range<usize>> {
    let from = visible.start.saturating_sub(start).max(0);
    let to = visible.end.saturating_sub(start).min(len.into());
    if from >= to {
        return None;
    }
    let (from, to) = (from as usize, to as usize);
    let len = usize::from(len);
    Some(if reversed { len - to..len - from } else { from..to })
}

impl<C: Color, const MIRRORED: bool, const CLIPS: bool> Sink<C> for Direct<'_, C, MIRRORED, CLIPS> {
    const CLIPS: bool = CLIPS;

    #[inline(always)]
    fn rows(&self) -> Range<usize> {
        self.rows.clone()
    }

    #[inline(always)]
    fn solid(&mut self, run: Run, pixel: impl Fn(usize) -> C::Pixel) {
        self.update(run, |along, _| pixel(along));
    }

    #[inline(always)]
    fn soft(&mut self, run: Run, pixel: impl Fn(usize) -> (C::Pixel, u8)) {
        self.update(run, |along, under| composite::<C>(under, pixel(along)));
    }

    #[inline(always)]
    fn fill(&mut self, run: Run, color: C::Pixel) {
        let Some(Part { start, len, .. }) = self.clip(run) else { return };
        if C::BITS < 8 {
            plane::fill::<C>(self.buffer, start, len, color);
            return;
        }
        if let Some(row) = self.buffer.get_mut(narrow(start)..)
            && let Some(row) = row.get_mut(..len)
        {
            rows::fill(row, color);
        }
    }

    #[inline(always)]
    fn copy(&mut self, x: usize, y: usize, pixels: &[C::Pixel]) {
        let Some((row, source)) = self.pair(x, y, pixels) else { return };
        if MIRRORED {
            mirrored::copy(row, source);
        } else {
            rows::copy(row, source);
        }
    }

    #[inline(always)]
    fn blend(&mut self, x: usize, y: usize, pixels: &[C::Pixel]) {
        let Some((row, source)) = self.pair(x, y, pixels) else { return };
        if MIRRORED {
            mirrored::blend::<C>(row, source);
        } else {
            rows::blend::<C>(row, source);
        }
    }

    #[inline(always)]
    fn opaque_image(&mut self, pixels: &[C::Pixel], width: usize) {
        let area = self.area(width);
        if MIRRORED {
            area.each_row(self.buffer, pixels, mirrored::copy);
        } else {
            area.copy(self.buffer, pixels);
        }
    }

    #[inline(always)]
    fn keyed_image(&mut self, pixels: &[C::Pixel], width: usize, key: C::Pixel) {
        let area = self.area(width);
        if MIRRORED {
            area.each_row(self.buffer, pixels, |row, source| mirrored::keyed(row, source, key));
        } else {
            area.keyed(self.buffer, pixels, key);
        }
    }

    #[inline(always)]
    fn blended_image(&mut self, pixels: &[C::Pixel], width: usize) {
        let area = self.area(width);
        if MIRRORED {
            area.each_row(self.buffer, pixels, mirrored::blend::<C>);
        } else {
            area.each_row(self.buffer, pixels, rows::blend::<C>);
        }
    }

    #[inline(always)]
    fn try_spans(&mut self, mut spans: Spans<'_>, pixels: &[C::Pixel], width: usize) -> bool {
        let is_cut_at_a_side = CLIPS && self.columns.end - self.columns.start != width;
        // On a microcontroller, a second loop for mirrored spans is not worth its code.
        if (MIRRORED && !rows::HAS_VECTORS) || is_cut_at_a_side {
            return false;
        }
        let Some(pixels) = pixels.get(spans.skip_to_row(self.rows.start)..) else { return true };
        let place = rows::Place {
            first: narrow(self.first),
            pitch: narrow(self.pitch),
            end: self.rows.end,
        };
        if MIRRORED {
            blocks::copy_spans::<_, 1, true>(self.buffer, place, 0, spans, pixels);
        } else {
            rows::copy_spans(self.buffer, place, spans, pixels);
        }
        true
    }

    #[inline(always)]
    fn try_blend_apart(&mut self, run: Run, pixels: &[C::Pixel], alphas: &[u8]) -> bool {
        if !rows::HAS_VECTORS || C::BITS != 16 {
            return false;
        }
        let Some(Part { start, skipped, len }) = self.clip(run) else { return true };
        let start = narrow(start);
        let row = if MIRRORED {
            self.buffer.get_mut(..start.wrapping_add(len))
        } else {
            self.buffer.get_mut(start..)
        };
        if let Some(row) = row
            && let Some(pixels) = pixels.get(skipped..)
            && let Some(alphas) = alphas.get(skipped..)
        {
            rows::blend_apart::<C, MIRRORED>(row, pixels, alphas, len);
        }
        true
    }

    #[inline(always)]
    fn try_in_place(&mut self, run: Run, paint: impl FnOnce(Lent<'_, C::Pixel>, usize)) -> bool {
        // The decoders' own loops are worth their code only off a microcontroller.
        if !rows::HAS_VECTORS || C::BITS < 8 {
            return false;
        }
        if let Some(Part { start, skipped, len }) = self.clip(run)
            && let Some(row) = self.buffer.get_mut(narrow(start)..)
            && let Some(row) = row.get_mut(..len)
        {
            paint(Lent::new(row, MIRRORED), skipped);
        }
        true
    }

    #[inline(always)]
    fn try_bits(&mut self, run: Run, pixels: &[u8], first: usize, mask: Option<&[u8]>) -> bool {
        if let Some(Part { start, skipped, len }) = self.clip(run) {
            bits::copy::<C, MIRRORED>(self.buffer, start, pixels, mask, first + skipped, len);
        }
        true
    }

    #[inline(always)]
    fn try_pages(&mut self, pixels: &[u8], mask: Option<&[u8]>, width: usize) -> bool {
        let visible = (self.columns.clone(), self.rows.clone());
        pages::copy::<C>(self.buffer, self.in_pages, visible, pixels, mask, width);
        true
    }
}
