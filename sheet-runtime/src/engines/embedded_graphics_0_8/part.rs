//! Reading a rect of an image as an iterator, which is how a target takes a window's pixels.

use core::ops::Range;

use crate::pixels::decode::decode;
use crate::pixels::encoding::{Alpha, Encoding, LEAST_MASKED_ALPHA};
use crate::pixels::format::{Color, Format, Pixel};
use crate::pixels::image::Image;
use crate::pixels::run::Run;
use crate::pixels::sink::Sink;

/// The pixels that are decoded at a time, on the stack.
const CHUNK_LEN: usize = 16;

/// The columns and rows of an image's stored pixels that are wanted.
#[derive(Clone)]
pub(super) struct Part {
    pub(super) columns: Range<usize>,
    pub(super) rows: Range<usize>,
}

/// A pixel that is drawn, and its place among the stored ones.
pub(super) struct Dot<P> {
    pub(super) x: usize,
    pub(super) y: usize,
    pub(super) pixel: P,
}

impl Part {
    /// The columns of a run that are wanted.
    #[inline]
    pub(super) fn columns_of(&self, run: Run) -> Range<usize> {
        run.x.max(self.columns.start)..(run.x + run.len).min(self.columns.end)
    }

    /// Whether every one of its pixels is drawn.
    pub(super) fn is_opaque<F: Format, E: Encoding, A: Alpha>(
        &self,
        image: &Image<'_, F, E, A>,
    ) -> bool {
        // Neither side is more than `u16::MAX`.
        let area = self.columns.len() as u32 * self.rows.len() as u32;
        let mut coverage = Coverage { part: self, drawn: 0, has_hole: false };
        decode(image, &mut coverage);
        coverage.drawn == area
    }

    /// Its pixels in reading order, for a layout in which any pixel is quick to find.
    pub(super) fn pixels<F: Format, E: Encoding, A: Alpha>(
        &self,
        image: &Image<'_, F, E, A>,
    ) -> impl Iterator<Item = Pixel<F>> {
        self.rows.clone().flat_map(move |y| {
            self.columns.clone().step_by(CHUNK_LEN).flat_map(move |x| {
                let len = CHUNK_LEN.min(self.columns.end - x);
                let part = Part { columns: x..x + len, rows: y..y + 1 };
                let mut chunk = Chunk::<F::Color> { part, pixels: Default::default() };
                decode(image, &mut chunk);
                chunk.pixels.into_iter().take(len)
            })
        })
    }

    /// Its drawn pixels in reading order, from a layout that must be read from its start.
    pub(super) fn dots<P>(
        &self,
        runs: impl Clone + Iterator<Item = (Run, impl Clone + Fn(usize) -> (P, u8))>,
    ) -> impl Clone + Iterator<Item = Dot<P>> {
        let from_top = runs.skip_while(|(run, _)| run.y < self.rows.start);
        from_top.take_while(|(run, _)| run.y < self.rows.end).flat_map(|(run, pixel)| {
            self.columns_of(run).filter_map(move |x| {
                let (pixel, alpha) = pixel(x - run.x);
                (alpha >= LEAST_MASKED_ALPHA).then_some(Dot { x, y: run.y, pixel })
            })
        })
    }
}

/// The sink that counts the drawn pixels of a part, until it meets one that is not.
struct Coverage<'a> {
    part: &'a Part,
    drawn: u32,
    has_hole: bool,
}

impl<C: Color> Sink<C> for Coverage<'_> {
    fn rows(&self) -> Range<usize> {
        self.part.rows.clone()
    }

    fn solid(&mut self, run: Run, _: impl Fn(usize) -> C::Pixel) {
        self.drawn += self.part.columns_of(run).len() as u32;
    }

    fn soft(&mut self, run: Run, pixel: impl Fn(usize) -> (C::Pixel, u8)) {
        let columns = self.part.columns_of(run);
        if self.has_hole || columns.clone().any(|x| pixel(x - run.x).1 < LEAST_MASKED_ALPHA) {
            self.has_hole = true;
        } else {
            self.drawn += columns.len() as u32;
        }
    }
}

/// The sink that keeps a few pixels of one row.
struct Chunk<C: Color> {
    part: Part,
    pixels: [C::Pixel; CHUNK_LEN],
}

impl<C: Color> Sink<C> for Chunk<C> {
    fn rows(&self) -> Range<usize> {
        self.part.rows.clone()
    }

    fn solid(&mut self, run: Run, pixel: impl Fn(usize) -> C::Pixel) {
        for x in self.part.columns_of(run) {
            if let Some(kept) = self.pixels.get_mut(x - self.part.columns.start) {
                *kept = pixel(x - run.x);
            }
        }
    }

    fn soft(&mut self, run: Run, pixel: impl Fn(usize) -> (C::Pixel, u8)) {
        self.solid(run, |along| pixel(along).0);
    }
}
