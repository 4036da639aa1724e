//! A program that draws nothing. The others' sizes are measured from its own.

#![no_std]
#![no_main]

use core::hint::black_box;

use cortex_m as _;
use panic_halt as _;

#[cortex_m_rt::entry]
fn main() -> ! {
    loop {
        let (buffer, width, x, y): (&mut [u16], usize, i32, i32) = black_box((&mut [], 64, 0, 0));
        black_box((buffer, width, x, y));
    }
}
