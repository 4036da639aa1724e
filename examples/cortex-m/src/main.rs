//! Plays a scene in 16 KB of RAM, and prints its last frame as a PPM image. A comment in that
//! holds a checksum of all that went to the panel. The host prints the same bytes.
//!
//! ```sh
//! cargo run --release --target thumbv6m-none-eabi > scene.ppm
//! ```

#![cfg_attr(target_os = "none", no_std, no_main)]

mod scene;

use sheet_runtime::Canvas;
use sheet_runtime::format::{Color, Rgb565Be};

use crate::scene::{HEIGHT, Scene, WIDTH};

/// Returns whether every frame was drawn.
fn run(print: &mut dyn FnMut(&[u8])) -> bool {
    let mut buffer = [0; WIDTH * HEIGHT];
    let mut canvas = Canvas::new(&mut buffer, WIDTH as u32);
    let (mut scene, mut checksum) = (Scene::new(&mut canvas), 0x811C_9DC5_u32);
    // A real panel would be sent these bytes over SPI.
    let mut send = |bytes: &[u8]| {
        bytes
            .iter()
            .for_each(|byte| checksum = (checksum ^ u32::from(*byte)).wrapping_mul(0x0100_0193));
    };
    canvas.rows(canvas.bounds()).for_each(&mut send);
    let is_drawn = (0..100).all(|_| scene.step(&mut canvas, &mut send).is_ok());

    print(b"P6\n# checksum ");
    (0..8)
        .rev()
        .for_each(|digit| print(&[b"0123456789abcdef"[(checksum >> (4 * digit)) as usize % 16]]));
    print(b"\n96 48\n255\n");
    for pixel in &buffer {
        let [red, green, blue, _] = Rgb565Be::to_rgba(*pixel);
        print(&[red, green, blue]);
    }
    is_drawn
}

#[cfg(target_os = "none")]
mod board {
    use cortex_m_semihosting::{debug, hio};

    #[cortex_m_rt::entry]
    fn main() -> ! {
        let is_drawn =
            hio::hstdout().is_ok_and(|mut out| super::run(&mut |bytes| _ = out.write_all(bytes)));
        debug::exit(if is_drawn { debug::EXIT_SUCCESS } else { debug::EXIT_FAILURE });
        loop {
            cortex_m::asm::wfi();
        }
    }

    #[panic_handler]
    fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
        // Nothing defines this, so the firmware links only while no panic can be reached.
        unsafe extern "C" {
            safe fn a_panic_can_be_reached() -> !;
        }
        a_panic_can_be_reached()
    }
}

#[cfg(not(target_os = "none"))]
fn main() {
    use std::io::Write;
    assert!(run(&mut |bytes| std::io::stdout().write_all(bytes).unwrap()));
}
