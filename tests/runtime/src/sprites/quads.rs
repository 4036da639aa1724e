//! A frame's nine-slice and its placed rects, against the pixels that a canvas draws.

use proptest::prelude::*;
use sheet_runtime::format::Rgba8888;
use sheet_runtime::{
    Canvas, DrawOptions, Flip, Frame, Insets, Placement, Quad, Rect, include_sheet,
};

use crate::drawing::reference::{coordinate, options, rect};
use crate::seeded;

include_sheet!("$OUT_DIR/turns.atlas", pixels = rgba8888);
include_sheet!("$OUT_DIR/flips.xml", pixels = rgba8888);

const SCREEN: Rect = Rect::new(-20, -20, 90, 90);
const PAGE_SIDE: u32 = 32;

fn sprites() -> impl Strategy<Value = (Frame, turns::Image<'static>)> {
    let turns = turns::Sprite::ALL.map(|sprite| (sprite.frame(), sprite.image()));
    let flips = flips::Sprite::ALL.map(|sprite| (sprite.frame(), sprite.image()));
    prop::sample::select([&turns[..], &flips[..]].concat())
}

fn pixels_of(rect: Rect) -> impl Iterator<Item = (i32, i32)> {
    (rect.y..rect.bottom() as i32)
        .flat_map(move |y| (rect.x..rect.right() as i32).map(move |x| (x, y)))
}

/// For each pixel of the screen, the pixel of the page that was drawn there.
fn sources(draw: impl FnOnce(&mut Canvas<Rgba8888>)) -> Vec<Option<(i32, i32)>> {
    let mut buffer = vec![0; (SCREEN.w * SCREEN.h) as usize];
    let mut canvas = Canvas::new(&mut buffer, SCREEN.w);
    canvas.set_origin(SCREEN.x, SCREEN.y);
    draw(&mut canvas);
    let pixels = canvas.as_bytes().chunks(4);
    pixels.map(|rgba| (rgba[3] != 0).then_some((rgba[0].into(), rgba[1].into()))).collect()
}

/// The pixel of the page that a GPU would take for a pixel of the quad.
fn sample(quad: &Quad, x: i32, y: i32) -> (i32, i32) {
    let [origin, right, _, down] = quad.uv((PAGE_SIDE, PAGE_SIDE));
    let across = ((x - quad.dest.x) as f32 + 0.5) / quad.dest.w as f32;
    let below = ((y - quad.dest.y) as f32 + 0.5) / quad.dest.h as f32;
    let along = |axis: usize| {
        let start = origin[axis];
        let fraction = start + across * (right[axis] - start) + below * (down[axis] - start);
        (fraction * PAGE_SIDE as f32) as i32
    };
    (along(0), along(1))
}

