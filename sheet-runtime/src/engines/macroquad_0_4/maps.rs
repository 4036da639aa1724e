//! Drawing maps, under any 2D camera.

use ::macroquad_0_4::camera::{Camera, Camera2D};
use ::macroquad_0_4::color::Color;
use ::macroquad_0_4::math::{self, Vec2, vec3};
use ::macroquad_0_4::texture::Texture2D;
use ::macroquad_0_4::window::{screen_height, screen_width};

use super::draw::draw;
use crate::Rect;
use crate::engines::blit::{Blit, color_in_layer};
use crate::map::{Edits, LayerName, Map, Tile, TileSprite, ToLayer};

/// Draws a map's visible tile and image layers, with the top left of its picture at `at`. Needs the
/// feature `maps`.
///
/// `view` is the part of the world that shows: [`camera_view`] or [`screen_view`]. Only the cells
/// there are visited, and parallax counts from its centre. Animated tiles show as they are
/// `now_ms` after the start. Neither objects nor the background colour are drawn.
pub fn draw_map<L: LayerName, E: Edits>(
    pages: &[Texture2D],
    map: &Map<L, E>,
    at: Vec2,
    view: math::Rect,
    now_ms: u32,
) {
    for layer in map.each_layer() {
        if layer.is_visible() {
            draw_layer(pages, layer, at, view, now_ms);
        }
    }
}

/// Draws one layer as [`draw_map`] would, even if it is hidden.
pub fn draw_layer(
    pages: &[Texture2D],
    layer: impl ToLayer,
    at: Vec2,
    view: math::Rect,
    now_ms: u32,
) {
    let layer = layer.to_layer();
    let Some(sight) = Sight::new(layer.parallax(), at, view) else { return };
    for tile in layer.tiles_in_view(sight.map.0, sight.map.1, sight.seen, now_ms) {
        draw(pages, Blit::of_tile(tile, sight.shift), color_in_layer(layer, tile).into());
    }
}

/// Draws the visible tile objects of a map's visible layers, in the editor's order, as [`draw_tile`]
/// would. The arguments are those of [`draw_map`].
pub fn draw_objects<L: LayerName, E: Edits>(
    pages: &[Texture2D],
    map: &Map<L, E>,
    at: Vec2,
    view: math::Rect,
    now_ms: u32,
) {
    for layer in map.each_layer().filter(|layer| layer.is_visible()) {
        let Some(sight) = Sight::new(layer.parallax(), at, view) else { return };
        for (_, tile) in layer.object_tiles(sight.map.0, sight.map.1, sight.seen, now_ms) {
            draw(pages, Blit::of_tile(tile, sight.shift), tile.color().into());
        }
    }
}

/// A view in whole pixels, in which tiles are found.
struct Sight {
    /// Where the map is in it.
    map: (i32, i32),
    seen: Rect,
    /// From there to the world.
    shift: (f32, f32),
}

impl Sight {
    fn new((parallax_x, parallax_y): (f32, f32), at: Vec2, view: math::Rect) -> Option<Self> {
        let from_view = (at - view.point()).floor();
        if !from_view.is_finite() || !view.size().is_finite() {
            return None;
        }
        // The view takes one more pixel on each side for what was rounded away. That keeps its centre.
        let size = view.size().ceil() + 2.0;
        let seen = Rect::new(-1, -1, size.x as u32, size.y as u32);
        // A layer without parallax stays exactly at `at`. Any other moves over the view in whole pixels.
        let shift_x = if parallax_x == 1.0 { at.x - from_view.x } else { view.x };
        let shift_y = if parallax_y == 1.0 { at.y - from_view.y } else { view.y };
        Some(Self {
            map: (from_view.x as i32, from_view.y as i32),
            seen,
            shift: (shift_x, shift_y),
        })
    }
}

/// Draws one tile in its place, flipped or turned as it is: an object's, or one in view.
///
/// An object's is also stretched, rotated, faded and tinted as in Tiled.
pub fn draw_tile<S: TileSprite>(pages: &[Texture2D], tile: Tile<S>, color: Color) {
    let color = Color::from_vec(color.to_vec() * Color::from(tile.color()).to_vec());
    draw(pages, Blit::of_tile(tile, (0.0, 0.0)), color);
}

/// Returns the part of the world that `camera` shows. If it is rotated, that is the box around it.
#[must_use]
pub fn camera_view(camera: &Camera2D) -> math::Rect {
    let to_world = camera.matrix().inverse();
    let mut min = Vec2::INFINITY;
    let mut max = Vec2::NEG_INFINITY;
    for (x, y) in [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)] {
        let corner = to_world.transform_point3(vec3(x, y, 0.0)).truncate();
        // Inverting the matrix leaves an error, which must not tip a whole pixel into the next.
        let corner = (corner * 64.0).round() / 64.0;
        min = min.min(corner);
        max = max.max(corner);
    }
    math::Rect::new(min.x, min.y, max.x - min.x, max.y - min.y)
}

/// Returns what the default camera shows, which is the window.
#[must_use]
pub fn screen_view() -> math::Rect {
    math::Rect::new(0.0, 0.0, screen_width(), screen_height())
}
