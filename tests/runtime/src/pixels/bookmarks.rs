//! A large sprite as `smallest` is decoded from the bookmark nearest to a strip.

use embedded_graphics::prelude::*;
use sheet_build::__private::{Product, run};
use sheet_build::{Encoding, PixelFormat};
use sheet_model::options::{Input, Options};
use sheet_runtime::format::Rgb565;
use sheet_runtime::{Canvas, DrawOptions, Flip, ToImage, include_sheet};

include_sheet!(mod masked, "$OUT_DIR/tall.png", pixels = rgb565, alpha = mask, encoding = smallest);
include_sheet!(mod masked_raw, "$OUT_DIR/tall.png", pixels = rgb565, encoding = raw);
include_sheet!(mod soft, "$OUT_DIR/tall.png", pixels = rgb565, alpha = blend, encoding = smallest);
include_sheet!(mod soft_raw, "$OUT_DIR/tall.png", pixels = rgb565, alpha = blend, encoding = raw);

const WIDTH: usize = 130;
const HEIGHT: usize = 100;

fn in_strips(sprite: impl ToImage<Format = Rgb565> + Copy, flip: Flip, rows: usize) -> Vec<u16> {
    let mut screen = vec![0x1234; WIDTH * HEIGHT];
    for (number, strip) in screen.chunks_mut(WIDTH * rows).enumerate() {
        let mut canvas = Canvas::new(strip, WIDTH as u32);
        canvas.set_origin(0, (number * rows) as i32);
        canvas.draw_with(sprite, 0, 0, DrawOptions::new().with_flip(flip));
    }
    screen
}

#[test]
fn strips_of_any_height_make_the_whole() {
    for flip in [Flip::None, Flip::Both] {
        let masked = in_strips(masked_raw::Sprite::Tall, flip, HEIGHT);
        let soft = in_strips(soft_raw::Sprite::Tall, flip, HEIGHT);
        for rows in [1, 7, 8, 33, HEIGHT] {
            assert!(in_strips(masked::Sprite::Tall, flip, rows) == masked, "{flip:?} {rows}");
            assert!(in_strips(soft::Sprite::Tall, flip, rows) == soft, "{flip:?} {rows}");
        }
    }
}

#[test]
fn embedded_graphics_takes_no_bookmark_for_a_code() {
    let mut screen = vec![0x1234; WIDTH * HEIGHT];
    let image = masked::Sprite::Tall.image();
    let placed = embedded_graphics::image::Image::new(&image, Point::zero());
    placed.draw(&mut Canvas::<Rgb565>::new(&mut screen, WIDTH as u32)).unwrap();
    assert!(screen == in_strips(masked_raw::Sprite::Tall, Flip::None, HEIGHT));
}

/// The bytes of the module, and whether it is within the budget.
fn size(max_bytes: Option<u64>) -> (u64, bool) {
    let outcome = run(&Options {
        inputs: vec![Input { group: None, path: concat!(env!("OUT_DIR"), "/tall.png").into() }],
        pixels: Some(PixelFormat::Rgb565),
        encoding: Some(Encoding::Smallest),
        max_bytes,
        ..Options::default()
    });
    let Product::Whole { module, .. } = &outcome.product else { panic!("it can be read") };
    (module.pixels.made().unwrap().size().total(), outcome.report.errors() == 0)
}

#[test]
fn they_take_at_most_a_twentieth_more_and_nothing_past_the_budget() {
    let (with, _) = size(None);
    let (without, fits) = size(Some(with - 1));
    assert!(fits && without < with && with * 20 <= without * 21, "{without} and {with}");
    assert_eq!(size(Some(without)), (without, true));
    assert_eq!(size(Some(without - 1)), (without, false));
}
