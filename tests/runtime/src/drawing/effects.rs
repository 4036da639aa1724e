//! Effects, held to a reference that works out each pixel of the screen on its own.
//!
//! The reference takes a sprite's colours and alphas straight from its page.

use std::collections::HashMap;

use proptest::prelude::*;
use sheet_runtime::effects::{Angle, Effects, Orientation};
use sheet_runtime::encoding::{Alpha, Encoding};
use sheet_runtime::format::{Color, Format, Gray8, Indices8, Rgb565};
use sheet_runtime::{Anchor, Canvas, DrawOptions, Frame, Image, Rect, include_sheet};

use super::graphics::{AMBER, amber_page};
use super::reference::{coordinate, noise, options, rect, source};
use crate::{art, seeded};

const SCREEN: Rect = Rect::new(-5, -3, 48, 32);

/// Art, with what its module makes of alpha.
#[derive(Clone, Copy)]
struct Page {
    rgba: &'static [u8],
    blends: bool,
}

impl Page {
    fn pixel<C: Color>(self, frame: Frame, at: (i64, i64)) -> (C::Pixel, u8) {
        let [red, green, blue, alpha] = source(self.rgba, frame, at);
        let masked = if alpha < 128 { 0 } else { 255 };
        (C::from_rgb(red, green, blue), if self.blends { alpha } else { masked })
    }
}

#[derive(Clone, Copy, Debug)]
enum Placing {
    Options(DrawOptions),
    /// By `draw_rotated`, on top of the effects' own rotation.
    Rotated {
        millidegrees: i32,
    },
}

#[derive(Clone, Debug)]
struct Scene {
    sprite: usize,
    at: (i32, i32),
    pivot: (i32, i32),
    placing: Placing,
    orientation: Orientation,
    rotation: Angle,
    opacity: u8,
    tint: [u8; 3],
    strength: u8,
    clip: Option<Rect>,
}

fn level() -> impl Strategy<Value = u8> {
    prop_oneof![1 => Just(0), 3 => Just(255), 4 => any::<u8>()]
}

fn millidegrees() -> impl Strategy<Value = i32> {
    prop_oneof![any::<i32>(), (-8..8).prop_map(|eighths| eighths * 45_000)]
}

fn placing() -> impl Strategy<Value = Placing> {
    prop_oneof![
        3 => options().prop_map(Placing::Options),
        1 => millidegrees().prop_map(|millidegrees| Placing::Rotated { millidegrees }),
    ]
}

prop_compose! {
    fn scene()(
        sprite in 0..art::Sprite::COUNT,
        at in (coordinate(), coordinate()),
        pivot in (coordinate(), coordinate()),
        placing in placing(),
        orientation in prop::sample::select(&Orientation::ALL),
        rotation in prop_oneof![Just(0), millidegrees()].prop_map(Angle::from_millidegrees),
        opacity in level(),
        tint in any::<[u8; 3]>(),
        strength in level(),
        clip in prop::option::weighted(0.2, rect()),
    ) -> Scene {
        Scene { sprite, at, pivot, placing, orientation, rotation, opacity, tint, strength, clip }
    }
}

/// The point that `orientation` takes to (`x`, `y`), about the origin.
fn undo(orientation: Orientation, (x, y): (f64, f64)) -> (f64, f64) {
    match orientation {
        Orientation::Upright => (x, y),
        Orientation::Clockwise => (y, -x),
        Orientation::Half => (-x, -y),
        Orientation::CounterClockwise => (-y, x),
        Orientation::FlipHorizontal => (-x, y),
        Orientation::FlipVertical => (x, -y),
        Orientation::Transpose => (y, x),
        Orientation::AntiTranspose => (-y, -x),
    }
}

fn unrotated(millidegrees: i32, (x, y): (f64, f64)) -> (f64, f64) {
    let (sin, cos) = (f64::from(millidegrees % 360_000) / 1000.0).to_radians().sin_cos();
    (x * cos + y * sin, y * cos - x * sin)
}

