//! The types and the `const`-ness of the functions of rects, frames and generated sheets.

#![allow(dead_code, reason = "these only have to compile")]
#![allow(clippy::pedantic, reason = "the signatures are not this crate's to choose")]

use sheet_runtime::effects::Orientation;
use sheet_runtime::engines::SpriteOptions;
use sheet_runtime::{
    Anchor, DrawOptions, Flip, Frame, Grid, Insets, NineSliceQuads, Page, Quad, Rect, SliceKey,
};

use crate::built;

const fn rects(rect: Rect) {
    let _ = Rect::new(0, 0, 1, 1);
    let _ = Insets::new(0, 0, 0, 0);
    let _ = rect.right();
    let _ = rect.bottom();
    let _ = rect.is_empty();
    let _ = rect.contains(0, 0);
    let _ = rect.contains_rect(rect);
    let _ = rect.intersects(rect);
    let _ = rect.intersection(rect);
    let _ = rect.union(rect);
    let _ = rect.translate(0, 0);
}

const fn grids(grid: Grid) {
    let _ = Grid::by_rows((1, 1), 1, 1);
    let _ = Grid::by_columns((1, 1), 1, 1);
    let _ = grid.at(0, 0);
    let _ = grid.with_spacing(0);
    let _ = grid.with_first(0);
    let _ = grid.len();
    let _ = grid.is_empty();
    let _ = grid.get(0);
}

const fn flips(flip: Flip) {
    let _ = Flip::new(true, true);
    let _ = flip.is_horizontal();
    let _ = flip.is_vertical();
    let _ = flip.then(flip);
}

const fn frames(frame: &Frame, flip: Flip) {
    let _ = Frame::from_rect(Rect::EMPTY);
    let _ = frame.rect();
    let _ = frame.page();
    let _ = frame.rotation();
    let _ = frame.flip();
    let _ = frame.offset();
    let _ = frame.size();
    let _ = frame.trimmed_size();
    let _ = frame.pivot();
    let _ = frame.nine_slice();
    let _ = frame.dest(0, 0, flip);
    let _ = frame.uv((1, 1), flip);
    let _ = frame.rect_y_up(1);
    let _ = frame.placement(0, 0, flip);
    let _ = frame.quad(0, 0, flip).placement();
}

const fn pages(page: &Page<&'static [u8]>) {
    let _ = page.file();
    let _ = page.size();
    let _ = page.bytes();
    let _ = page.is_premultiplied();
    let _ = page.color_key();
}

const fn slice_keys(key: &SliceKey) {
    let _ = key.bounds();
    let _ = key.nine_slice();
    let _ = key.pivot();
}

const fn built_items(sprite: built::Sprite, clip: built::Clip, group: built::Group) {
    let _ = built::Sprite::from_index(sprite.index());
    let _ = built::Sprite::from_name(sprite.name());
    let _ = built::Clip::from_index(clip.index());
    let _ = built::Clip::from_name(clip.name());
    let _ = built::Group::from_index(group.index());
    let _ = built::Group::from_name(group.name());
    let _ = sprite.rect();
    let _ = sprite.frame();
    let _ = sprite.image();
    let _ = sprite.group();
    let _ = clip.frames();
    let _ = clip.timeline();
    let _ = clip.duration_ms(0);
    let _ = clip.cycle_ms();
    let _ = clip.frame_at(0);
    let _ = group.sprites();
}

const fn fields(quad: Quad) -> (usize, Rect, Orientation, Rect) {
    (quad.page, quad.source, quad.orientation, quad.dest)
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
    impl Quad;
    const fn uv(this: &This, page_size: (u32, u32)) -> [[f32; 2]; 4];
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
