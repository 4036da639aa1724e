//! Drawing maps.

use alloc::string::String;

use ::sdl2_0_39::pixels::Color;
use ::sdl2_0_39::render::{Canvas, RenderTarget, Texture};

use super::draw::draw;
use crate::Rect;
use crate::engines::blit::{Blit, color_in_layer};
use crate::map::{Edits, LayerName, Map, Tile, TileSprite, ToLayer};

/// Draws a map's visible tile and image layers, with the top left of its picture at `at`. Needs the
/// feature `maps`.
///
/// Only the cells in the canvas's viewport are visited. Parallax counts from its centre. Animated
/// tiles show as they are `now_ms` after the start. Neither objects nor the background colour are
/// drawn.
///
/// # Errors
///
/// SDL's own message, if it fails.
pub fn draw_map<T: RenderTarget, L: LayerName, E: Edits>(
    canvas: &mut Canvas<T>,
    pages: &mut [Texture],
    map: &Map<L, E>,
    at: (i32, i32),
    now_ms: u32,
) -> Result<(), String> {
    for layer in map.each_layer() {
        if layer.is_visible() {
            draw_layer(canvas, pages, layer, at, now_ms)?;
        }
    }
    Ok(())
}

/// Draws one layer as [`draw_map`] would, even if it is hidden.
///
/// # Errors
///
/// SDL's own message, if it fails.
pub fn draw_layer<T: RenderTarget>(
    canvas: &mut Canvas<T>,
    pages: &mut [Texture],
    layer: impl ToLayer,
    (x, y): (i32, i32),
    now_ms: u32,
) -> Result<(), String> {
    let layer = layer.to_layer();
    for tile in layer.tiles_in_view(x, y, view_of(canvas), now_ms) {
        let [red, green, blue, alpha] = color_in_layer(layer, tile);
        draw(canvas, pages, Blit::of_tile(tile, (0.0, 0.0)), Color::RGBA(red, green, blue, alpha))?;
    }
    Ok(())
}

/// Draws the visible tile objects of a map's visible layers, in the editor's order, as [`draw_tile`]
/// would. The arguments are those of [`draw_map`].
///
/// # Errors
///
/// SDL's own message, if it fails.
pub fn draw_objects<T: RenderTarget, L: LayerName, E: Edits>(
    canvas: &mut Canvas<T>,
    pages: &mut [Texture],
    map: &Map<L, E>,
    (x, y): (i32, i32),
    now_ms: u32,
) -> Result<(), String> {
    let mut tiles = map.object_tiles(x, y, view_of(canvas), now_ms);
    tiles.try_for_each(|(_, tile)| draw_tile(canvas, pages, tile, Color::WHITE))
}

/// SDL divides the viewport by the canvas's scale and rounds down, so one more pixel may show. Taking
/// one on each side keeps the centre.
fn view_of<T: RenderTarget>(canvas: &Canvas<T>) -> Rect {
    let (width, height) = canvas.viewport().size();
    Rect::new(-1, -1, width.saturating_add(2), height.saturating_add(2))
}

/// Draws one tile in its place, flipped or turned as it is: an object's, or one in view.
///
/// An object's is also stretched, rotated, faded and tinted as in Tiled.
///
/// # Errors
///
/// SDL's own message, if it fails.
pub fn draw_tile<T: RenderTarget, S: TileSprite>(
    canvas: &mut Canvas<T>,
    pages: &mut [Texture],
    tile: Tile<S>,
    color: Color,
) -> Result<(), String> {
    let [red, green, blue, alpha] = tile.color();
    let times = |one: u8, other: u8| ((u16::from(one) * u16::from(other) + 127) / 255) as u8;
    let color = Color::RGBA(
        times(color.r, red),
        times(color.g, green),
        times(color.b, blue),
        times(color.a, alpha),
    );
    draw(canvas, pages, Blit::of_tile(tile, (0.0, 0.0)), color)
}
