//! Prints the instructions that each contender takes. QEMU runs with `-icount shift=7`, so that
//! each instruction is 128 ns of its clock.

#![no_std]
#![no_main]

use core::hint::black_box;

use benchmarks::names::{HITS, MISSES, PHF, by_match, sheet::Sprite};
use benchmarks::screen::Screen;
use benchmarks::shapes::{BACKGROUND, CONTENDERS, NOISE_32, SMOOTH_32, is_drawn};
use cortex_m::peripheral::{Peripherals, SYST, syst::SystClkSource};
use cortex_m_semihosting::{debug, hprintln};
use embedded_graphics::prelude::Point;
use panic_halt as _;

/// The clocks of QEMU's `mps2-an385` and `microbit`.
const MHZ: u32 = if cfg!(target_has_atomic = "32") { 25 } else { 16 };

#[inline(never)]
fn instructions(work: &mut dyn FnMut()) -> u32 {
    let before = SYST::get_current();
    black_box(work)();
    (before.wrapping_sub(SYST::get_current()) & 0xFF_FFFF) * 125 / (16 * MHZ)
}

fn look_up(name: &str, find: impl Fn(&str) -> Option<u16>) -> bool {
    let [hit, miss] = [&HITS, &MISSES].map(|names| {
        instructions(&mut || names.iter().for_each(|name| _ = black_box(find(black_box(name)))))
            / 300
    });
    hprintln!("from_name {}: hit {}, miss {}", name, hit, miss);
    (0..).zip(&HITS).all(|(index, name)| find(name) == Some(index))
        && MISSES.iter().all(|name| find(name).is_none())
}

#[cortex_m_rt::entry]
fn main() -> ! {
    let mut timer = Peripherals::take().unwrap().SYST;
    timer.set_clock_source(SystClkSource::Core);
    timer.set_reload(0xFF_FFFF);
    timer.enable_counter();

    let (mut buffer, at, mut is_right) = ([0; 64 * 48], Point::new(13, 7), true);
    for shape in [&SMOOTH_32, &NOISE_32] {
        for (name, is_transparent, draw) in CONTENDERS {
            buffer.fill(BACKGROUND);
            let mut screen = Screen { buffer: &mut buffer, width: 64 };
            hprintln!(
                "{} {}: {}",
                shape.name,
                name,
                instructions(&mut || draw(black_box(shape), black_box(&mut screen), black_box(at)))
            );
            is_right &= is_drawn(shape, &screen, at, is_transparent);
        }
    }
    is_right &=
        look_up("sheet", |name| Sprite::from_name(name).map(|sprite| sprite.index() as u16));
    is_right &= look_up("phf", |name| PHF.get(name).copied());
    is_right &= look_up("match", by_match);
    debug::exit(if is_right { debug::EXIT_SUCCESS } else { debug::EXIT_FAILURE });
    unreachable!()
}
