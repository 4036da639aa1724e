//! What the programs share: their assets, and the counting of instructions.

#![no_std]

use core::hint::black_box;

use cortex_m::peripheral::{Peripherals, SYST, syst::SystClkSource};
use cortex_m_semihosting::debug;

sheet_runtime::include_map!(pub mod level, "../../../examples/quest/assets/valley.tmx", pixels = rgb565);
sheet_runtime::include_font!(
    pub mod fixed,
    "$OUT_DIR/fixed.png",
    cell = (6, 10),
    chars = " !\"#$%&'()*+,-./0123456789:;<=>?@ABCDEFGHIJKLMNOPQRSTUVWXYZ[\\]^_`abcdefghijklmnopqrstuvwxyz{|}~\u{7f}",
    pixels = alpha1,
);

/// The clocks of QEMU's `mps2-an385` and `microbit`.
const MHZ: u32 = if cfg!(target_has_atomic = "32") { 25 } else { 16 };

pub fn start_counting() {
    let mut timer = Peripherals::take().unwrap().SYST;
    timer.set_clock_source(SystClkSource::Core);
    timer.set_reload(0xFF_FFFF);
    timer.enable_counter();
}

/// QEMU runs with `-icount shift=7`, so that each instruction is 128 ns of its clock.
#[inline(never)]
pub fn instructions(work: &mut dyn FnMut()) -> u32 {
    let before = SYST::get_current();
    black_box(work)();
    (before.wrapping_sub(SYST::get_current()) & 0xFF_FFFF) * 125 / (16 * MHZ)
}

/// Ends QEMU, with a failure unless every result was right.
pub fn exit(is_right: bool) -> ! {
    debug::exit(if is_right { debug::EXIT_SUCCESS } else { debug::EXIT_FAILURE });
    unreachable!()
}
