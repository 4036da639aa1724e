//! A program that draws nothing. The others' sizes are measured from its own.

#![no_std]
#![no_main]

use core::hint::black_box;

use cortex_m as _;
use panic_halt as _;

#[cortex_m_rt::entry]
fn main() -> ! {
    loop {
        let (buffer, width): (&mut [u16], usize) = (&mut [0], 1);
        let (x, y): (i32, i32) = black_box((0, 0));
        black_box((buffer, width, x, y));
    }
}
