//! Links one format's `draw_with_effects`, for any image, with no rotation.

#![no_std]
#![no_main]

use core::hint::black_box;

use benchmarks::shapes::SMOOTH_32;
use cortex_m as _;
use panic_halt as _;
use sheet_runtime::effects::{Effects, Orientation};
use sheet_runtime::{Canvas, DrawOptions};

#[cortex_m_rt::entry]
fn main() -> ! {
    loop {
        let (x, y, level) = black_box((0, 0, 0));
        let image = black_box(&SMOOTH_32).masked;
        let effects = Effects::new()
            .with_opacity(level)
            .with_tint(level.into(), level)
            .with_orientation(black_box(Orientation::Half));
        black_box(&mut Canvas::new(&mut [0], 1)).draw_with_effects(
            image,
            x,
            y,
            black_box(DrawOptions::new()),
            effects,
        );
    }
}
