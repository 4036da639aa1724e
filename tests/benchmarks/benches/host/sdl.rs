//! SDL2's software blitter, and the reference for 32-bit pictures.

use sdl2::pixels::{Color, PixelFormatEnum};
use sdl2::rect::Rect;
use sdl2::surface::Surface;
use sheet_runtime::format::Rgb565;

use crate::{HEIGHT, WIDTH};

pub const BACKGROUND_32: u32 = 0x20_4060;

fn surface(format: PixelFormatEnum, width: usize, bytes: &[u8]) -> Surface<'static> {
    let row = width * format.byte_size_per_pixel();
    let mut surface = Surface::new(width as u32, (bytes.len() / row) as u32, format).unwrap();
    let pitch = surface.pitch() as usize;
    surface.with_lock_mut(|pixels| {
        pixels
            .chunks_mut(pitch)
            .zip(bytes.chunks(row))
            .for_each(|(to, from)| to[..row].copy_from_slice(from))
    });
    surface
}

pub fn screen_16() -> Surface<'static> {
    surface(
        PixelFormatEnum::RGB565,
        WIDTH,
        &benchmarks::shapes::BACKGROUND.to_ne_bytes().repeat(WIDTH * HEIGHT),
    )
}

pub fn screen_32() -> Surface<'static> {
    surface(PixelFormatEnum::RGB888, WIDTH, &BACKGROUND_32.to_ne_bytes().repeat(WIDTH * HEIGHT))
}

/// RGB565, with a colour key and RLE.
pub fn keyed(rgba: &[[u8; 4]], width: usize) -> Surface<'static> {
    let word = |&[red, green, blue, alpha]: &[u8; 4]| {
        if alpha < 128 { 0xF81F } else { Rgb565::rgb(red, green, blue) }
    };
    let mut surface = surface(
        PixelFormatEnum::RGB565,
        width,
        &rgba.iter().map(word).flat_map(u16::to_ne_bytes).collect::<Vec<_>>(),
    );
    surface.set_color_key(true, Color::MAGENTA).unwrap();
    surface.enable_RLE();
    surface
}

pub fn blended(rgba: &[[u8; 4]], width: usize, has_rle: bool) -> Surface<'static> {
    let mut surface = surface(
        PixelFormatEnum::ARGB8888,
        width,
        &rgba.iter().flat_map(|pixel| argb(*pixel).to_ne_bytes()).collect::<Vec<_>>(),
    );
    if has_rle {
        surface.enable_RLE();
    }
    surface
}

pub fn argb([red, green, blue, alpha]: [u8; 4]) -> u32 {
    u32::from_be_bytes([alpha, red, green, blue])
}

pub fn blit(sprite: &Surface, screen: &mut Surface, (x, y): (i32, i32)) {
    sprite.blit(None, screen, Rect::new(x, y, 1, 1)).unwrap();
}

pub fn words_16(screen: &Surface) -> Vec<u16> {
    screen.without_lock().unwrap().as_chunks().0.iter().copied().map(u16::from_ne_bytes).collect()
}

pub fn words_32(screen: &Surface) -> Vec<u32> {
    screen.without_lock().unwrap().as_chunks().0.iter().copied().map(u32::from_ne_bytes).collect()
}

/// The sprite's pixel under each pixel of the screen.
pub fn placed(
    rgba: &[[u8; 4]],
    width: usize,
    (left, top): (i32, i32),
) -> impl Iterator<Item = Option<[u8; 4]>> {
    (0..WIDTH * HEIGHT).map(move |at| {
        let (x, y) =
            ((at % WIDTH).checked_sub(left as usize)?, (at / WIDTH).checked_sub(top as usize)?);
        rgba.get(y * width + x).copied().filter(|_| x < width)
    })
}

/// SDL divides by 256, so it needs some `tolerance`.
pub fn assert_blended(
    screen: &[u32],
    sprite: impl Iterator<Item = Option<[u8; 4]>>,
    tolerance: u8,
) {
    for (drawn, pixel) in screen.iter().zip(sprite.map(Option::unwrap_or_default)) {
        let share = f64::from(pixel[3]) / 255.0;
        for (channel, over) in (1..).zip(&pixel[..3]) {
            let exact = f64::from(*over) * share
                + f64::from(BACKGROUND_32.to_be_bytes()[channel]) * (1.0 - share);
            assert!(drawn.to_be_bytes()[channel].abs_diff(exact.round() as u8) <= tolerance);
        }
    }
}
