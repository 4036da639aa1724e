//! Drawing, one pixel of the screen at a time, straight from the page.

use proptest::prelude::*;
use sheet_runtime::format::{Color, Word};
use sheet_runtime::{Anchor, Canvas, DrawOptions, Flip, Frame, Insets, Rect};

use crate::{art, seeded};

const PAGE_WIDTH: i64 = 300;

#[derive(Clone, Copy, Debug)]
pub enum Stroke {
    Plain(i32, i32),
    With(i32, i32, DrawOptions),
    NineSlice(Insets, Rect),
}

#[derive(Clone, Debug)]
struct Scene {
    sprite: usize,
    stroke: Stroke,
    /// The part of the screen that the buffer holds.
    bounds: Rect,
    padding: usize,
    clip: Option<Rect>,
    seed: u32,
}

pub fn coordinate() -> impl Strategy<Value = i32> {
    prop_oneof![24 => -12..20, 3 => -310..0, 1 => prop::sample::select(&[i32::MIN, i32::MIN + 9, i32::MAX - 9, i32::MAX])]
}

pub fn rect() -> impl Strategy<Value = Rect> {
    let side = || prop_oneof![20 => 0..70u32, 1 => Just(u32::MAX)];
    (coordinate(), coordinate(), side(), side()).prop_map(|(x, y, w, h)| Rect::new(x, y, w, h))
}

pub fn options() -> impl Strategy<Value = DrawOptions> {
    let scale = prop_oneof![12 => Just(1), 6 => 0..6u16, 1 => Just(u16::MAX)];
    (any::<[bool; 3]>(), scale).prop_map(|([across, down, at_pivot], scale)| {
        let anchor = if at_pivot { Anchor::Pivot } else { Anchor::TopLeft };
        DrawOptions::new().with_flip(Flip::new(across, down)).with_anchor(anchor).with_scale(scale)
    })
}

fn scene() -> impl Strategy<Value = Scene> {
    let stroke = prop_oneof![
        3 => (coordinate(), coordinate()).prop_map(|(x, y)| Stroke::Plain(x, y)),
        3 => (coordinate(), coordinate(), options()).prop_map(|(x, y, options)| Stroke::With(x, y, options)),
        1 => ([0..6u32, 0..6, 0..6, 0..6], rect()).prop_map(|([a, b, c, d], dest)| Stroke::NineSlice(Insets::new(a, b, c, d), dest)),
    ];
    let bounds = (-9..3, -9..3, 1..64u32, 1..36u32).prop_map(|(x, y, w, h)| Rect::new(x, y, w, h));
    (
        0..art::Sprite::COUNT,
        stroke,
        bounds,
        0..3usize,
        prop::option::weighted(0.3, rect()),
        any::<u32>(),
    )
        .prop_map(|(sprite, stroke, bounds, padding, clip, seed)| Scene {
            sprite,
            stroke,
            bounds,
            padding,
            clip,
            seed,
        })
}

/// A pixel of a sprite's untrimmed box.
pub fn source(page: &[u8], frame: Frame, (u, v): (i64, i64)) -> [u8; 4] {
    let (rect, (left, top)) = (frame.rect(), frame.offset());
    let (x, y) = (u - i64::from(left), v - i64::from(top));
    let is_stored = (0..rect.w.into()).contains(&x) && (0..rect.h.into()).contains(&y);
    if is_stored {
        page.as_chunks().0[((y + i64::from(rect.y)) * PAGE_WIDTH + x) as usize]
    } else {
        [0; 4]
    }
}

fn scaled(screen: i32, at: i32, size: u32, pivot: Option<f32>, scale: u16, flipped: bool) -> i64 {
    let Some(along) = (i64::from(screen) - i64::from(at)).checked_div_euclid(scale.into()) else {
        return -1;
    };
    match (pivot, flipped) {
        (pivot, false) => along + pivot.unwrap_or(0.0) as i64,
        (pivot, true) => pivot.map_or(size.into(), |pivot| pivot as i64) - 1 - along,
    }
}

fn stretched(screen: i32, start: i32, len: u32, size: u32, near: u32, far: u32) -> i64 {
    let [along, len, size] = [i64::from(screen) - i64::from(start), len.into(), size.into()];
    let near = i64::from(near).min(size - 1);
    let far = i64::from(far).min(size - 1 - near);
    let first = if len < near + far { len * near / (near + far) } else { near };
    let last = far.min(len - first);
    match along {
        _ if !(0..len).contains(&along) => -1,
        _ if along < first => along * near / first,
        _ if along < len - last => {
            near + (along - first) * (size - near - far) / (len - first - last)
        }
        _ => size - far + (along - len + last) * far / last,
    }
}

