//! It can draw any sprite of its sheet, so it links them all. It is measured, and never run.

#![no_std]
#![no_main]

use core::hint::black_box;

sheet_runtime::include_sheet!(
    "../../../examples/assets/atlas.xml",
    pixels = indexed8,
    palette = rgb565,
    encoding = smallest
);

#[unsafe(no_mangle)]
extern "C" fn _start() {
    black_box(black_box(atlas::Sprite::Ship).image());
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
    loop {}
}
