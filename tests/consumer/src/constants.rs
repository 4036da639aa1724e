//! Every `const fn`, called from another, which compiles only while it stays `const`.
//!
//! `generated.rs` does the same for the macro's items.

#![allow(dead_code, reason = "these only have to compile")]

use sheet_runtime::encoding::Raw;
use sheet_runtime::format::{
    Bgr555, Bgr565, Gray4, Gray8, Indexed4, Mono, Rgb565, Rgb565Be, Rgba8888, Xrgb8888,
};
use sheet_runtime::{
    Actor, Anchor, Canvas, ClipId, DrawOptions, Events, Flip, Frame, Grid, Handle, Image, Insets,
    Page, Player, Pool, Rect, Repeat, SliceKey, Timeline,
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

const fn timelines(timeline: &Timeline) {
    let _ = timeline.direction();
    let _ = timeline.repeat();
    let _ = timeline.duration_ms(0);
    let _ = timeline.cycle_ms();
    let _ = timeline.total_ms();
    let _ = timeline.step_at(0);
    let _ = timeline.pick(&[0], 0);
}

const fn players<C: ClipId>(player: &mut Player<C>, events: &Events<C>) {
    let _ = Player::new(player.clip());
    let _ = player.is_paused();
    let _ = player.speed_percent();
    let _ = player.repeat();
    player.restart();
    player.pause();
    player.resume();
    player.set_speed_percent(100);
    player.set_repeat(Repeat::Once);
    let _ = events.loops();
    let _ = events.finished();
}

const fn actors<I>(actor: &mut Actor<'_, I>) {
    let _ = Actor::new(actor.frames());
    let _ = actor.position();
    let _ = actor.last_drawn();
    let _ = actor.frame();
    let _ = actor.is_visible();
    let _ = actor.clip();
    let _ = actor.options();
    let _ = actor.velocity();
    actor.set_velocity(0, 0);
    actor.animate_every(1);
    actor.move_every(1);
}

const fn pools(pool: &mut Pool<u8, 1>, handle: Handle) {
    let _ = Pool::new([0u8]);
    let _ = handle.index();
    let _ = pool.len();
    let _ = pool.is_empty();
    let _ = pool.available();
    let _ = pool.items();
    let _ = pool.items_mut();
}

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

const fn colors() {
    let _ = Rgba8888::rgba(0, 0, 0, 0);
    let _ = Rgba8888::rgb(0, 0, 0);
    let _ = Xrgb8888::rgb(0, 0, 0);
    let _ = Rgb565::rgb(0, 0, 0);
    let _ = Rgb565Be::rgb(0, 0, 0);
    let _ = Bgr565::rgb(0, 0, 0);
    let _ = Bgr555::rgb(0, 0, 0);
    let _ = Gray8::rgb(0, 0, 0);
    let _ = Gray4::rgb(0, 0, 0);
    let _ = Mono::rgb(0, 0, 0);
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