fn shown_at(x: i32, y: i32, frame: Frame, stroke: Stroke) -> (i64, i64) {
    let (width, height) = frame.size();
    match stroke {
        Stroke::Plain(left, top) => {
            shown_at(x, y, frame, Stroke::With(left, top, DrawOptions::new()))
        }
        Stroke::With(left, top, options) => {
            let (pivot_x, pivot_y) =
                frame.pivot().filter(|_| options.anchor() == Anchor::Pivot).unzip();
            (
                scaled(x, left, width, pivot_x, options.scale(), options.flip().is_horizontal()),
                scaled(y, top, height, pivot_y, options.scale(), options.flip().is_vertical()),
            )
        }
        Stroke::NineSlice(Insets { left, top, right, bottom }, dest) => (
            stretched(x, dest.x, dest.w, width, left, right),
            stretched(y, dest.y, dest.h, height, top, bottom),
        ),
    }
}

pub fn noise<C: Color>(len: usize, mut seed: u32) -> Vec<C::Pixel> {
    let mut next = |_| {
        seed = seed.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        let [alpha, red, green, blue] = seed.to_le_bytes();
        // Half of the lengths give a canvas that is not opaque, where the format can hold one.
        if C::BITS < 8 || (C::KEEPS_ALPHA && len.is_multiple_of(2) && alpha < 99) {
            Word::truncate(seed >> 3)
        } else {
            C::from_rgb(red, green, blue)
        }
    };
    (0..len).map(&mut next).collect()
}

/// Holds `draw`, which is given a sprite's index, to the reference in random scenes.
pub fn check<C: Color>(page: &[u8], blends: bool, draw: &dyn Fn(&mut Canvas<C>, usize, Stroke)) {
    let convert = |[red, green, blue, alpha]: [u8; 4]| (C::from_rgb(red, green, blue), alpha);
    check_converted(page, blends, &convert, draw);
}

/// As [`check`], where `convert` gives the colour and the alpha that a pixel of the page becomes.
pub fn check_converted<C: Color>(
    page: &[u8],
    blends: bool,
    convert: &dyn Fn([u8; 4]) -> (C::Pixel, u8),
    draw: &dyn Fn(&mut Canvas<C>, usize, Stroke),
) {
    proptest!(seeded(256), |(Scene { sprite, stroke, bounds, padding, clip, seed } in scene())| {
        let (frame, per_word) = (art::Sprite::ALL[sprite].frame(), (8 / C::BITS).max(1));
        let (across, down) = if C::IN_PAGES { (1, 8) } else { (per_word, 1) };
        let bounds = Rect { h: bounds.h.next_multiple_of(down as u32), ..bounds };
        let stride = (bounds.w as usize).div_ceil(across) + padding;
        let mut drawn = noise::<C>(stride * (bounds.h as usize / down) - padding, seed);
        let mut expected = drawn.clone();
        let mut canvas = Canvas::with_stride(&mut drawn, bounds.w, stride);
        canvas.set_origin(bounds.x, bounds.y);
        canvas.set_clip(clip);
        draw(&mut canvas, sprite, stroke);

        for (column, row) in (0..bounds.h as usize).flat_map(|row| (0..bounds.w as usize).map(move |column| (column, row))) {
            let (x, y) = (bounds.x + column as i32, bounds.y + row as i32);
            let (color, alpha) = convert(source(page, frame, shown_at(x, y, frame, stroke)));
            if alpha < if blends { 1 } else { 128 } || clip.is_some_and(|clip| !clip.contains(x, y)) {
                continue;
            }
            let word = &mut expected[row / down * stride + column / across];
            let shift = if C::IN_PAGES { row % 8 } else { (per_word - 1 - column % per_word) * C::BITS };
            let old: u32 = (*word).into();
            let ones = u32::MAX >> (32 - C::BITS);
            let new = if blends && alpha < 255 { C::over(Word::truncate(old >> shift & ones), color, alpha) } else { color };
            *word = Word::truncate(old & !(ones << shift) | new.into() << shift);
        }
        prop_assert_eq!(drawn.iter().zip(&expected).position(|(drawn, expected)| drawn != expected), None);
    });
}