/// The point of the untrimmed box that the centre of a pixel of the screen shows.
fn shown_at(scene: &Scene, size: (u32, u32), x: i32, y: i32) -> (f64, f64) {
    let mut x = f64::from(x) + 0.5 - f64::from(scene.at.0);
    let mut y = f64::from(y) + 0.5 - f64::from(scene.at.1);
    let mut center = (f64::from(scene.pivot.0), f64::from(scene.pivot.1));
    (x, y) = unrotated(scene.rotation.millidegrees(), (x, y));
    match scene.placing {
        Placing::Rotated { millidegrees } => (x, y) = unrotated(millidegrees, (x, y)),
        Placing::Options(options) if options.scale() == 0 => return (-1.5, -1.5),
        Placing::Options(options) => {
            x /= f64::from(options.scale());
            y /= f64::from(options.scale());
            if options.anchor() == Anchor::TopLeft {
                // A box stays where it is when it turns about its middle.
                center = (f64::from(size.0) / 2.0, f64::from(size.1) / 2.0);
                let turned = undo(scene.orientation, center);
                x -= turned.0.abs();
                y -= turned.1.abs();
            }
            (x, y) = undo(options.flip().into(), (x, y));
        }
    }
    let (x, y) = undo(scene.orientation, (x, y));
    (center.0 + x, center.1 + y)
}

fn lay<C: Color>(under: C::Pixel, color: C::Pixel, alpha: u8) -> C::Pixel {
    match alpha {
        0 => under,
        255 => color,
        _ => C::over(under, color, alpha),
    }
}

fn screen_pixels() -> impl Iterator<Item = (i32, i32)> {
    let columns = SCREEN.x..SCREEN.right() as i32;
    (SCREEN.y..SCREEN.bottom() as i32).flat_map(move |y| columns.clone().map(move |x| (x, y)))
}

