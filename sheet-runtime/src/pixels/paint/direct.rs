//! One pixel of the image to one of the canvas.

use core::ops::Range;

use super::rows;
use crate::pixels::canvas::Canvas;
use crate::pixels::format::{Color, Word};
use crate::pixels::image::Shape;
use crate::pixels::index::{PixelIndex, narrow, widen};
use crate::pixels::plane::{self, composite, run_mut};
use crate::pixels::sink::{Run, Sink, at, each_pixel};

/// Without `CLIPS`, all of the image is visible.
pub(in crate::pixels) struct Direct<'a, C: Color, const MIRRORED: bool, const CLIPS: bool = true> {
    buffer: &'a mut [C::Pixel],
    /// The index of the image's first pixel, and the step to its next row. Both may wrap.
    first: PixelIndex,
    pitch: PixelIndex,
    /// What of the image is visible.
    columns: Range<usize>,
    rows: Range<usize>,
}

/// A row of the canvas, and the image's pixels for it.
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
    pub(in crate::pixels) fn new(
        canvas: &'a mut Canvas<'_, C>,
        shape: Shape,
        left: i32,
        top: i32,
        upside_down: bool,
    ) -> Option<Self> {
        let visible = canvas.visible;
        let columns = window(left, shape.width, visible.left..visible.right, MIRRORED)?;
        let rows = window(top, shape.height, visible.top..visible.bottom, upside_down)?;
        let (mut first, mut pitch) = (canvas.index(left, top), canvas.pitch);
        if MIRRORED {
            first = first.wrapping_add(PixelIndex::from(shape.width) - 1);
        }
        if upside_down {
            first = first.wrapping_add(pitch.wrapping_mul(PixelIndex::from(shape.height) - 1));
            pitch = pitch.wrapping_neg();
        }
        Some(Self { buffer: canvas.buffer, first, pitch, columns, rows })
    }

    #[inline(always)]
    pub(super) fn shows_all_of(&self, shape: Shape) -> bool {
        self.columns == (0..shape.width.into()) && self.rows == (0..shape.height.into())
    }

    #[inline(always)]
    pub(super) fn without_clipping(self) -> Direct<'a, C, MIRRORED, false> {
        let Self { buffer, first, pitch, columns, rows } = self;
        Direct { buffer, first, pitch, columns, rows }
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
        (!CLIPS || from < to).then(|| Part {
            start: if MIRRORED {
                row.wrapping_sub(widen(to - 1))
            } else {
                row.wrapping_add(widen(from))
            },
            skipped: from - x,
            len: to - from,
        })
    }

    #[inline(always)]
    fn update(&mut self, run: Run, change: impl Fn(usize, C::Pixel) -> C::Pixel) {
        let Some(Part { start, skipped, len }) = self.clip(run) else { return };
        plane::update::<C>(self.buffer, start, len, |along, under| {
            change(skipped + if MIRRORED { len - 1 - along } else { along }, under)
        });
    }

    /// The visible part of a run of the image's pixels, and the canvas's pixels that it goes on.
    #[inline(always)]
    fn pair<'b>(
        &mut self,
        x: usize,
        y: usize,
        pixels: &'b [C::Pixel],
    ) -> Option<Pair<'_, 'b, C::Pixel>> {
        let Part { start, skipped, len } = self.clip(Run { x, y, len: pixels.len() })?;
        Some((
            self.buffer.get_mut(narrow(start)..)?.get_mut(..len)?,
            pixels.get(skipped..)?.get(..len)?,
        ))
    }

    /// Pairs each visible row of the canvas with that of a whole image, for an unmirrored sink.
    #[inline(always)]
    fn each_row(
        &mut self,
        pixels: &[C::Pixel],
        width: usize,
        paint: impl Fn(&mut [C::Pixel], &[C::Pixel]),
    ) {
        let (skipped, len) = (self.columns.start, self.columns.end - self.columns.start);
        let pitch = narrow(self.pitch);
        let top_row = narrow(self.first).wrapping_add(self.rows.start.wrapping_mul(pitch));
        let mut to = top_row.wrapping_add(skipped);
        let mut from = self.rows.start * width + skipped;
        for _ in self.rows.clone() {
            let (Some(row), Some(source)) =
                (self.buffer.get_mut(to..to.wrapping_add(len)), pixels.get(from..from + len))
            else {
                return;
            };
            paint(row, source);
            (to, from) = (to.wrapping_add(pitch), from + width);
        }
    }
}

