//! Smooth rotation, against the same sums in floating point.

use sheet_runtime::effects::{Angle, Effects};
use sheet_runtime::encoding::{Alpha, Encoding};
use sheet_runtime::format::{Format, Gray8};
use sheet_runtime::{Anchor, Canvas, DrawOptions, Image, include_sheet};

include_sheet!(mod spans, "../../examples/assets/atlas.xml", pixels = gray8, alpha = blend);
include_sheet!(mod runs, "../../examples/assets/atlas.xml", pixels = gray8, encoding = smallest);
include_sheet!(mod rows, "../../examples/assets/atlas.xml", pixels = gray8, encoding = raw, alpha = blend);

const SIDE: i32 = 96;
const GROUND: u8 = 200;
const PIVOT: (i32, i32) = (5, 9);

fn check<F: Format<Color = Gray8>, E: Encoding, A: Alpha>(image: Image<'_, F, E, A>) {
    let image = image.with_pivot(PIVOT.0, PIVOT.1);
    let mut stored = std::collections::HashMap::new();
    image.for_each_run(|run| stored.extend((run.x()..).map(|x| (x, run.y())).zip(run.pixels())));

    for (degrees, scale) in [(0, 1), (1, 1), (30, 1), (45, 1), (90, 1), (-134, 1), (200, 2), (0, 3)]
    {
        let options = DrawOptions::new().with_anchor(Anchor::Pivot).with_scale(scale);
        let effects =
            Effects::new().with_smoothing(true).with_rotation(Angle::from_degrees(degrees));
        let bounds = image.bounds_with_effects(SIDE / 2, SIDE / 2, options, effects);
        let mut buffer = [GROUND; (SIDE * SIDE) as usize];
        // Strips of an odd height must agree at their seams.
        for (strip, top) in buffer.chunks_mut(SIDE as usize * 11).zip((0..).step_by(11)) {
            let mut canvas = Canvas::new(strip, SIDE as u32);
            canvas.set_origin(0, top);
            canvas.draw_with_effects(image, SIDE / 2, SIDE / 2, options, effects);
        }

        let (sin, cos) = f64::from(degrees).to_radians().sin_cos();
        for (drawn, at) in buffer.into_iter().zip(0..) {
            let (x, y) = (at % SIDE, at / SIDE);
            let from_center = |pixel: i32| (f64::from(pixel - SIDE / 2) + 0.5) / f64::from(scale);
            let column = from_center(x) * cos + from_center(y) * sin + f64::from(PIVOT.0) - 0.5;
            let row = from_center(y) * cos - from_center(x) * sin + f64::from(PIVOT.1) - 0.5;
            let mut expected = f64::from(GROUND);
            for (right, down) in [(0.0, 0.0), (1.0, 0.0), (0.0, 1.0), (1.0, 1.0)] {
                let (own_column, own_row) = (column.floor() + right, row.floor() + down);
                let Some(&(gray, alpha)) = stored.get(&(own_column as i32, own_row as i32)) else {
                    continue;
                };
                let share = (1.0 - (column - own_column).abs()) * (1.0 - (row - own_row).abs());
                expected +=
                    share * f64::from(alpha) / 255.0 * (f64::from(gray) - f64::from(GROUND));
            }
            let slack = if (degrees % 90, scale) == (0, 1) { 0.5 } else { 3.0 };
            assert!(
                (f64::from(drawn) - expected).abs() <= slack,
                "{degrees} ({x}, {y}): {drawn}, {expected}"
            );
            assert!(drawn == GROUND || bounds.contains(x, y));
        }
    }
}

#[test]
fn each_pixel_mixes_the_four_around_it_in_every_encoding() {
    spans::Sprite::ALL.iter().for_each(|sprite| check(sprite.image()));
    runs::Sprite::ALL.iter().for_each(|sprite| check(sprite.image()));
    rows::Sprite::ALL.iter().for_each(|sprite| check(sprite.image()));
}

#[test]
fn no_place_and_no_pivot_makes_it_panic_or_draw_outside_its_bounds() {
    let smooth = Effects::new().with_smoothing(true);
    assert!(smooth.is_smooth());
    let extremes = [i32::MIN, -7, 3, i32::MAX];
    for (at, pivot) in extremes.into_iter().flat_map(|at| extremes.map(|pivot| (at, pivot))) {
        let image = spans::Sprite::Ship.image().with_pivot(pivot, pivot);
        let mut buffer = [GROUND; 16 * 16];
        let mut canvas = Canvas::new(&mut buffer, 16);
        canvas.draw_rotated(image, at, at, Angle::from_degrees(at), smooth);
        let bounds = image.rotated_bounds(at, at, Angle::from_degrees(at), smooth);
        for (drawn, at) in buffer.into_iter().zip(0..) {
            assert!(drawn == GROUND || bounds.contains(at % 16, at / 16));
        }
    }
}