/// The pixel of the page that an engine which flips and rotates would draw at (`x`, `y`), if any.
fn placed(
    Placement { source, dest, degrees, flip, .. }: Placement,
    x: i32,
    y: i32,
) -> Option<(i32, i32)> {
    let (right, down) = (x - dest.x, y - dest.y);
    let (mut column, mut row) = match degrees {
        90 => (down, -1 - right),
        -90 => (-1 - down, right),
        _ => (right, down),
    };
    if flip.is_horizontal() {
        column = dest.w as i32 - 1 - column;
    }
    if flip.is_vertical() {
        row = dest.h as i32 - 1 - row;
    }
    Rect { x: 0, y: 0, ..dest }.contains(column, row).then_some((source.x + column, source.y + row))
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn a_frame_s_quad_and_its_placements_have_a_canvas_s_pixels(
        (frame, image) in sprites(),
        flip in any::<[bool; 2]>().prop_map(|[across, down]| Flip::new(across, down)),
    ) {
        let quad = frame.quad(3, -4, flip);
        let drawn = sources(|canvas| canvas.draw_with(image, 3, -4, DrawOptions::new().with_flip(flip)));
        for ((x, y), source) in pixels_of(SCREEN).zip(drawn) {
            prop_assert_eq!(quad.dest.contains(x, y).then(|| sample(&quad, x, y)), source);
            prop_assert_eq!(placed(quad.placement(), x, y), source);
            prop_assert_eq!(placed(frame.placement(3, -4, flip), x, y), source);
        }
    }

    #[test]
    fn quads_cover_what_a_canvas_does_with_the_same_parts(
        (frame, image) in sprites(),
        borders in prop::option::of(prop::array::uniform4(prop_oneof![9 => 0..9u32, 1 => Just(u32::MAX)])),
        dest in prop_oneof![rect(), (0..14u32, 0..14u32).prop_map(|(w, h)| Rect::new(1, 2, w, h))],
    ) {
        let borders = borders.map(|[left, top, right, bottom]| Insets::new(left, top, right, bottom));
        let frame = borders.map_or(frame, |borders| frame.with_nine_slice(borders));
        let image = image.with_nine_slice(borders.unwrap_or_default());
        let quads: Vec<_> = frame.nine_slice_quads(dest).collect();
        prop_assert!(quads.iter().all(|quad| !quad.dest.is_empty() && frame.rect().contains_rect(quad.source)));

        for ((x, y), source) in pixels_of(SCREEN).zip(sources(|canvas| canvas.draw_nine_slice(image, dest))) {
            let here: Vec<_> = quads.iter().filter(|quad| quad.dest.contains(x, y)).collect();
            prop_assert_eq!(here.len(), usize::from(source.is_some()));
            if let Some((u, v)) = source {
                prop_assert!(here[0].source.contains(u, v));
            }
        }
    }

    #[test]
    fn a_middle_that_stretches_by_a_whole_number_has_a_canvas_s_pixels(
        (frame, image) in sprites(),
        [left, top, right, bottom] in [0..3u32, 0..2, 0..3, 0..2],
        (across, down) in (0..5u32, 0..5u32),
    ) {
        let borders = Insets::new(left, top, right, bottom);
        let (width, height) = frame.size();
        let width = left + right + across * (width - left - right);
        let height = top + bottom + down * (height - top - bottom);
        let dest = Rect::new(-3, 2, width, height);
        let quads: Vec<_> = frame.with_nine_slice(borders).nine_slice_quads(dest).collect();

        let drawn = sources(|canvas| canvas.draw_nine_slice(image.with_nine_slice(borders), dest));
        for ((x, y), source) in pixels_of(SCREEN).zip(drawn) {
            let quad = quads.iter().find(|quad| quad.dest.contains(x, y));
            prop_assert_eq!(quad.map(|quad| sample(quad, x, y)), source);
        }
    }

    #[test]
    fn a_placed_rect_holds_the_pixels_that_were_in_it(
        (frame, image) in sprites(),
        slice in (-2..10, -2..10, 0..9u32, 0..9u32).prop_map(|(x, y, w, h)| Rect::new(x, y, w, h)),
        (x, y) in (-12..30, -12..30),
        options in options(),
    ) {
        let upright = pixels_of(SCREEN).zip(sources(|canvas| canvas.draw(image, 0, 0)));
        let inside: Vec<_> = upright.filter(|((x, y), _)| slice.contains(*x, *y)).map(|(_, source)| source).collect();

        let placed = frame.place_rect(slice, x, y, options);
        let drawn = sources(|canvas| canvas.draw_with(image, x, y, options));
        for ((x, y), source) in pixels_of(SCREEN).zip(drawn).filter(|(_, source)| source.is_some()) {
            prop_assert_eq!(placed.contains(x, y), inside.contains(&source));
        }
    }

    #[test]
    fn the_pivot_is_placed_at_the_position(
        (frame, image) in sprites(),
        (x, y) in (coordinate(), coordinate()),
        options in options(),
    ) {
        let options = options.with_anchor(sheet_runtime::Anchor::Pivot);
        prop_assert_eq!(frame.place_point(image.pivot(), x, y, options), (x, y));
    }
}

#[test]
fn the_largest_numbers_saturate() {
    let far = Rect::new(i32::MAX, i32::MIN, u32::MAX, u32::MAX);
    let frame = Frame::from_rect(far).with_pivot(f32::NEG_INFINITY, f32::NAN);
    let options = DrawOptions::new().with_anchor(sheet_runtime::Anchor::Pivot).with_scale(u16::MAX);
    assert_eq!(frame.place_point((i32::MAX, i32::MIN), 0, 0, options), (i32::MAX, i32::MIN));
    assert_eq!(frame.nine_slice_quads(far).map(|quad| quad.dest).collect::<Vec<_>>(), [far]);
}
