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
        let (buffer, width, x, y): (&mut [u16], usize, i32, i32) = black_box((&mut [], 64, 0, 0));
        if let Ok(bmp) = tinybmp::Bmp::<Rgb565>::from_slice(black_box(&SMOOTH_32).bmp) {
            let Ok(()) = Image::new(&bmp, Point::new(x, y)).draw(&mut Screen { buffer, width });
        }
    }
}
