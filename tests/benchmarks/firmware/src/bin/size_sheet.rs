//! Links one format's `draw`, for any image.

#![no_std]
#![no_main]

use core::hint::black_box;

use benchmarks::shapes::SMOOTH_32;
use cortex_m as _;
use panic_halt as _;

#[cortex_m_rt::entry]
fn main() -> ! {
    loop {
        let (buffer, width): (&mut [u16], usize) = (&mut [0], 1);
        let (x, y): (i32, i32) = black_box((0, 0));
        black_box(&mut sheet_runtime::Canvas::new(buffer, width as u32)).draw(
            black_box(&SMOOTH_32).masked,
            x,
            y,
        );
    }
}
