//! Drawing maps.

use alloc::string::String;

use ::sdl2_0_39::pixels::Color;
use ::sdl2_0_39::render::{Canvas, RenderTarget, Texture};

use super::draw::draw;
use crate::engines::blit::{Blit, layer_color};
use crate::map::{LayerId, Map, Tile};
use crate::{Rect, SpriteId};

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
pub fn draw_map<T: RenderTarget, L: LayerId>(
    canvas: &mut Canvas<T>,
    pages: &mut [Texture],
    map: &Map<L>,
    at: (i32, i32),
    now_ms: u32,
) -> Result<(), String> {
    for &layer in map.layers() {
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
    layer: impl LayerId,
    (x, y): (i32, i32),
    now_ms: u32,
) -> Result<(), String> {
    // SDL divides the viewport by the canvas's scale and rounds down, so one more pixel may show.
    // Taking one on each side keeps the centre.
    let (width, height) = canvas.viewport().size();
    let view = Rect::new(-1, -1, width.saturating_add(2), height.saturating_add(2));
    let tiles = layer.tiles_in_view(x, y, view, now_ms);
    let [red, green, blue, alpha] = layer_color(layer);
    let blits = tiles.filter_map(|tile| Blit::of_tile(tile, (0.0, 0.0)));
    draw(canvas, pages, blits, Color::RGBA(red, green, blue, alpha))
}

/// Draws one tile in its place, flipped or turned as it is: an object's, or one in view.
///
/// An object's is also stretched, rotated, faded and tinted as in Tiled.
///
/// # Errors
///
/// SDL's own message, if it fails.
pub fn draw_tile<T: RenderTarget, S: SpriteId>(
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
