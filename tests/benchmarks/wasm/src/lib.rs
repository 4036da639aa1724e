//! Each export draws so many sprites, and returns a checksum of its screen.

#![no_std]

use core::hint::black_box;

use benchmarks::blobs::{plain, soft, soft_32};
use sheet_runtime::format::{Color, Format};
use sheet_runtime::{Canvas, DrawOptions, Flip, ToImage};

const SIDE: usize = 96;

#[unsafe(no_mangle)]
extern "C" fn plain(times: u32) -> u32 {
    draw(plain::Sprite::ALL, DrawOptions::new(), times)
}

#[unsafe(no_mangle)]
extern "C" fn mirrored(times: u32) -> u32 {
    draw(plain::Sprite::ALL, DrawOptions::new().with_flip(Flip::Horizontal), times)
}

#[unsafe(no_mangle)]
extern "C" fn doubled(times: u32) -> u32 {
    draw(plain::Sprite::ALL, DrawOptions::new().with_scale(2), times)
}

#[unsafe(no_mangle)]
extern "C" fn blended(times: u32) -> u32 {
    draw(soft::Sprite::ALL, DrawOptions::new(), times)
}

#[unsafe(no_mangle)]
extern "C" fn blended_32(times: u32) -> u32 {
    draw(soft_32::Sprite::ALL, DrawOptions::new(), times)
}

fn draw<S: ToImage>(sprites: &[S], options: DrawOptions, times: u32) -> u32 {
    let mut screen = [<S::Format as Format>::Color::from_rgb(20, 70, 160); SIDE * SIDE];
    let mut canvas = Canvas::new(&mut screen, SIDE as u32);
    for sprite in sprites.iter().cycle().take(times as usize) {
        black_box(&mut canvas).draw_with(sprite, 17, 21, black_box(options));
    }
    screen.iter().fold(0, |sum: u32, &pixel| sum.wrapping_mul(31).wrapping_add(pixel.into()))
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
    core::arch::wasm32::unreachable()
}
