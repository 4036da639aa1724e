//! The manual's rows for SPI panels, held against the bytes that the driver sends.

use std::convert::Infallible;

use embedded_graphics::image::Image;
use embedded_graphics::prelude::*;
use embedded_hal::delay::DelayNs;
use mipidsi::interface::{Interface, InterfaceKind};
use mipidsi::models::{ILI9341Rgb565, ILI9488Rgb666};
use sheet_runtime::{Canvas, include_sheet};

include_sheet!(mod wide, "../assets/meadow.png", cell = 8, pixels = rgb888);
include_sheet!(mod narrow, "../assets/meadow.png", cell = 8, pixels = rgb565_be);

/// Keeps the bytes of the pixels, and drops the commands.
struct Recorder<'a>(&'a mut Vec<u8>);

impl Interface for Recorder<'_> {
    type Word = u8;
    type Error = Infallible;
    const KIND: InterfaceKind = InterfaceKind::Serial4Line;

    fn send_command(&mut self, _: u8, _: &[u8]) -> Result<(), Infallible> {
        Ok(())
    }

    fn send_pixels<const N: usize>(
        &mut self,
        pixels: impl IntoIterator<Item = [u8; N]>,
    ) -> Result<(), Infallible> {
        self.0.extend(pixels.into_iter().flatten());
        Ok(())
    }

    fn send_repeated_pixel<const N: usize>(
        &mut self,
        pixel: [u8; N],
        count: u32,
    ) -> Result<(), Infallible> {
        self.send_pixels(std::iter::repeat_n(pixel, count as usize))
    }
}

struct NoDelay;

impl DelayNs for NoDelay {
    fn delay_ns(&mut self, _: u32) {}
}

#[test]
fn an_ili9341_takes_a_canvas_of_rgb565_be() {
    let tile = narrow::Sprite::ALL[200].image();
    let mut sent = Vec::new();
    let builder = mipidsi::Builder::new(ILI9341Rgb565, Recorder(&mut sent));
    let mut display = builder.init(&mut NoDelay).unwrap();
    let Ok(()) = Image::new(&tile, Point::zero()).draw(&mut display);

    let mut buffer = [0; 64];
    let mut canvas = Canvas::new(&mut buffer, 8);
    canvas.draw(tile, 0, 0);
    assert_eq!(canvas.as_bytes(), sent);
}

#[test]
fn an_ili9488_reads_the_top_six_bits_of_a_canvas_of_rgb888() {
    let tile = wide::Sprite::ALL[200].image();
    let mut sent = Vec::new();
    let builder = mipidsi::Builder::new(ILI9488Rgb666, Recorder(&mut sent));
    let mut display = builder.init(&mut NoDelay).unwrap();
    let Ok(()) = Image::new(&tile, Point::zero()).draw(&mut display.color_converted());

    let mut buffer = [wide::Color::rgb(0, 0, 0); 64];
    let mut canvas = Canvas::new(&mut buffer, 8);
    canvas.draw(tile, 0, 0);
    assert_eq!(sent.len(), canvas.as_bytes().len());
    // The driver rounds to six bits, where the panel drops the other two.
    for (ours, theirs) in canvas.as_bytes().iter().zip(sent) {
        assert!((ours >> 2).abs_diff(theirs >> 2) <= 1, "{ours} and {theirs}");
    }
}
