//! macroquad 0.4: [`load_pages`] makes textures, and the `draw_` functions draw what a
//! [`Canvas`](crate::Canvas) can. [`Rect`] converts, and [`draw_params`] gives the arguments of
//! `draw_texture_ex`.
//!
//! Each drawing function takes the textures of the module that its art is from, in the order of
//! `PAGES`, and leaves out whatever is on a page past their end. A `color` multiplies the pixels, so
//! white leaves them as they are.

mod draw;
#[cfg(feature = "maps")]
mod maps;
mod pages;

use ::macroquad_0_4::math::{self, Vec2};
use ::macroquad_0_4::texture::DrawTextureParams;

#[cfg(feature = "fonts")]
pub use self::draw::draw_text;
pub use self::draw::{draw_nine_slice, draw_sprite};
#[cfg(feature = "maps")]
pub use self::maps::{camera_view, draw_layer, draw_map, draw_objects, draw_tile, screen_view};
pub use self::pages::{load_pages, page_texture};
use crate::{Flip, Frame, Rect};

impl From<Rect> for math::Rect {
    fn from(Rect { x, y, w, h }: Rect) -> Self {
        Self::new(x as f32, y as f32, w as f32, h as f32)
    }
}

/// Returns the position and the parameters with which `draw_texture_ex` draws `frame` upright,
/// `scale` times its size, with the top left of its untrimmed box at `at`.
#[must_use]
pub fn draw_params(frame: Frame, at: Vec2, scale: f32, flip: Flip) -> (Vec2, DrawTextureParams) {
    let placement = frame.placement(0, 0, flip);
    let dest = math::Rect::from(placement.dest);
    let corner = at + dest.point() * scale;
    let params = DrawTextureParams {
        dest_size: Some(dest.size() * scale),
        source: Some(placement.source.into()),
        rotation: (placement.degrees as f32).to_radians(),
        flip_x: placement.flip.is_horizontal(),
        flip_y: placement.flip.is_vertical(),
        pivot: Some(corner),
    };
    (corner, params)
}
