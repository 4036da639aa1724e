//! embedded-graphics 0.8: an [`Image`] is an `ImageDrawable`, and a [`Canvas`] is a `DrawTarget`.
//! With the feature `fonts`, `FontStyle` makes a font a `TextRenderer`.
//!
//! An image reaches the target through `fill_contiguous`, each call of which costs a panel a
//! window. An opaque image takes one call. Any other takes one for each stretch of drawn pixels in
//! a row, and its transparent pixels are left out. A `DrawTarget` can't be read, so an image that
//! blends is drawn where its alpha is 128 or more.

mod colors;
mod part;
#[cfg(feature = "fonts")]
mod text;
mod windows;

use core::convert::Infallible;

use embedded_graphics_core_0_4::image::ImageDrawable;
use embedded_graphics_core_0_4::prelude::*;
use embedded_graphics_core_0_4::primitives::Rectangle;

pub use self::colors::GraphicsColor;
use self::part::Part;
#[cfg(feature = "fonts")]
pub use self::text::{DrawsIn, FontStyle};
use self::windows::Windows;
use crate::pixels::canvas::Canvas;
use crate::pixels::encoding::{Alpha, Encoding};
use crate::pixels::format::{Color, Format};
use crate::pixels::image::Image;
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
        let part = Part { columns: x..x + part.w as usize, rows: y..y + part.h as usize };
        let first =
            Point::new(left.saturating_sub(area.top_left.x), top.saturating_sub(area.top_left.y));
        Windows { target, first, part }.draw(self)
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
