//! Sending an image to a target in as few windows as its drawn pixels allow.

use core::ops::Range;

use embedded_graphics_core_0_4::prelude::{DrawTarget, Point};
use embedded_graphics_core_0_4::primitives::Rectangle;

use super::colors::GraphicsColor;
use super::part::{Dot, Part};
use crate::pixels::decode::{decode, runs, spans};
use crate::pixels::encoding::{Alpha, Encoding, LEAST_MASKED_ALPHA};
use crate::pixels::format::Format;
use crate::pixels::image::Image;
use crate::pixels::run::Run;
use crate::pixels::sink::Sink;
use crate::rect::Rect;

/// A target, and the part of an image that goes on it.
pub(super) struct Windows<'a, D> {
    pub(super) target: &'a mut D,
    /// Where the first stored pixel goes.
    pub(super) first: Point,
    pub(super) part: Part,
}

impl<D: DrawTarget> Windows<'_, D> {
    pub(super) fn draw<C, F, E, A>(mut self, image: &Image<'_, F, E, A>) -> Result<(), D::Error>
    where
        C: GraphicsColor<Graphics = D::Color>,
        F: Format<Color = C>,
        E: Encoding,
        A: Alpha,
    {
        let part = self.part.clone();
        let is_opaque = part.is_opaque(image);
        let has_short_runs = image.layout.has_short_runs();

        if has_short_runs && E::IS_COMPRESSED {
            let Some(runs) = runs::pull::runs(image) else { return Ok(()) };
            return self.send_dots::<C>(part.dots(runs), is_opaque);
        }
        // Where nothing is translucent, each span is a whole stretch already.
        if has_short_runs && E::HAS_SPANS && (is_opaque || A::BLENDS) {
            let Some(runs) = spans::pull::runs(image) else { return Ok(()) };
            return self.send_dots::<C>(part.dots(runs), is_opaque);
        }
        if is_opaque {
            return self.send::<C>(&part, part.pixels(image));
        }
        let mut sink = Forward { windows: self, result: Ok(()) };
        decode(image, &mut sink);
        sink.result
    }

    /// Sends the whole part as one window if it is opaque, and else a window for each stretch.
    fn send_dots<C: GraphicsColor<Graphics = D::Color>>(
        &mut self,
        mut dots: impl Clone + Iterator<Item = Dot<C::Pixel>>,
        is_opaque: bool,
    ) -> Result<(), D::Error> {
        if is_opaque {
            return self.send::<C>(&self.part.clone(), dots.map(|dot| dot.pixel));
        }
        // A window's size comes before its pixels, so a copy of the iterator looks ahead.
        loop {
            let mut ahead = dots.clone();
            let Some(Dot { x, y, .. }) = ahead.next() else { return Ok(()) };
            let mut end = x + 1;
            while ahead.next().is_some_and(|dot| dot.x == end && dot.y == y) {
                end += 1;
            }
            let mut stretch = dots.by_ref().take(end - x).map(|dot| dot.pixel);
            self.send::<C>(&Part { columns: x..end, rows: y..y + 1 }, &mut stretch)?;
            // A target that clips need not take them all.
            stretch.last();
        }
    }

    fn send<C: GraphicsColor<Graphics = D::Color>>(
        &mut self,
        Part { columns, rows }: &Part,
        pixels: impl Iterator<Item = C::Pixel>,
    ) -> Result<(), D::Error> {
        let in_image = Rect::new(
            columns.start as i32,
            rows.start as i32,
            columns.len() as u32,
            rows.len() as u32,
        );
        let area = Rectangle::from(in_image.translate(self.first.x, self.first.y));
        self.target.fill_contiguous(&area, pixels.map(C::to_graphics))
    }
}

/// The sink that sends a window for each stretch of drawn pixels in a run, until the target fails.
struct Forward<'a, D: DrawTarget> {
    windows: Windows<'a, D>,
    result: Result<(), D::Error>,
}

impl<C: GraphicsColor, D: DrawTarget<Color = C::Graphics>> Sink<C> for Forward<'_, D> {
    fn rows(&self) -> Range<usize> {
        self.windows.part.rows.clone()
    }

    fn solid(&mut self, run: Run, pixel: impl Fn(usize) -> C::Pixel) {
        let columns = self.windows.part.columns_of(run);
        if !columns.is_empty() && self.result.is_ok() {
            let pixels = columns.clone().map(|x| pixel(x - run.x));
            self.result = self.windows.send::<C>(&Part { columns, rows: run.y..run.y + 1 }, pixels);
        }
    }

    fn soft(&mut self, run: Run, pixel: impl Fn(usize) -> (C::Pixel, u8)) {
        // Each stretch of drawn pixels goes as a run of its own, and the pixel after it is skipped.
        let is_drawn = |&along: &usize| pixel(along).1 >= LEAST_MASKED_ALPHA;
        let mut start = 0;
        while start < run.len {
            let len = (start..run.len).take_while(is_drawn).count();
            let stretch = Run { x: run.x + start, y: run.y, len };
            Sink::<C>::solid(self, stretch, |along| pixel(start + along).0);
            start = (start + len).saturating_add(1);
        }
    }
}
