//! Frames, images, formats and effects.

use sheet_runtime::effects::{Angle, Effects, Orientation, PixelRun};
use sheet_runtime::encoding::{Packed, Tiles};
use sheet_runtime::engines::SpriteOptions;
use sheet_runtime::format::{
    Alpha4, Bgr565Be, Gray2, Indexed4, MonoPages, Rgb565, Rgb888, RgbBytes,
};
use sheet_runtime::{
    Anchor, Canvas, DrawOptions, Flip, Frame, Image, Insets, NineSliceQuads, Page, Quad, Rect,
};

use crate::hero::Sprite;

const fn fields(quad: Quad) -> (usize, Rect, Orientation, Rect) {
    (quad.page, quad.source, quad.orientation, quad.dest)
}

signatures! {
    impl SpriteOptions;
    const fn new() -> This;
    const fn with_flip(this: This, flip: Flip) -> This;
    const fn with_anchor(this: This, anchor: Anchor) -> This;
    const fn with_scale(this: This, scale: f32) -> This;
    const fn with_degrees(this: This, degrees: f32) -> This;
    const fn with_radians(this: This, radians: f32) -> This;
    const fn flip(this: &This) -> Flip;
    const fn anchor(this: &This) -> Anchor;
    const fn scale(this: &This) -> f32;
    const fn degrees(this: &This) -> f32;
}

signatures! {
    impl Frame;
    const fn with_pivot(this: This, x: f32, y: f32) -> This;
    const fn with_nine_slice(this: This, borders: Insets) -> This;
    const fn nine_slice_quads(this: &This, dest: Rect) -> NineSliceQuads;
    const fn place_rect(this: &This, rect: Rect, x: i32, y: i32, options: DrawOptions) -> Rect;
    const fn place_point(
        this: &This, point: (i32, i32), x: i32, y: i32, options: DrawOptions
    ) -> (i32, i32);
}

signatures! {
    impl Page;
    const fn is_premultiplied(this: &This) -> bool;
    const fn color_key(this: &This) -> Option<[u8; 3]>;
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
    impl Image<'static, Gray2, Packed>;
    const fn bytes(this: &This) -> &'static [u8];
    const fn mask(this: &This) -> Option<&'static [u8]>;
    const fn alpha(this: &This) -> Option<&'static [u8]>;
}

signatures! {
    impl Image<'static, Indexed4, Tiles>;
    const fn bytes(this: &This) -> &'static [u8];
    const fn bank(this: &This) -> u8;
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
    impl Image<'static, Alpha4>;
    fn tinted(this: This, color: u16) -> Image<'static, Alpha4<Rgb565>>;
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
    const fn opacity(this: &This) -> u8;
    const fn tint(this: &This) -> Option<(u16, u8)>;
    const fn orientation(this: &This) -> Orientation;
}

signatures! {
    impl Bgr565Be;
    const fn rgb(red: u8, green: u8, blue: u8) -> u16;
}

signatures! {
    impl Gray2;
    const fn rgb(red: u8, green: u8, blue: u8) -> u8;
}

signatures! {
    impl MonoPages;
    const fn rgb(red: u8, green: u8, blue: u8) -> u8;
}

signatures! {
    impl Rgb888;
    const fn rgb(red: u8, green: u8, blue: u8) -> RgbBytes;
}

signatures! {
    impl Quad;
    const fn uv(this: &This, page_size: (u32, u32)) -> [[f32; 2]; 4];
}
