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
        let (buffer, width, x, y): (&mut [u16], usize, i32, i32) = black_box((&mut [], 64, 0, 0));
        sheet_runtime::Canvas::new(buffer, width as u32).draw(black_box(&SMOOTH_32).masked, x, y);
    }
}
