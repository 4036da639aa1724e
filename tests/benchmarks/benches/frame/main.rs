//! Each kind of work in a frame, in RGB565, beside SDL2 and pixman where they can draw the same.
//!
//! Every picture is checked before it is timed. It prints the rows of a table.

mod art;
mod pixman;
mod row;
mod sdl;
#[path = "../timing.rs"]
mod timing;

use std::hint::black_box;

use benchmarks::blob::{plain, soft};
use sdl2::rect::Rect as SdlRect;
use sdl2::surface::Surface;
use sheet_runtime::format::Rgb565;
use sheet_runtime::{Canvas, DrawOptions, Flip, Insets, Rect, include_sheet};

use self::art::{BACKDROP, BACKGROUND, BLOB, Expected, HEIGHT, PANEL, WIDTH, masked};
use self::row::Row;

include_sheet!(mod indexed, "$OUT_DIR/blob.png", pixels = indexed4, palette = rgb565, alpha = mask);
include_sheet!(mod smallest, "$OUT_DIR/blob.png", pixels = rgb565, encoding = smallest, alpha = mask);
include_sheet!("$OUT_DIR/panel.png", pixels = rgb565);
include_sheet!("$OUT_DIR/backdrop.png", pixels = rgb565, encoding = smallest);

const AT: (i32, i32) = (37, 21);
/// All the work takes turns, so that a change in the machine's load falls on each.
const ROUNDS: usize = 100;
const MILLIS: u64 = 15;
const ROUNDED: f64 = 0.501;
/// The peers round more coarsely when they blend.
const COARSE: f64 = 2.5;

fn time_buffer(expected: &Expected, draw: impl Fn(&mut [u16])) -> f64 {
    let mut screen = vec![BACKGROUND; WIDTH * HEIGHT];
    draw(&mut screen);
    expected.check(&screen, "sheet");
    timing::fastest(MILLIS, || draw(black_box(&mut screen)))
}

fn ours(expected: &Expected, draw: impl Fn(&mut Canvas<Rgb565>, i32, i32)) -> f64 {
    time_buffer(expected, |screen| {
        let (x, y) = black_box(AT);
        draw(&mut Canvas::new(screen, WIDTH as u32), x, y);
    })
}

fn with_sdl(expected: &Expected, sprite: &Surface) -> Option<f64> {
    let dest = SdlRect::new(AT.0, AT.1, expected.size.0 as u32, expected.size.1 as u32);
    let draw = |screen: &mut Surface| match sprite.width() == dest.width() {
        true => sprite.blit(None, screen, dest).unwrap(),
        false => sprite.blit_scaled(None, screen, dest).unwrap(),
    };
    let mut screen = sdl::screen();
    draw(&mut screen);
    expected.check(&sdl::words(&screen), "SDL2");
    Some(timing::fastest(MILLIS, || _ = draw(&mut screen)))
}

fn with_pixman(expected: &Expected, sprite: &pixman::Image) -> Option<f64> {
    let mut screen = pixman::Image::screen();
    screen.draw(sprite, AT);
    expected.check(&screen.words(), "pixman");
    Some(timing::fastest(MILLIS, || screen.draw(sprite, AT)))
}

