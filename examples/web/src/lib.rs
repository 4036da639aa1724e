//! Animates a scene on a page's canvas. The pixels are in the module, so no asset is fetched.
//!
//! ```sh
//! cargo build --release --target wasm32-unknown-unknown
//! cp target/wasm32-unknown-unknown/release/web_example.wasm .
//! python3 -m http.server
//! ```

#![cfg_attr(target_arch = "wasm32", no_std)]

use sheet_runtime::{Canvas, include_sheet};

include_sheet!("../assets/atlas.xml", pixels = rgba8888, encoding = smallest);

use atlas::{Clip, Color, Sprite};

pub const WIDTH: u32 = 160;
pub const HEIGHT: u32 = 96;

/// The scene after `ms`. A pixel's bytes are in the order that `ImageData` has.
pub fn picture(ms: u32) -> [u32; (WIDTH * HEIGHT) as usize] {
    let mut buffer = [Color::rgb(18, 16, 38); (WIDTH * HEIGHT) as usize];
    let mut canvas = Canvas::new(&mut buffer, WIDTH);
    let fall = |start: u32, ms_per_pixel: u32, size: u32| {
        ((start + ms / ms_per_pixel) % (HEIGHT + size)) as i32 - size as i32
    };
    for star in 1..40 {
        canvas.set_pixel(
            (star * star * 37 % WIDTH) as i32,
            fall(star * 29, 90 + star % 3 * 40, 0),
            Color::rgb(170, 184, 255),
        );
    }
    canvas.draw(Sprite::Planet, 104, fall(60, 70, 48));
    canvas.draw(Sprite::Rock, 22, fall(10, 25, 16));
    let x = 44 + (ms / 50 % 64).abs_diff(32) as i32;
    canvas.draw(Sprite::Ship, x, 60);
    canvas.draw(Clip::Flame.frame_at(ms), x + 5, 75);
    buffer
}

#[cfg(target_arch = "wasm32")]
mod page {
    #[link(wasm_import_module = "page")]
    unsafe extern "C" {
        safe fn present(pixels: *const u32, width: u32, height: u32);
    }

    #[unsafe(no_mangle)]
    extern "C" fn frame(ms: u32) {
        present(super::picture(ms).as_ptr(), super::WIDTH, super::HEIGHT);
    }

    #[panic_handler]
    fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
        core::arch::wasm32::unreachable()
    }
}
