//! embedded-graphics 0.8: an [`Image`] is an `ImageDrawable`, and a [`Canvas`] is a `DrawTarget`.
//! With the feature `fonts`, `FontStyle` makes a font a `TextRenderer`.
//!
//! An image reaches the target through `fill_contiguous`, each call of which costs a panel a
//! window. An opaque image takes one call. Any other takes one for each stretch of drawn pixels in
//! a row, and its transparent pixels are left out. A `DrawTarget` can't be read, so an image that
//! blends is drawn where its alpha is 128 or more.

mod colors;
#[cfg(feature = "fonts")]
mod text;
mod windows;

use core::convert::Infallible;

use embedded_graphics_core_0_4::image::ImageDrawable;
use embedded_graphics_core_0_4::prelude::*;
use embedded_graphics_core_0_4::primitives::Rectangle;

pub use self::colors::GraphicsColor;
#[cfg(feature = "fonts")]
pub use self::text::{DrawsIn, FontStyle};
use self::windows::Windows;
use crate::canvas::buffer::Canvas;
use crate::canvas::surface::Edges;
use crate::encoding::LEAST_MASKED_ALPHA;
use crate::encoding::{Alpha, Encoding};
use crate::format::{Color, Format};
use crate::geometry::rect::Rect;
use crate::image::piece::Source;
use crate::image::value::Image;
use crate::image::window::{Window, shown};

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
        let visible = Edges::of((*area).into());
        let (left, top) = (i32::from(self.shape.left), i32::from(self.shape.top));
        let mut result = Ok(());
        if let Some(columns) = shown(left, self.shape.width, visible.columns(), false)
            && let Some(rows) = shown(top, self.shape.height, visible.rows(), false)
        {
            self.put_on(Windows {
                target,
                first: (left.saturating_sub(visible.left), top.saturating_sub(visible.top)),
                window: Window { columns, rows },
                least_alpha: LEAST_MASKED_ALPHA,
                color_of: |(pixel, _)| F::Color::to_graphics(pixel),
                result: &mut result,
            });
        }
        result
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
