//! Prints the instructions that each contender takes.

#![no_std]
#![no_main]

use core::hint::black_box;

use benchmark_firmware::{exit, instructions, start_counting};
use benchmarks::names::{HITS, MISSES, PHF, by_match, sheet::Sprite};
use benchmarks::screen::Screen;
use benchmarks::shapes::{BACKGROUND, CONTENDERS, NOISE_32, SMOOTH_32, is_drawn};
use cortex_m_semihosting::hprintln;
use embedded_graphics::prelude::Point;
use panic_halt as _;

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
    start_counting();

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
    exit(is_right)
}
