//! The manual's rows for e-paper of two and three colours, held against the driver.

use embedded_graphics::image::Image;
use embedded_graphics::prelude::*;
use epd_waveshare::color::{Color, TriColor};
use epd_waveshare::graphics::VarDisplay;
use sheet_runtime::{Canvas, include_sheet};

include_sheet!(mod plain, "../assets/atlas.xml", pixels = mono, dither = floyd_steinberg);
include_sheet!(mod inverted, "../assets/atlas.xml", pixels = mono, dither = ordered, invert);
include_sheet!(mod ordered, "../assets/atlas.xml", pixels = mono, dither = ordered);
include_sheet!(
    mod red,
    "../assets/atlas.xml",
    pixels = indexed2,
    palette = rgb888,
    colors = ["#ffffff", "#000000", "#ff0000"],
);

const SIDE: u32 = 48;
const PLANE: usize = (SIDE / 8 * SIDE) as usize;

#[test]
fn a_canvas_of_one_bit_is_the_drivers_own_buffer() {
    let mut ours = [0xFF; PLANE];
    let mut canvas = Canvas::new(&mut ours, SIDE);
    canvas.draw(plain::Sprite::Planet, 0, 0);

    let mut theirs = [0; PLANE];
    let mut display = VarDisplay::<Color>::new(SIDE, SIDE, &mut theirs, false).unwrap();
    for point in display.bounding_box().points() {
        let is_lit = canvas.pixel(point.x, point.y) == Some(1);
        display.set_pixel(Pixel(point, if is_lit { Color::White } else { Color::Black }));
    }
    assert_eq!(ours, theirs);
    assert!(ours.iter().any(|byte| *byte != 0xFF));
}

#[test]
fn through_embedded_graphics_inverted_art_keeps_its_lightness() {
    let mut buffer = [0; PLANE];
    let mut display = VarDisplay::<Color>::new(SIDE, SIDE, &mut buffer, false).unwrap();
    let planet = inverted::Sprite::Planet.image();
    let Ok(()) = Image::new(&planet, Point::zero()).draw(&mut display.color_converted());

    let mut expected = [0; PLANE];
    Canvas::new(&mut expected, SIDE).draw(ordered::Sprite::Planet, 0, 0);
    // The two patterns are each other's negatives, so their dots fall in other places.
    let white = |bytes: &[u8]| bytes.iter().map(|byte| byte.count_ones()).sum::<u32>();
    assert!(white(&buffer).abs_diff(white(&expected)) < white(&expected) / 20);
}

#[test]
fn each_of_three_colours_reaches_its_plane() {
    let mut pixels = [red::Color::rgb(255, 255, 255); (SIDE * SIDE) as usize];
    let mut canvas = Canvas::new(&mut pixels, SIDE);
    canvas.draw(red::Sprite::Ship, 0, 0);
    let mut expected = [0; 2 * PLANE];
    let mut display = VarDisplay::<TriColor>::new(SIDE, SIDE, &mut expected, false).unwrap();
    for point in display.bounding_box().points() {
        let color = match canvas.pixel(point.x, point.y).unwrap() {
            pixel if pixel == red::PALETTE[0] => TriColor::White,
            pixel if pixel == red::PALETTE[1] => TriColor::Black,
            _ => TriColor::Chromatic,
        };
        display.set_pixel(Pixel(point, color));
    }

    let mut buffer = [0; 2 * PLANE];
    let mut display = VarDisplay::<TriColor>::new(SIDE, SIDE, &mut buffer, false).unwrap();
    let Ok(()) = display.clear(TriColor::White);
    let ship = red::Sprite::Ship.image();
    let Ok(()) = Image::new(&ship, Point::zero()).draw(&mut display.color_converted());
    assert_eq!(buffer, expected);
    assert!(buffer[PLANE..].iter().any(|byte| *byte != 0));
}
