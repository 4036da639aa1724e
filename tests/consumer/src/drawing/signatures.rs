//! The types and the `const`-ness of the functions of images, canvases and effects.

#![allow(dead_code, reason = "these only have to compile")]
#![allow(clippy::pedantic, reason = "the signatures are not this crate's to choose")]

use sheet_runtime::effects::{Angle, Effects, Orientation, PixelRun};
use sheet_runtime::encoding::Raw;
use sheet_runtime::format::{Indexed4, Rgb565};
use sheet_runtime::{Anchor, Canvas, DrawOptions, Flip, Image, Rect};

use crate::hero::Sprite;

const fn options(options: DrawOptions) {
    let _ = DrawOptions::new();
    let _ = options.with_flip(Flip::None);
    let _ = options.with_anchor(Anchor::Pivot);
    let _ = options.with_scale(1);
    let _ = options.flip();
    let _ = options.anchor();
    let _ = options.scale();
}

const fn images(image: Image<'_, Indexed4<Rgb565>, Raw>) {
    let _ = Image::<Rgb565>::from_pixels(&[0], 1);
    let _ = image.size();
    let _ = image.pivot();
    let _ = image.with_pivot(0, 0);
    let _ = image.with_nine_slice(image.nine_slice());
    let _ = image.with_palette(&[0]);
    let _ = image.bounds(0, 0, DrawOptions::new());
    let _ = image.bytes();
    let _ = image.stride();
    let _ = image.mask();
    let _ = image.alpha();
}

const fn canvases(canvas: &Canvas<'_, Rgb565>) {
    let _ = canvas.bounds();
    let _ = canvas.clip();
}

signatures! {
    impl Canvas<'static, Rgb565>;
    fn as_bytes(this: &This) -> &[u8];
    fn blend_pixel(this: &mut This, x: i32, y: i32, color: u16, alpha: u8);
    fn draw_rotated(
        this: &mut This, image: Sprite, x: i32, y: i32, angle: Angle, effects: Effects<Rgb565>
    );
    fn draw_with_effects(
        this: &mut This, image: Sprite,
        x: i32, y: i32, options: DrawOptions, effects: Effects<Rgb565>
    );
}

signatures! {
    impl Image<'static, Rgb565>;
    fn for_each_run(this: &This, visit: impl FnMut(PixelRun<'_, Rgb565>));
    const fn rotated_bounds(
        this: &This, x: i32, y: i32, angle: Angle, effects: Effects<Rgb565>
    ) -> Rect;
    const fn bounds_with_effects(
        this: &This, x: i32, y: i32, options: DrawOptions, effects: Effects<Rgb565>
    ) -> Rect;
}

signatures! {
    impl Angle;
    const fn from_degrees(degrees: i32) -> This;
    const fn from_millidegrees(millidegrees: i32) -> This;
    const fn millidegrees(this: This) -> i32;
}

signatures! {
    impl PixelRun<'static, Rgb565>;
    const fn x(this: &This) -> i32;
    const fn y(this: &This) -> i32;
    const fn width(this: &This) -> u32;
    fn pixels(this: &This) -> impl ExactSizeIterator<Item = (u16, u8)> + DoubleEndedIterator;
}

signatures! {
    impl Orientation;
    const fn then(this: This, other: This) -> This;
    const fn swaps_axes(this: This) -> bool;
}

signatures! {
    impl Effects<Rgb565>;
    const fn new() -> This;
    const fn with_opacity(this: This, opacity: u8) -> This;
    const fn with_tint(this: This, color: u16, strength: u8) -> This;
    const fn with_orientation(this: This, orientation: Orientation) -> This;
    const fn with_rotation(this: This, rotation: Angle) -> This;
    const fn opacity(this: &This) -> u8;
    const fn tint(this: &This) -> Option<(u16, u8)>;
    const fn orientation(this: &This) -> Orientation;
}
