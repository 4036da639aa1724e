//! One sprite in every contender's form, and the contenders that need no operating system.

use embedded_graphics::image::Image as Placed;
use embedded_graphics::pixelcolor::Rgb565 as Color;
use embedded_graphics::prelude::*;
use embedded_sprites::sprite::Sprite;
use sheet_runtime::encoding::{Fastest, Masked};
use sheet_runtime::format::{Rgb565, Xrgb8888};
use sheet_runtime::{Canvas, Image, include_sheet};

use crate::screen::Screen;

pub struct Shape {
    pub name: &'static str,
    pub side: usize,
    pub rgba: &'static [[u8; 4]],
    /// RGB565, in which only a transparent pixel is 0.
    pub words: &'static [u16],
    pub colors: &'static [Color],
    /// A bit for each pixel, set where it is transparent.
    pub holes: &'static [u8],
    pub bmp: &'static [u8],
    pub masked: Image<'static, Rgb565>,
    pub masked_32: Image<'static, Xrgb8888, Fastest, Masked>,
    pub blended: Image<'static, Xrgb8888>,
}

const fn colors<const N: usize>(words: [u16; N]) -> [Color; N] {
    let (mut colors, mut at) = ([Color::BLACK; N], 0);
    while at < N {
        colors[at] = Color::new((words[at] >> 11) as u8, (words[at] >> 5) as u8, words[at] as u8);
        at += 1;
    }
    colors
}

include!(concat!(env!("OUT_DIR"), "/shapes.rs"));

/// Its name, whether it honours transparency, and how it draws at a point.
pub type Contender = (&'static str, bool, fn(&Shape, &mut Screen, Point));

pub const CONTENDERS: [Contender; 4] = [
    ("sheet", true, |shape, screen, at| {
        Canvas::new(screen.buffer, screen.width as u32).draw(shape.masked, at.x, at.y)
    }),
    ("row copy", false, |shape, screen, at| {
        let mut start = at.y as usize * screen.width + at.x as usize;
        for y in 0..shape.side {
            screen.buffer[start..start + shape.side]
                .copy_from_slice(&shape.words[y * shape.side..][..shape.side]);
            start += screen.width;
        }
    }),
    ("embedded-sprites", true, |shape, screen, at| {
        let image = embedded_sprites::image::Image::new(
            shape.colors,
            shape.holes,
            shape.side as u16,
            shape.side as u16,
        )
        .unwrap();
        let Ok(()) = Sprite::new(at, &image).draw(screen);
    }),
    ("tinybmp", false, |shape, screen, at| {
        let Ok(()) =
            Placed::new(&tinybmp::Bmp::<Color>::from_slice(shape.bmp).unwrap(), at).draw(screen);
    }),
];

pub const BACKGROUND: u16 = 0x1234;

/// Whether `screen`, which was all [`BACKGROUND`], now has `shape` at `at` and nothing else.
pub fn is_drawn(shape: &Shape, screen: &Screen, at: Point, is_transparent: bool) -> bool {
    screen.buffer.iter().enumerate().all(|(index, pixel)| {
        let (x, y) = (
            (index % screen.width).wrapping_sub(at.x as usize),
            (index / screen.width).wrapping_sub(at.y as usize),
        );
        let word = (x < shape.side && y < shape.side).then(|| shape.words[y * shape.side + x]);
        *pixel == word.filter(|word| *word != 0 || !is_transparent).unwrap_or(BACKGROUND)
    })
}