fn sprites(table: &mut Vec<Row>) {
    let at = (AT.0 as usize, AT.1 as usize);
    let upright =
        Expected { at, size: (32, 32), pixel: &|x, y| masked(BLOB.at(x, y)), tolerance: ROUNDED };
    let sprite = || pixman::Image::sprite(BLOB, masked);

    let rows = black_box([[0xFFFF; 32]; 32]);
    let copy = time_buffer(&Expected { pixel: &|_, _| [255; 4], ..upright }, |screen| {
        for (y, row) in rows.iter().enumerate() {
            let row = &row[..black_box(32)];
            screen[(at.1 + y) * WIDTH + at.0..][..row.len()].copy_from_slice(row);
        }
    });
    let time = ours(&upright, |canvas, x, y| canvas.draw(plain::Sprite::Blob, x, y));
    let peers =
        [with_sdl(&upright, &sdl::with_rle(sdl::keyed(BLOB))), with_pixman(&upright, &sprite())];
    table.push(Row::new("plain", time, (copy, "copying its rows"), peers));
    let base = (time, "plain");

    let expected = Expected { pixel: &|x, y| masked(BLOB.at(31 - x, y)), ..upright };
    let options = DrawOptions::new().with_flip(Flip::Horizontal);
    let time = ours(&expected, |canvas, x, y| {
        canvas.draw_with(plain::Sprite::Blob, x, y, black_box(options))
    });
    table.push(Row::new(
        "mirrored",
        time,
        base,
        [None, with_pixman(&expected, &sprite().mirrored())],
    ));

    let expected =
        Expected { size: (64, 64), pixel: &|x, y| masked(BLOB.at(x / 2, y / 2)), ..upright };
    let options = DrawOptions::new().with_scale(2);
    let time = ours(&expected, |canvas, x, y| {
        canvas.draw_with(plain::Sprite::Blob, x, y, black_box(options))
    });
    let peers =
        [with_sdl(&expected, &sdl::keyed(BLOB)), with_pixman(&expected, &sprite().doubled())];
    table.push(Row::new("at a scale of 2", time, base, peers));

    let time = ours(&upright, |canvas, x, y| canvas.draw(indexed::Sprite::Blob, x, y));
    let by_rle = with_sdl(&upright, &sdl::with_rle(sdl::indexed(BLOB)));
    let best = with_sdl(&upright, &sdl::indexed(BLOB)).zip(by_rle).map(|(a, b)| a.min(b));
    table.push(Row::new("`indexed4`", time, base, [best, None]));

    let time = ours(&upright, |canvas, x, y| canvas.draw(smallest::Sprite::Blob, x, y));
    table.push(Row::new("`smallest`", time, base, [None, None]));

    let expected = Expected { pixel: &|x, y| BLOB.at(x, y), tolerance: 1.0, ..upright };
    let time = ours(&expected, |canvas, x, y| canvas.draw(soft::Sprite::Blob, x, y));
    let expected = Expected { tolerance: COARSE, ..expected };
    let by_pixman = with_pixman(&expected, &pixman::Image::sprite(BLOB, |pixel| pixel));
    table.push(Row::new(
        "blended",
        time,
        base,
        [with_sdl(&expected, &sdl::with_rle(sdl::blended(BLOB))), by_pixman],
    ));
}

fn nine_slice(table: &mut Vec<Row>) {
    const BORDER: usize = 8;
    let source = |at: usize, len: usize| match at {
        ..BORDER => at,
        _ if at >= len - BORDER => at + 3 * BORDER - len,
        _ => BORDER + (at - BORDER) * BORDER / (len - 2 * BORDER),
    };
    let dest = Rect::new(10, 20, 300, 200);
    let pixel = |x, y| PANEL.at(source(x, 300), source(y, 200));
    let expected = Expected { at: (10, 20), size: (300, 200), pixel: &pixel, tolerance: ROUNDED };
    let white = Expected { pixel: &|_, _| [255; 4], ..expected };
    let fill = ours(&white, |canvas, _, _| canvas.fill_rect(black_box(dest), black_box(0xFFFF)));
    let image = panel::Sprite::Panel.image().with_nine_slice(Insets::new(8, 8, 8, 8));
    let time = ours(&expected, |canvas, _, _| canvas.draw_nine_slice(image, black_box(dest)));
    table.push(Row::new("a 300 x 200 nine-slice", time, (fill, "a fill"), [None, None]));
}

fn strips(table: &mut Vec<Row>) {
    let expected = Expected {
        at: (0, 0),
        size: (WIDTH, HEIGHT),
        pixel: &|x, y| BACKDROP.at(x, y),
        tolerance: ROUNDED,
    };
    let [whole, in_strips] = [HEIGHT, 8].map(|rows| {
        time_buffer(&expected, |screen| {
            for (number, strip) in screen.chunks_mut(WIDTH * black_box(rows)).enumerate() {
                let mut canvas = Canvas::new(strip, WIDTH as u32);
                canvas.set_origin(0, (number * rows) as i32);
                canvas.draw(backdrop::Sprite::Backdrop, 0, 0);
            }
        })
    });
    table.push(Row::new(
        "a full screen as `smallest`, in strips of 8",
        in_strips,
        (whole, "whole"),
        [None, None],
    ));
}

fn round() -> Vec<Row> {
    let mut table = Vec::new();
    sprites(&mut table);
    nine_slice(&mut table);
    strips(&mut table);
    table
}

fn main() {
    let mut table = round();
    for _ in 1..ROUNDS {
        for (row, again) in table.iter_mut().zip(round()) {
            row.keep_fastest(&again);
        }
    }
    println!("| Work | ns | Ratio | SDL2 | pixman |");
    for row in table {
        println!("{row}");
    }
}
