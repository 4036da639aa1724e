//! Draws on an SSD1306 through its driver, and saves what the panel shows as `ssd1306.png`.
//!
//! Run it with `cargo run -p ssd1306-example`. Copy `scene`; `bus` stands in for the board.

mod bus;
mod scene;

use std::fs::File;

use self::bus::Bus;
use self::scene::{HEIGHT, WIDTH};

/// The picture has this many pixels across for each of the panel's.
const ZOOM: usize = 3;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut bus = Bus::default();
    if !scene::show(&mut bus) {
        return Err("the panel did not answer".into());
    }

    let mut grays = Vec::new();
    for y in (0..HEIGHT * ZOOM).map(|y| y / ZOOM) {
        for x in (0..WIDTH * ZOOM).map(|x| x / ZOOM) {
            let is_lit = bus.data[y / 8 * WIDTH + x] >> (y % 8) & 1 == 1;
            grays.push(if is_lit { 255 } else { 0 });
        }
    }
    let file = File::create("ssd1306.png")?;
    let encoder = png::Encoder::new(file, (WIDTH * ZOOM) as u32, (HEIGHT * ZOOM) as u32);
    encoder.write_header()?.write_image_data(&grays)?;
    println!("sent {} bytes of pixels, and wrote ssd1306.png", bus.data.len());
    Ok(())
}

#[cfg(test)]
mod tests {
    use embedded_graphics::image::Image;
    use embedded_graphics::prelude::*;
    use ssd1306::prelude::*;
    use ssd1306::{I2CDisplayInterface, Ssd1306};

    use crate::bus::Bus;
    use crate::scene;

    // In rows, so that only the driver knows of pages.
    sheet_runtime::include_sheet!(mod rows, "../assets/atlas.xml", pixels = mono, dither = floyd_steinberg);

    #[test]
    fn the_canvas_sends_what_the_drivers_own_buffer_holds() {
        let mut theirs = Bus::default();
        let interface = I2CDisplayInterface::new(&mut theirs);
        let mut display = Ssd1306::new(interface, DisplaySize128x64, DisplayRotation::Rotate0)
            .into_buffered_graphics_mode();
        display.init().unwrap();
        for (sprite, x, y) in scene::SPRITES {
            let image = rows::Sprite::ALL[sprite.index()].image();
            Image::new(&image, Point::new(x, y)).draw(&mut display).unwrap();
        }
        display.flush().unwrap();

        let mut ours = Bus::default();
        assert!(scene::show(&mut ours));
        assert_eq!(ours.data.len(), 1024);
        assert_eq!(ours.data, theirs.data);

        // The planet has two bright shades here, which a threshold would both light.
        let lit: u32 = ours.data[2 * 128..][50..66].iter().map(|byte| byte.count_ones()).sum();
        assert!((64..120).contains(&lit), "{lit} of 128");
    }
}
