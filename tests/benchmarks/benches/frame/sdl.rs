//! SDL2's surfaces of the art.

use sdl2::pixels::{Color, Palette, PixelFormatEnum};
use sdl2::surface::Surface;
use sheet_runtime::format::Rgb565;

use crate::art::{Art, BACKGROUND, HEIGHT, WIDTH, masked};

/// Every width here is a multiple of 4, so rows have no padding.
fn surface(
    format: PixelFormatEnum,
    (width, height): (usize, usize),
    bytes: &[u8],
) -> Surface<'static> {
    let mut surface = Surface::new(width as u32, height as u32, format).unwrap();
    surface.with_lock_mut(|pixels| pixels.copy_from_slice(bytes));
    surface
}

pub fn screen() -> Surface<'static> {
    surface(
        PixelFormatEnum::RGB565,
        (WIDTH, HEIGHT),
        &BACKGROUND.to_ne_bytes().repeat(WIDTH * HEIGHT),
    )
}

pub fn words(screen: &Surface) -> Vec<u16> {
    screen.without_lock().unwrap().as_chunks().0.iter().copied().map(u16::from_ne_bytes).collect()
}

pub fn keyed(art: Art) -> Surface<'static> {
    let word = |pixel: &[u8; 4]| match masked(*pixel) {
        [.., 0] => Rgb565::rgb(255, 0, 255),
        [red, green, blue, _] => Rgb565::rgb(red, green, blue),
    };
    let bytes: Vec<u8> = art.pixels.iter().map(word).flat_map(u16::to_ne_bytes).collect();
    let mut surface = surface(PixelFormatEnum::RGB565, (art.width, art.height()), &bytes);
    surface.set_color_key(true, Color::MAGENTA).unwrap();
    surface
}

/// It has 8 bits, since SDL has no fast way to draw 4.
pub fn indexed(art: Art) -> Surface<'static> {
    let mut colors = vec![Color::MAGENTA];
    let mut indices = Vec::new();
    for pixel in art.pixels {
        let color = match masked(*pixel) {
            [.., 0] => Color::MAGENTA,
            [red, green, blue, _] => Color::RGB(red, green, blue),
        };
        if !colors.contains(&color) {
            colors.push(color);
        }
        indices.push(colors.iter().position(|known| *known == color).unwrap() as u8);
    }
    let mut surface = surface(PixelFormatEnum::Index8, (art.width, art.height()), &indices);
    surface.set_palette(&Palette::with_colors(&colors).unwrap()).unwrap();
    surface.set_color_key(true, Color::MAGENTA).unwrap();
    surface
}

pub fn blended(art: Art) -> Surface<'static> {
    let argb = |&[red, green, blue, alpha]: &[u8; 4]| u32::from_be_bytes([alpha, red, green, blue]);
    let bytes: Vec<u8> = art.pixels.iter().map(argb).flat_map(u32::to_ne_bytes).collect();
    surface(PixelFormatEnum::ARGB8888, (art.width, art.height()), &bytes)
}

pub fn with_rle(mut surface: Surface<'static>) -> Surface<'static> {
    surface.enable_RLE();
    surface
}
