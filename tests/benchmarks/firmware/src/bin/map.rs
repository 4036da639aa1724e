//! Prints the instructions for a 240 x 320 frame of a three-layer map, in strips of 8 rows.

#![no_std]
#![no_main]

use core::hint::black_box;

use benchmark_firmware::{exit, instructions, level, start_counting};
use cortex_m_semihosting::hprintln;
use panic_halt as _;
use sheet_runtime::{Canvas, Rect, format::Rgb565};

const WIDTH: u32 = 240;
const HEIGHT: i32 = 320;
const STRIP_ROWS: u32 = 8;
const STRIP_LEN: usize = (WIDTH * STRIP_ROWS) as usize;
const NOW_MS: u32 = 500;

type Strip = [u16; STRIP_LEN];

fn canvas_at(strip: &mut Strip, top: i32) -> Canvas<'_, Rgb565> {
    strip.fill(0);
    let mut canvas = Canvas::new(strip, WIDTH);
    canvas.set_origin(0, top);
    canvas
}

fn draw_each_tile(canvas: &mut Canvas<Rgb565>, x: i32, y: i32, view: Rect) {
    for layer in level::Layer::ALL {
        for tile in layer.tiles_in_view(x, y, view, black_box(NOW_MS)) {
            let (left, top) = tile.position();
            canvas.draw(tile.sprite(), left, top);
        }
    }
}

#[cortex_m_rt::entry]
fn main() -> ! {
    start_counting();
    let mut drawn: Strip = [0; STRIP_LEN];
    let mut expected: Strip = [0; STRIP_LEN];
    let mut is_right = true;
    // The first camera is on the grid. The others cut tiles at every edge of a strip.
    for camera in [(192, 96), (203, 101), (5, 3)] {
        let (x, y) = black_box((-camera.0, -camera.1));
        let mut by_map = 0;
        let mut by_tile = 0;
        for top in (0..HEIGHT).step_by(STRIP_ROWS as usize) {
            let mut canvas = canvas_at(&mut drawn, top);
            by_map += instructions(&mut || canvas.draw_map(&level::MAP, x, y, black_box(NOW_MS)));
            let mut canvas = canvas_at(&mut expected, top);
            let view = Rect::new(0, top, WIDTH, STRIP_ROWS);
            by_tile += instructions(&mut || draw_each_tile(&mut canvas, x, y, view));
            is_right &= drawn == expected && drawn.iter().any(|&pixel| pixel != 0);
        }
        hprintln!("map from {:?}: draw_map {}, a draw for each tile {}", camera, by_map, by_tile);
    }
    exit(is_right)
}
