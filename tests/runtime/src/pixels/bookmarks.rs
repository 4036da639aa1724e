//! A large sprite as `smallest` is decoded from the bookmark nearest to a strip.

use embedded_graphics::prelude::*;
use sheet_build::__private::run;
use sheet_build::{Encoding, PixelFormat};
use sheet_model::kind::Kind;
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

fn as_smallest() -> Options {
    let path = concat!(env!("OUT_DIR"), "/tall.png").into();
    let mut options = Options::of(vec![Input { group: None, path }]);
    options.store.pixels = Some(PixelFormat::Rgb565);
    options.store.encoding = Some(Encoding::Smallest);
    options
}

fn stored_bytes(options: &Options) -> usize {
    let outcome = run(options);
    outcome.accepted().unwrap().pixels.as_ref().unwrap().blobs[0].bytes.len()
}

#[test]
fn they_take_at_most_a_twentieth_more() {
    // A glyph has none.
    let mut as_glyph = as_smallest();
    as_glyph.read.kind = Kind::Font;
    as_glyph.read.cell = Some((WIDTH as u32, HEIGHT as u32));
    as_glyph.read.chars = Some("A".into());
    let (with, without) = (stored_bytes(&as_smallest()), stored_bytes(&as_glyph));
    assert!(without < with && with * 20 <= without * 21, "{without} and {with}");
}

#[test]
fn the_budget_counts_them() {
    let mut options = as_smallest();
    let total = run(&options).product.into_parts().unwrap().0.counted().total();
    options.store.max_bytes = Some(total);
    assert_eq!(run(&options).report.errors(), 0);
    options.store.max_bytes = Some(total - 1);
    assert_eq!(run(&options).report.errors(), 1);
}
