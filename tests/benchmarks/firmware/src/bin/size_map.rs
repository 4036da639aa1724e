//! Links `draw_map`, for a map with animated tiles.

#![no_std]
#![no_main]

use core::hint::black_box;

use benchmark_firmware::level;
use cortex_m as _;
use panic_halt as _;
use sheet_runtime::{Canvas, format::Rgb565};

#[cortex_m_rt::entry]
fn main() -> ! {
    loop {
        let (buffer, width): (&mut [u16], usize) = (&mut [0], 1);
        let (x, y): (i32, i32) = black_box((0, 0));
        let mut canvas = Canvas::<Rgb565>::new(buffer, width as u32);
        black_box(&mut canvas).draw_map(&level::MAP, x, y, black_box(0));
    }
}
