//! A Cortex-M0 with 16 KB of RAM. The screen would take 150 KB, so it is drawn in strips.

use cortex_m_semihosting::{debug, hio};
use sheet_runtime::Canvas;

use crate::game::{HEIGHT, WIDTH};
use crate::walk;

const STRIP_HEIGHT: usize = 16;

fn print_walk() -> Result<(), ()> {
    let mut out = hio::hstdout()?;
    let mut strip = [0; WIDTH as usize * STRIP_HEIGHT];
    walk::play(|game| {
        out.write_all(walk::PPM_HEADER)?;
        for top in (0..HEIGHT).step_by(STRIP_HEIGHT) {
            let mut canvas = Canvas::new(&mut strip, WIDTH as u32);
            canvas.set_origin(0, top);
            game.draw(&mut canvas);
            // A real panel would be sent `canvas.as_bytes()` over SPI.
            walk::print_pixels(&strip, |bytes| out.write_all(bytes))?;
        }
        Ok(())
    })
}

#[cortex_m_rt::entry]
fn main() -> ! {
    exit(print_walk())
}

fn exit(status: debug::ExitStatus) -> ! {
    debug::exit(status);
    loop {
        cortex_m::asm::wfi();
    }
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
    exit(debug::EXIT_FAILURE)
}
