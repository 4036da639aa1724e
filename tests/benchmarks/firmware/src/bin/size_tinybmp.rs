//! Links tinybmp with embedded-graphics, for any image.

#![no_std]
#![no_main]

use core::hint::black_box;

use benchmarks::screen::Screen;
use benchmarks::shapes::SMOOTH_32;
use cortex_m as _;
use embedded_graphics::{image::Image, pixelcolor::Rgb565, prelude::*};
use panic_halt as _;

#[cortex_m_rt::entry]
fn main() -> ! {
    loop {
        let (buffer, width): (&mut [u16], usize) = (&mut [0], 1);
        let (x, y): (i32, i32) = black_box((0, 0));
        if let Ok(bmp) = tinybmp::Bmp::<Rgb565>::from_slice(black_box(&SMOOTH_32).bmp) {
            let Ok(()) =
                Image::new(&bmp, Point::new(x, y)).draw(black_box(&mut Screen { buffer, width }));
        }
    }
}
