//! Effects, whose arithmetic is wider than this chip's `usize`.

use sheet_runtime::effects::{Angle, Effects, Orientation};
use sheet_runtime::format::Gray8;
use sheet_runtime::{Canvas, DrawOptions, Image};

use crate::scene::checksum;

const SIDE: usize = 24;
const PIXELS: [u8; 15] = [10, 0, 30, 40, 50, 60, 70, 0, 90, 100, 110, 120, 130, 140, 250];

/// Gives `report` a checksum of the turned pictures, and one of the rotated ones.
#[inline(never)]
pub fn run(report: fn(u32)) {
    let image = Image::<Gray8>::from_pixels(&PIXELS, 5).with_color_key(0);
    let mut turned = 0;
    let mut rotated = 0;
    for (step, orientation) in (0..).zip(Orientation::ALL) {
        let effects =
            Effects::new().with_opacity(200).with_tint(90, 60).with_orientation(orientation);
        turned = picture(turned, &|canvas| {
            for scale in [1, 3, u16::MAX] {
                let options = DrawOptions::new().with_scale(scale);
                canvas.draw_with_effects(image, step * 3 - 2, 20 - step * 3, options, effects);
            }
        });
        rotated = picture(rotated, &|canvas| {
            let angle = Angle::from_millidegrees(step * 47_123);
            canvas.draw_rotated(image, step * 3, 2, angle, effects);
            canvas.draw_rotated(
                image.with_pivot(-70_000, 0),
                70_012,
                12,
                Angle::from_degrees(180),
                effects,
            );
        });
    }
    report(turned);
    report(rotated);
}

/// Adds what `draw` makes of a blank canvas to a checksum.
#[inline(never)]
fn picture(sum: u32, draw: &dyn Fn(&mut Canvas<'_, Gray8>)) -> u32 {
    let mut screen = [0; SIDE * SIDE];
    draw(&mut Canvas::new(&mut screen, SIDE as u32));
    checksum(sum, &screen)
}
