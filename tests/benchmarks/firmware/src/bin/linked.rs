//! Prints the instructions for a screen of linked art, in strips. `bundled` does the same from a bundle:
//! the flash has no room for both.

#![no_std]
#![no_main]

use core::hint::black_box;

use benchmark_firmware::{PLACES, exit, in_strips, start_counting};
use cortex_m_semihosting::hprintln;
use panic_halt as _;
use sheet_runtime::include_sheet;

include_sheet!(mod plain, "$OUT_DIR/landscape.png", pixels = rgb565);
include_sheet!(mod small, "$OUT_DIR/landscape.png", pixels = rgb565, encoding = smallest);

#[cortex_m_rt::entry]
fn main() -> ! {
    start_counting();
    for (x, y) in black_box(PLACES) {
        let (count, checksum) =
            in_strips(&mut |canvas| canvas.draw(plain::Sprite::Landscape, x, y));
        hprintln!("linked at ({}, {}): {}; picture {:08x}", x, y, count, checksum);
        let (count, checksum) =
            in_strips(&mut |canvas| canvas.draw(small::Sprite::Landscape, x, y));
        hprintln!("  as smallest: {}; picture {:08x}", count, checksum);
    }
    exit(true)
}
