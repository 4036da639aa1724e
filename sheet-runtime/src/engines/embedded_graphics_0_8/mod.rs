//! embedded-graphics 0.8: an [`Image`] is an `ImageDrawable`, and a [`Canvas`] is a `DrawTarget`.
//!
//! An image reaches the target in runs, through `fill_contiguous` and `fill_solid`, and its
//! transparent pixels are left out. A `DrawTarget` can't be read, so an image that blends is
//! drawn where its alpha is 128 or more.

mod colors;

use core::convert::Infallible;
use core::ops::Range;

use embedded_graphics_core_0_4::image::ImageDrawable;
use embedded_graphics_core_0_4::prelude::*;
use embedded_graphics_core_0_4::primitives::Rectangle;

pub use self::colors::GraphicsColor;
use crate::pixels::canvas::Canvas;
use crate::pixels::decode::decode;
use crate::pixels::encoding::{Alpha, Encoding, LEAST_MASKED_ALPHA};
use crate::pixels::format::{Color, Format};
use crate::pixels::image::Image;
use crate::pixels::run::Run;
use crate::pixels::sink::Sink;
use crate::rect::Rect;

impl From<Rect> for Rectangle {
    fn from(rect: Rect) -> Self {
        Self::new(Point::new(rect.x, rect.y), Size::new(rect.w, rect.h))
    }
}

impl From<Rectangle> for Rect {
    fn from(Rectangle { top_left, size }: Rectangle) -> Self {
        Self::new(top_left.x, top_left.y, size.width, size.height)
    }
}

impl<F: Format, E: Encoding, A: Alpha> OriginDimensions for Image<'_, F, E, A> {
    fn size(&self) -> Size {
        Image::size(self).into()
    }
}

impl<F: Format<Color: GraphicsColor>, E: Encoding, A: Alpha> ImageDrawable for Image<'_, F, E, A> {
    type Color = <F::Color as GraphicsColor>::Graphics;

    fn draw<D: DrawTarget<Color = Self::Color>>(&self, target: &mut D) -> Result<(), D::Error> {
        self.draw_sub_image(target, &self.bounding_box())
    }

    fn draw_sub_image<D: DrawTarget<Color = Self::Color>>(
        &self,
        target: &mut D,
        area: &Rectangle,
    ) -> Result<(), D::Error> {
        let (left, top) = (i32::from(self.shape.left), i32::from(self.shape.top));
        let stored = Rect::new(left, top, self.shape.width.into(), self.shape.height.into());
        let Some(part) = stored.intersection((*area).into()) else { return Ok(()) };
        let (x, y) = ((part.x - left) as usize, (part.y - top) as usize);
        let mut sink = Forward {
            target,
            first: Point::new(
                left.saturating_sub(area.top_left.x),
                top.saturating_sub(area.top_left.y),
            ),
            columns: x..x + part.w as usize,
            rows: y..y + part.h as usize,
            result: Ok(()),
        };
        decode(self, &mut sink);
        sink.result
    }
}

/// Passes runs on to a target, until it fails.
struct Forward<'a, D: DrawTarget> {
    target: &'a mut D,
    /// Where the first stored pixel goes.
    first: Point,
    /// The columns and rows of the stored pixels that are wanted.
    columns: Range<usize>,
    rows: Range<usize>,
    result: Result<(), D::Error>,
}

impl<D: DrawTarget> Forward<'_, D> {
    /// The place of a run's wanted part, and its positions in the run.
    fn clip(&self, Run { x, y, len }: Run) -> Option<(Rectangle, Range<usize>)> {
        let (from, to) = (x.max(self.columns.start), (x + len).min(self.columns.end));
        if from >= to || self.result.is_err() {
            return None;
        }
        let in_image = Rect::new(from as i32, y as i32, (to - from) as u32, 1);
        let on_target = in_image.translate(self.first.x, self.first.y);
        Some((on_target.into(), from - x..to - x))
    }
}

impl<C: GraphicsColor, D: DrawTarget<Color = C::Graphics>> Sink<C> for Forward<'_, D> {
    fn rows(&self) -> Range<usize> {
        self.rows.clone()
    }

    fn solid(&mut self, run: Run, pixel: impl Fn(usize) -> C::Pixel) {
        if let Some((area, part)) = self.clip(run) {
            self.result = self.target.fill_contiguous(&area, part.map(pixel).map(C::to_graphics));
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

    fn fill(&mut self, run: Run, color: C::Pixel) {
        if let Some((area, _)) = self.clip(run) {
            self.result = self.target.fill_solid(&area, C::to_graphics(color));
        }
    }
}

impl<C: Color> Dimensions for Canvas<'_, C> {
    fn bounding_box(&self) -> Rectangle {
        self.bounds().into()
    }
}

impl<C: GraphicsColor> DrawTarget for Canvas<'_, C> {
    type Color = C::Graphics;
    type Error = Infallible;

    fn draw_iter<I: IntoIterator<Item = Pixel<C::Graphics>>>(
        &mut self,
        pixels: I,
    ) -> Result<(), Infallible> {
        for Pixel(point, color) in pixels {
            self.set_pixel(point.x, point.y, C::from_graphics(color));
        }
        Ok(())
    }

    fn fill_solid(&mut self, area: &Rectangle, color: C::Graphics) -> Result<(), Infallible> {
        self.fill_rect((*area).into(), C::from_graphics(color));
        Ok(())
    }
}
