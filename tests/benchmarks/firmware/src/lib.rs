//! What the programs share: their assets, and the counting of instructions.

#![no_std]

use core::hint::black_box;

use cortex_m::peripheral::{Peripherals, SYST, syst::SystClkSource};
use cortex_m_semihosting::debug;
use sheet_runtime::Canvas;
use sheet_runtime::format::Rgb565;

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

/// Where a picture that fills the screen is drawn: on the strips' edges, and at each kind of offset.
pub const PLACES: [(i32, i32); 5] = [(0, 0), (0, 1), (0, 2), (0, -3), (-1, 5)];

/// Draws a screen of 320 x 240 in strips of 8 rows. Returns the instructions, and a checksum of the pixels.
pub fn in_strips(draw: &mut dyn FnMut(&mut Canvas<'_, Rgb565>)) -> (u32, u32) {
    let mut strip = Aligned([0; 320 * 8]);
    let (mut count, mut checksum) = (0, 0_u32);
    for top in (0..240).step_by(8) {
        strip.0.fill(0);
        let mut canvas = Canvas::new(&mut strip.0, 320);
        canvas.set_origin(0, top);
        count += instructions(&mut || draw(black_box(&mut canvas)));
        for pixel in &strip.0 {
            checksum = checksum.wrapping_mul(31).wrapping_add((*pixel).into());
        }
    }
    (count, checksum)
}

#[repr(align(4))]
struct Aligned([u16; 320 * 8]);

/// Ends QEMU, with a failure unless every result was right.
pub fn exit(is_right: bool) -> ! {
    debug::exit(if is_right { debug::EXIT_SUCCESS } else { debug::EXIT_FAILURE });
    unreachable!()
}
