//! A map's tiles, on pages of our own for an engine.
//!
//! Between whole pixels a GPU samples just outside a tile's rect, and in a tileset that is another
//! tile. Here it is a copy of the tile's own edge.

use sheet_model::arrange::{Piece, Settings};
use sheet_model::atlas::{Atlas, Page, Sprite};
use sheet_model::diagnostic::{Report, Stop};
use sheet_model::geometry::{Cut, Rect};
use sheet_model::picture::Picture;

use super::repacking::Repacking;
use crate::files::Files;
use crate::image::can_decode;

/// Every GPU that has WebGL 2 or OpenGL ES 3 takes a texture of this side.
const PAGE_SIDE: u32 = 2_048;
/// A linear filter reaches half a texel past an edge.
const BORDER: u32 = 1;
/// A whole image with a longer side than this is a backdrop, and not a tile.
const LONGEST_TILE: u32 = 512;

/// Only a sprite's page and position change, so code that draws a tile's rect needn't know of trims.
pub fn repack(atlas: &Atlas, files: &mut Files, report: &Report) -> Result<Atlas, Stop> {
    let moves = |sprite: &Sprite| is_moved(sprite.cut.rect, &atlas.pages[sprite.cut.page]);
    let piece = |sprite: &Sprite, page: &Picture| {
        // Tiles that look the same are equal, whatever their indices were.
        let picture = Picture { indices: None, ..page.crop(sprite.cut.rect) };
        Piece { picture, is_rigid: true }
    };
    let settings = Settings {
        padding: 0,
        extrude: BORDER,
        bleeds: true,
        max_size: PAGE_SIDE,
        ..Settings::default()
    };
    let cut = |old, Cut { page, rect, .. }| Cut { page, rect, ..old };
    Repacking { moves: &moves, piece: &piece, settings, cut }.apply(atlas, files, report)
}

/// A backdrop has no neighbours, since a texture is clamped at its edges, and its own file is smaller
/// than ours would be. An image that only the engine can decode is left to the engine.
fn is_moved(rect: Rect, page: &Page) -> bool {
    let side = rect.w.max(rect.h);
    let is_backdrop = side > LONGEST_TILE && page.real_size().map(Rect::of_size) == Some(rect);
    !is_backdrop && !rect.is_empty() && side + 2 * BORDER <= PAGE_SIDE && can_decode(page)
}
