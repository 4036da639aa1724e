//! Links the rect of any sprite, and no drawing.

#![no_std]
#![no_main]

use core::hint::black_box;

use benchmarks::names::sheet::Sprite;
use cortex_m as _;
use panic_halt as _;

#[cortex_m_rt::entry]
fn main() -> ! {
    loop {
        let (buffer, width): (&mut [u16], usize) = (&mut [0], 1);
        let (x, y): (i32, i32) = black_box((0, 0));
        black_box((buffer, width, x, y));
        black_box(black_box(Sprite::ALL[0]).rect());
    }
}
