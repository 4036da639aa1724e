//! Sends a picture to Waveshare's seven-colour e-paper, and saves what it would show as `epaper.png`.
//!
//! Run it with `cargo run -p epaper-example`. Copy `scene` and `send`; `board` stands in for yours.

mod board;
mod scene;

use std::fs::File;

use epd_waveshare::epd5in65f::{Epd5in65f, HEIGHT, WIDTH};
use epd_waveshare::prelude::*;

use self::board::{Bus, NoDelay, Pin};
use self::scene::FRAME_BYTES;

/// Returns the pixels that went over the bus.
fn send() -> Vec<u8> {
    let mut frame = [0; FRAME_BYTES];
    scene::draw(&mut frame);

    let mut bus = Bus::default();
    let Ok(mut panel) = Epd5in65f::new(&mut bus, Pin, Pin, Pin, &mut NoDelay, None);
    let Ok(()) = panel.update_frame(&mut bus, &frame, &mut NoDelay);
    // On a board, `panel.display_frame` comes next.
    bus.sent.split_off(bus.sent.len() - FRAME_BYTES)
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut rgb = Vec::new();
    for byte in send() {
        let (left, right) = OctColor::split_byte(byte).map_err(|_| "an index is no ink")?;
        for ink in [left, right] {
            rgb.extend(<[u8; 3]>::from(ink.rgb()));
        }
    }
    let mut encoder = png::Encoder::new(File::create("epaper.png")?, WIDTH, HEIGHT);
    encoder.set_color(png::ColorType::Rgb);
    encoder.write_header()?.write_image_data(&rgb)?;
    println!("wrote epaper.png");
    Ok(())
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use embedded_graphics::image::Image;
    use embedded_graphics::prelude::*;
    use epd_waveshare::epd5in65f::Display5in65f;
    use epd_waveshare::prelude::*;

    // In true colour, so that only the driver knows of indices.
    sheet_runtime::include_sheet!(
        mod colors,
        [meadow = "../assets/meadow.txt", space = "../assets/atlas.xml"],
        pixels = rgb888,
        colors = "inks.hex",
        dither = floyd_steinberg,
    );

    #[test]
    fn the_canvas_sends_what_the_drivers_own_buffer_holds() {
        let mut display = Box::new(Display5in65f::default());
        let Ok(()) = display.clear(OctColor::White);
        for (sprite, x, y) in crate::scene::SPRITES {
            let image = colors::Sprite::ALL[sprite.index()].image();
            let Ok(()) = Image::new(&image, Point::new(x, y)).draw(&mut display.color_converted());
        }

        let sent = crate::send();
        assert!(sent == display.buffer());
        let inks: BTreeSet<u8> = sent.iter().map(|byte| byte >> 4).collect();
        assert_eq!(inks, (0..7).collect());
    }
}
