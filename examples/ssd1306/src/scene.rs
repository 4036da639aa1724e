//! What firmware would hold. It works with any I2C bus.

use embedded_hal::i2c::I2c;
use sheet_runtime::{Canvas, include_sheet};
use ssd1306::prelude::*;
use ssd1306::{I2CDisplayInterface, Ssd1306};

include_sheet!("../assets/atlas.xml", pixels = mono_pages, dither = floyd_steinberg);

pub const WIDTH: usize = 128;
pub const HEIGHT: usize = 64;

/// Some cross a page's edge, some overlap, and some leave the screen.
pub const SPRITES: [(atlas::Sprite, i32, i32); 5] = [
    (atlas::Sprite::Planet, 40, 8),
    (atlas::Sprite::Ship, 10, 19),
    (atlas::Sprite::Flame1, 15, 35),
    (atlas::Sprite::Rock, 78, 43),
    (atlas::Sprite::Rock, 116, -5),
];

/// Returns whether the panel answered.
pub fn show(bus: impl I2c) -> bool {
    let mut buffer = [0; WIDTH * HEIGHT / 8];
    let mut canvas = Canvas::new(&mut buffer, WIDTH as u32);
    for (sprite, x, y) in SPRITES {
        canvas.draw(sprite, x, y);
    }

    // The canvas is the only buffer: the driver's basic mode has none.
    let interface = I2CDisplayInterface::new(bus);
    let mut display = Ssd1306::new(interface, DisplaySize128x64, DisplayRotation::Rotate0);
    display.init().and_then(|()| display.draw(canvas.as_bytes())).is_ok()
}
