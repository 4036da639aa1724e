//! Fading, tinting, turning and rotating.

use sheet_runtime::effects::{Angle, Effects, Orientation, PixelRun};
use sheet_runtime::format::Rgb565;
use sheet_runtime::{Canvas, DrawOptions, Flip, Rect};

use crate::hero;

const IMAGE: hero::Image = hero::Sprite::ALL[0].image();
const WHITE: Effects<hero::Color> = Effects::new().with_tint(0xFFFF, 255).with_opacity(255);
const TURNED: Effects<hero::Color> = WHITE.with_orientation(Orientation::Half);
const HALF: Angle = Angle::from_degrees(180);

#[test]
fn orientations_and_angles_are_constants() {
    use Orientation as O;
    const TWICE: (Orientation, bool) = (O::Clockwise.then(O::Clockwise), O::Transpose.swaps_axes());
    const MILLIDEGREES: i32 = Angle::from_millidegrees(1_500).millidegrees();
    assert_eq!((TWICE, MILLIDEGREES), ((O::Half, true), 1_500));
    let all = [
        O::Upright,
        O::Clockwise,
        O::Half,
        O::CounterClockwise,
        O::FlipHorizontal,
        O::FlipVertical,
        O::Transpose,
        O::AntiTranspose,
    ];
    assert!(all.iter().all(|orientation| O::ALL.contains(orientation)));
}

#[test]
fn a_half_turn_is_the_same_by_each_way() {
    const BOUNDS: [Rect; 2] = [
        IMAGE.bounds_with_effects(0, 0, DrawOptions::new(), TURNED),
        IMAGE.rotated_bounds(0, 0, HALF, WHITE),
    ];
    assert!(BOUNDS.iter().all(|bounds| !bounds.is_empty()));
    let (width, height) = IMAGE.size();
    let (right, bottom) = (i32::try_from(width).unwrap(), i32::try_from(height).unwrap());

    let mut turned = [0; 32 * 32];
    Canvas::new(&mut turned, 32).draw_with_effects(IMAGE, 0, 0, DrawOptions::new(), TURNED);
    let mut rotated = [0; 32 * 32];
    Canvas::new(&mut rotated, 32).draw_rotated(IMAGE.with_pivot(0, 0), right, bottom, HALF, WHITE);
    let mut by_hand = [0; 32 * 32];
    let mut canvas = Canvas::<hero::Color>::new(&mut by_hand, 32);
    IMAGE.for_each_run(|run: PixelRun<'_, hero::Color>| {
        assert_eq!(run.pixels().count(), run.width() as usize);
        for (x, (_, alpha)) in (run.x()..).zip(run.pixels()) {
            canvas.blend_pixel(right - 1 - x, bottom - 1 - run.y(), 0xFFFF, alpha);
        }
    });
    assert!(turned.contains(&0xFFFF));
    assert_eq!(turned, rotated);
    assert_eq!(turned, by_hand);
}

#[test]
fn effects_are_read_back() {
    let read =
        |effects: Effects<Rgb565>| (effects.opacity(), effects.tint(), effects.orientation());
    assert_eq!(read(Effects::new()), (255, None, Orientation::Upright));
    let changed =
        Effects::new().with_opacity(9).with_tint(7, 8).with_orientation(Flip::Both.into());
    assert_eq!(read(changed), (9, Some((7, 8)), Orientation::Half));
}

#[test]
fn an_orientation_is_matched_whole() {
    let all: [Orientation; 8] = Orientation::ALL;
    for orientation in all {
        let swaps_axes = match orientation {
            Orientation::Upright
            | Orientation::Half
            | Orientation::FlipHorizontal
            | Orientation::FlipVertical => false,
            Orientation::Clockwise
            | Orientation::CounterClockwise
            | Orientation::Transpose
            | Orientation::AntiTranspose => true,
        };
        assert_eq!(orientation.swaps_axes(), swaps_axes);
    }
}
