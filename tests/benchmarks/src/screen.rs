//! A frame buffer for embedded-graphics, with the fast path that a good driver has.

use core::convert::Infallible;

use embedded_graphics::pixelcolor::Rgb565;
use embedded_graphics::prelude::*;
use embedded_graphics::primitives::Rectangle;

pub struct Screen<'a> {
    pub buffer: &'a mut [u16],
    pub width: usize,
}

impl OriginDimensions for Screen<'_> {
    fn size(&self) -> Size {
        Size::new(self.width as u32, (self.buffer.len() / self.width) as u32)
    }
}

impl DrawTarget for Screen<'_> {
    type Color = Rgb565;
    type Error = Infallible;

    fn draw_iter<I: IntoIterator<Item = Pixel<Rgb565>>>(
        &mut self,
        pixels: I,
    ) -> Result<(), Infallible> {
        for Pixel(Point { x, y }, color) in pixels {
            if (x as usize) < self.width
                && y >= 0
                && let Some(pixel) = self.buffer.get_mut(y as usize * self.width + x as usize)
            {
                *pixel = color.into_storage();
            }
        }
        Ok(())
    }

    fn fill_contiguous<I: IntoIterator<Item = Rgb565>>(
        &mut self,
        area: &Rectangle,
        colors: I,
    ) -> Result<(), Infallible> {
        if self.bounding_box().intersection(area) != *area {
            return self
                .draw_iter(area.points().zip(colors).map(|(point, color)| Pixel(point, color)));
        }
        let mut colors = colors.into_iter();
        for y in area.rows() {
            let row = &mut self.buffer[y as usize * self.width + area.top_left.x as usize..]
                [..area.size.width as usize];
            row.iter_mut()
                .zip(&mut colors)
                .for_each(|(pixel, color)| *pixel = color.into_storage());
        }
        Ok(())
    }
}