fn check_drawing<F: Format, E: Encoding, A: Alpha>(page: Page, images: &[Image<'_, F, E, A>]) {
    proptest!(seeded(1024), |(scene in scene())| {
        check_scene(page, images[scene.sprite], &scene)?;
    });
}

fn check_scene<C: Color, F: Format<Color = C>, E: Encoding, A: Alpha>(
    page: Page,
    image: Image<'_, F, E, A>,
    scene: &Scene,
) -> Result<(), TestCaseError> {
    let image = image.with_pivot(scene.pivot.0, scene.pivot.1);
    let tint = C::from_rgb(scene.tint[0], scene.tint[1], scene.tint[2]);
    let effects = Effects::new()
        .with_opacity(scene.opacity)
        .with_tint(tint, scene.strength)
        .with_orientation(scene.orientation)
        .with_rotation(scene.rotation);

    let mut buffer = noise::<C>((SCREEN.w * SCREEN.h) as usize, 1);
    let mut canvas = Canvas::new(&mut buffer, SCREEN.w);
    canvas.set_origin(SCREEN.x, SCREEN.y);
    canvas.set_clip(scene.clip);
    let before: Vec<_> = screen_pixels().map(|(x, y)| canvas.pixel(x, y).unwrap()).collect();
    let (x, y) = scene.at;
    let bounds = match scene.placing {
        Placing::Options(options) => {
            canvas.draw_with_effects(image, x, y, options, effects);
            image.bounds_with_effects(x, y, options, effects)
        }
        Placing::Rotated { millidegrees } => {
            let angle = Angle::from_millidegrees(millidegrees);
            canvas.draw_rotated(image, x, y, angle, effects);
            image.rotated_bounds(x, y, angle, effects)
        }
    };

    let (is_rotated, scale) = match scene.placing {
        Placing::Options(options) => (scene.rotation.millidegrees() != 0, options.scale()),
        Placing::Rotated { .. } => (true, 1),
    };
    let to_pivot = scene.pivot.0.unsigned_abs().max(scene.pivot.1.unsigned_abs());
    let is_pivot_far = to_pivot.saturating_mul(scale.into()) > 1_000_000;
    let frame = art::Sprite::ALL[scene.sprite].frame();
    for ((x, y), under) in screen_pixels().zip(before) {
        let drawn = canvas.pixel(x, y).unwrap();
        if !bounds.contains(x, y) || scene.clip.is_some_and(|clip| !clip.contains(x, y)) {
            prop_assert_eq!(drawn, under, "({}, {}) is outside", x, y);
        }
        if scene.clip.is_some_and(|clip| !clip.contains(x, y)) || (is_rotated && is_pivot_far) {
            continue;
        }
        // A rotated centre that falls on an edge may take the pixel on either side.
        let slack = if is_rotated { 1e-4 } else { 0.0 };
        let (u, v) = shown_at(scene, frame.size(), x, y);
        let expected =
            [(-slack, -slack), (-slack, slack), (slack, -slack), (slack, slack)].map(|(du, dv)| {
                let (color, alpha) =
                    page.pixel::<C>(frame, ((u + du).floor() as i64, (v + dv).floor() as i64));
                let alpha = (f64::from(alpha) * f64::from(scene.opacity) / 255.0).round() as u8;
                lay::<C>(under, lay::<C>(color, tint, scene.strength), alpha)
            });
        prop_assert!(expected.contains(&drawn), "({x}, {y}) is {drawn:?}, not {expected:?}");
    }
    Ok(())
}

fn check_runs<F: Format, E: Encoding, A: Alpha>(page: Page, images: &[Image<'_, F, E, A>]) {
    for (image, sprite) in images.iter().zip(art::Sprite::ALL) {
        let mut visited = HashMap::new();
        image.for_each_run(|run| {
            assert_ne!(run.width(), 0);
            assert_eq!(run.pixels().len(), run.width() as usize);
            for (x, pixel) in (run.x()..).zip(run.pixels()) {
                assert_eq!(visited.insert((x, run.y()), pixel), None, "{sprite}");
            }
        });

        let (width, height) = image.size();
        let mut visible = HashMap::new();
        for y in 0..height as i32 {
            for x in 0..width as i32 {
                let (color, alpha) = page.pixel::<F::Color>(sprite.frame(), (x.into(), y.into()));
                if alpha != 0 {
                    visible.insert((x, y), (color, alpha));
                }
            }
        }
        assert!(visited == visible, "{sprite}");
    }
}

/// Each line has a module's name, its art, whether it blends, and its options.
macro_rules! modules {
    ($($name:ident: $xml:literal, $rgba:literal, $blends:literal, ($($option:tt)*);)*) => {$(
        #[test]
        fn $name() {
            include_sheet!(mod sheet, $xml, $($option)*, allow(lost_sprite));
            let page = Page { rgba: include_bytes!(concat!(env!("OUT_DIR"), $rgba)), blends: $blends };
            let images: Vec<_> = sheet::Sprite::ALL.iter().map(|sprite| sprite.image()).collect();
            check_drawing(page, &images);
            check_runs(page, &images);
        }
    )*};
}

modules! {
    rgb565_fastest: "$OUT_DIR/any.xml", "/any.rgba", false, (pixels = rgb565, alpha = mask);
    rgb565_blended: "$OUT_DIR/any.xml", "/any.rgba", true, (pixels = rgb565);
    rgb565_be_raw: "$OUT_DIR/any.xml", "/any.rgba", true, (pixels = rgb565_be, encoding = raw, alpha = blend);
    rgba8888_fastest: "$OUT_DIR/any.xml", "/any.rgba", true, (pixels = rgba8888);
    xrgb8888_smallest: "$OUT_DIR/any.xml", "/any.rgba", true, (pixels = xrgb8888, encoding = smallest);
    gray4_smallest: "$OUT_DIR/any.xml", "/any.rgba", false, (pixels = gray4, encoding = smallest, alpha = mask);
    mono_fastest: "$OUT_DIR/any.xml", "/any.rgba", false, (pixels = mono);
    mono_pages_fastest: "$OUT_DIR/any.xml", "/any.rgba", false, (pixels = mono_pages);
    rgb888_smallest: "$OUT_DIR/any.xml", "/any.rgba", false, (pixels = rgb888, encoding = smallest, alpha = mask);
    indexed4_raw: "$OUT_DIR/fifteen.xml", "/fifteen.rgba", false, (pixels = indexed4, palette = rgb565, encoding = raw);
    indexed4_tiles: "$OUT_DIR/fifteen.xml", "/fifteen.rgba", false, (pixels = indexed4, palette = bgr555, encoding = tiles);
    bgr555_masked_raw: "$OUT_DIR/any.xml", "/any.rgba", false, (pixels = bgr555, encoding = raw, alpha = mask);
    indexed4_fastest: "$OUT_DIR/fifteen.xml", "/fifteen.rgba", false, (pixels = indexed4, palette = xrgb8888, alpha = mask);
    gray4_packed: "$OUT_DIR/any.xml", "/any.rgba", false, (pixels = gray4, encoding = packed);
}

#[test]
fn a_tinted_format_of_alphas() {
    include_sheet!(mod sheet, "$OUT_DIR/any.xml", pixels = alpha8, allow(lost_sprite));
    let page = Page { rgba: amber_page().leak(), blends: true };
    let tinted = |sprite: &sheet::Sprite| sprite.image().tinted::<Rgb565>(AMBER);
    let images: Vec<_> = sheet::Sprite::ALL.iter().map(tinted).collect();
    check_drawing(page, &images);
    check_runs(page, &images);
}

#[test]
fn a_canvas_of_indices_never_mixes_them() {
    let sixes = Image::<Indices8>::from_pixels(&[6], 1);
    let drawn = |effects| {
        let mut buffer = [2];
        Canvas::new(&mut buffer, 1).draw_with_effects(sixes, 0, 0, DrawOptions::new(), effects);
        buffer[0]
    };
    assert_eq!(drawn(Effects::new().with_opacity(127)), 2);
    assert_eq!(drawn(Effects::new().with_opacity(128)), 6);
    assert_eq!(drawn(Effects::new().with_tint(0, 127)), 6);
    assert_eq!(drawn(Effects::new().with_tint(0, 128)), 0);
}

#[test]
fn orientations_compose() {
    for first in Orientation::ALL {
        for second in Orientation::ALL {
            let point = (1.0, 2.0);
            assert_eq!(undo(first.then(second), point), undo(first, undo(second, point)));
        }
    }
}

#[test]
fn a_quarter_turn_by_angle_has_the_bounds_of_its_orientation() {
    let at_pivot = DrawOptions::new().with_anchor(Anchor::Pivot);
    let image = art::Sprite::S2.image();
    for (degrees, orientation) in [0, 90, 180, -90].into_iter().zip(Orientation::ALL) {
        assert_eq!(
            image.rotated_bounds(3, 4, Angle::from_degrees(degrees), Effects::new()),
            image.bounds_with_effects(3, 4, at_pivot, Effects::new().with_orientation(orientation)),
        );
    }
}

#[test]
fn rotation_leaves_no_holes_and_blends_nothing_twice() {
    let white = [255; 40 * 40];
    let effects = Effects::new().with_opacity(100);
    for distance in [0, 1_000_000] {
        for degrees in 0..360 {
            // The middle of the image lands on the middle of the canvas, however far its pivot is.
            let image = Image::<Gray8>::from_pixels(&white, 40).with_pivot(20 - distance, 20);
            let (sin, cos) = f64::from(degrees).to_radians().sin_cos();
            let x = 12 - (f64::from(distance) * cos).round() as i32;
            let y = 12 - (f64::from(distance) * sin).round() as i32;
            let mut buffer = [0; 24 * 24];
            Canvas::new(&mut buffer, 24).draw_rotated(
                image,
                x,
                y,
                Angle::from_degrees(degrees),
                effects,
            );
            assert!(buffer == [100; 24 * 24], "{degrees} degrees, {distance} away");
        }
    }
}

#[test]
fn a_blended_pixel_keeps_to_the_clip() {
    let mut buffer = [100; 3];
    let mut canvas = Canvas::<Gray8>::new(&mut buffer, 3);
    canvas.set_clip(Rect::new(1, 0, 9, 9));
    for x in [i32::MIN, 0, 1, 3, i32::MAX] {
        canvas.blend_pixel(x, 0, 200, 51);
    }
    assert_eq!(buffer, [100, 120, 100]);
}

#[test]
fn strips_round_a_scaled_rotation_as_the_whole_screen_does() {
    let values: Vec<u8> = (1..=255).cycle().take(30 * 30).collect();
    let image = Image::<Gray8>::from_pixels(&values, 30).with_pivot(13, 28);
    for (scale, eighths) in (1..8).flat_map(|scale| (1..8).map(move |eighths| (scale, eighths))) {
        let options = DrawOptions::new().with_anchor(Anchor::Pivot).with_scale(scale);
        let effects = Effects::new().with_rotation(Angle::from_degrees(45 * eighths));
        let [whole, in_strips] = [160, 8].map(|rows| {
            let mut screen = vec![0; 160 * 160];
            for (strip, top) in screen.chunks_mut(160 * rows).zip((0..).step_by(rows)) {
                let mut canvas = Canvas::new(strip, 160);
                canvas.set_origin(0, top);
                canvas.draw_with_effects(image, 80, 80, options, effects);
            }
            screen
        });
        assert!(whole == in_strips, "{eighths} eighths of a turn, at a scale of {scale}");
    }
}