/// Which of `len` pixels, put at `start`, land in `visible`.
#[inline(always)]
fn window(start: i32, len: u16, visible: Range<i32>, reversed: bool) -> Option<Range<usize>> {
    let from = visible.start.saturating_sub(start).max(0);
    let to = visible.end.saturating_sub(start).min(len.into());
    (from < to).then(|| {
        let (from, to, len) = (from as usize, to as usize, usize::from(len));
        if reversed { len - to..len - from } else { from..to }
    })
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
        match self.clip(run) {
            Some(part) if C::BITS < 8 => plane::fill::<C>(self.buffer, part.start, part.len, color),
            Some(part) => rows::fill(run_mut(self.buffer, narrow(part.start), part.len), color),
            None => {}
        }
    }

    #[inline(always)]
    fn copy(&mut self, x: usize, y: usize, pixels: &[C::Pixel]) {
        let Some((row, source)) = self.pair(x, y, pixels) else { return };
        if MIRRORED {
            row.iter_mut().zip(source.iter().rev()).for_each(|(to, from)| *to = *from);
        } else {
            rows::copy(row, source);
        }
    }

    #[inline(always)]
    fn spans(&mut self, mut spans: &[u16], mut pixels: &[C::Pixel], width: usize) -> bool {
        if MIRRORED || (CLIPS && self.columns != (0..width)) {
            return false;
        }
        while let [_, y, len, rest @ ..] = spans
            && usize::from(u16::from_le(*y)) < self.rows.start
        {
            (spans, pixels) = (rest, pixels.get(u16::from_le(*len).into()..).unwrap_or_default());
        }
        rows::copy_spans(
            self.buffer,
            rows::Rows { first: narrow(self.first), pitch: narrow(self.pitch), end: self.rows.end },
            spans,
            pixels,
        );
        true
    }

    #[inline(always)]
    fn blend(&mut self, x: usize, y: usize, pixels: &[C::Pixel]) {
        if MIRRORED {
            self.soft(Run { x, y, len: pixels.len() }, |along| C::split_alpha(at(pixels, along)));
        } else if let Some((row, source)) = self.pair(x, y, pixels) {
            rows::blend::<C>(row, source);
        }
    }

    #[inline(always)]
    fn keyed(&mut self, pixels: &[C::Pixel], width: usize, key: C::Pixel) {
        if MIRRORED {
            each_pixel(self, pixels, width, |pixel| {
                (pixel, if pixel == key { 0 } else { u8::MAX })
            });
        } else {
            self.each_row(pixels, width, |row, source| rows::keyed(row, source, key));
        }
    }

    #[inline(always)]
    fn blended(&mut self, pixels: &[C::Pixel], width: usize) {
        if MIRRORED {
            each_pixel(self, pixels, width, C::split_alpha);
        } else {
            self.each_row(pixels, width, rows::blend::<C>);
        }
    }

    #[inline(always)]
    fn bits(&mut self, run: Run, pixels: &[u8], mask: Option<&[u8]>) -> bool {
        if MIRRORED {
            return false;
        }
        let Some(Part { mut start, mut skipped, mut len }) = self.clip(run) else { return true };
        // Eight bits from any bit of a row.
        let byte_at = |bits: &[u8], from: usize| {
            (u32::from(at(bits, from / 8)) << 8 | u32::from(at(bits, from / 8 + 1))) << (from % 8)
                >> 8
                & 0xFF
        };
        while len > 0
            && let Some(byte) = self.buffer.get_mut(narrow(start / 8))
        {
            let shift = narrow(start % 8);
            let count = (8 - shift).min(len);
            let drawn =
                (mask.map_or(0xFF, |mask| byte_at(mask, skipped)) & 0xFF00 >> count) >> shift;
            *byte =
                Word::truncate((*byte).into() & !drawn | byte_at(pixels, skipped) >> shift & drawn);
            (start, skipped, len) = (start + widen(count), skipped + count, len - count);
        }
        true
    }
}
