//! A one-bit screen of 96,000 pixels, first as a canvas and then as an image.

use sheet_runtime::format::{Color, Gray4, Mono};
use sheet_runtime::{Canvas, DrawOptions, Flip, Image, Rect, include_sheet};

include_sheet!(mod fast, "../../../examples/assets/atlas.xml", pixels = mono, only = ["ship"]);
include_sheet!(mod small, "../../../examples/assets/atlas.xml", pixels = mono, encoding = smallest, only = ["rock"]);

const WIDTH: u32 = 400;
const HEIGHT: i32 = 240;
const ROW_BYTES: usize = 50;
const STRIP_ROWS: usize = 4;

/// Gives `report` a checksum of each picture.
// The chip has room for only one screen, so this one must be off the stack before the next.
#[inline(never)]
pub fn run(report: fn(u32)) {
    let mut screen = [0; ROW_BYTES * HEIGHT as usize];
    let mut canvas = Canvas::<Mono>::new(&mut screen, WIDTH);
    draw(&mut canvas);
    report(canvas.rows(Rect::new(9, 150, 300, 90)).fold(0, checksum));
    report(checksum(0, &screen));

    report(through_a_strip(Image::<Mono>::from_pixels(&screen, WIDTH)));
    report(through_a_strip(Image::<Gray4>::from_pixels(&screen, WIDTH / 4)));
}

#[inline(never)]
fn draw(canvas: &mut Canvas<'_, Mono>) {
    canvas.fill_rect(Rect::new(203, 100, 150, 135), 1);
    for y in (-5..HEIGHT).step_by(23) {
        canvas.draw(fast::Sprite::Ship, y, y);
        canvas.draw(small::Sprite::Rock, y + 100, y);
        canvas.draw_with(fast::Sprite::Ship, 3, y, DrawOptions::new().with_flip(Flip::Both));
        canvas.draw_with(fast::Sprite::Ship, 360, y, DrawOptions::new().with_scale(2));
        canvas.set_pixel(399, y, 1);
    }
}

#[inline(never)]
fn through_a_strip<C: Color<Pixel = u8>>(image: Image<'_, C>) -> u32 {
    let mut strip = [0; ROW_BYTES * STRIP_ROWS];
    let mut sum = 0;
    for top in (0..HEIGHT).step_by(STRIP_ROWS) {
        let mut canvas = Canvas::<C>::new(&mut strip, image.size().0);
        canvas.set_origin(0, top);
        canvas.draw_with(image, 0, 0, DrawOptions::new().with_flip(Flip::Horizontal));
        sum = checksum(sum, &strip);
    }
    sum
}

pub fn checksum(sum: u32, bytes: &[u8]) -> u32 {
    bytes.iter().fold(sum, |sum, &byte| sum.wrapping_mul(31).wrapping_add(byte.into()))
}
