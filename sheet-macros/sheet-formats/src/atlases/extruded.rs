//! A map's tiles, on pages of our own for an engine.
//!
//! Between whole pixels a GPU samples just outside a tile's rect, and in a tileset that is another
//! tile. Here it is a copy of the tile's own edge.

use sheet_model::arrange::{Piece, Settings};
use sheet_model::atlas::{Atlas, Page, Sprite};
use sheet_model::diagnostic::{Diagnostic, Report, Stop};
use sheet_model::geometry::{Cut, Rect};
use sheet_model::picture::Picture;

use super::made_pages;
use crate::files::Files;
use crate::image::{can_decode, decode_pages};

/// Every GPU that has WebGL 2 or OpenGL ES 3 takes a texture of this side.
const PAGE_SIDE: u32 = 2_048;
/// A linear filter reaches half a texel past an edge.
const BORDER: u32 = 1;
/// A whole image with a longer side than this is a backdrop, and not a tile.
const LONGEST_TILE: u32 = 512;

/// Returns the same sprites, with the pages that they then lie on: the images that some have stayed
/// on, and then ours.
///
/// Only a sprite's page and position change, so code that draws a tile's rect needn't know of trims.
pub fn repack(atlas: &Atlas, files: &mut Files, report: &Report) -> Result<Atlas, Stop> {
    let moves = |sprite: &Sprite| is_moved(sprite.cut.rect, &atlas.pages[sprite.cut.page]);
    let moved = part(atlas, &moves);
    let mut repacked = part(atlas, &|sprite| !moves(sprite));
    let Some(first) = moved.pages.first() else { return Ok(repacked) };

    let images = decode_pages(&moved, files, report)?;
    let mut pieces = Vec::new();
    for Sprite { cut, .. } in &moved.sprites {
        // Tiles that look the same are equal, whatever their indices were.
        let picture = Picture { indices: None, ..images.get(cut.page).crop(cut.rect) };
        pieces.push(Piece { picture, is_rigid: true });
    }
    let settings = Settings {
        padding: 0,
        extrude: BORDER,
        bleeds: true,
        max_size: PAGE_SIDE,
        ..Settings::default()
    };
    let places =
        made_pages::add_with(&mut repacked, pieces, settings, first.span).map_err(|_| {
            let diagnostic = Diagnostic::new("the tiles in use have too many pixels to be packed");
            report.fatal(diagnostic.at(first.span).help("use fewer tiles, or split the module"))
        })?;

    let mut places = places.into_iter();
    let mut stayed = std::mem::take(&mut repacked.sprites).into_iter();
    for sprite in &atlas.sprites {
        repacked.sprites.extend(if moves(sprite) {
            places.next().map(|Cut { page, rect, .. }| Sprite {
                cut: Cut { page, rect, ..sprite.cut },
                ..sprite.clone()
            })
        } else {
            stayed.next()
        });
    }
    Ok(repacked)
}

/// A backdrop has no neighbours, since a texture is clamped at its edges, and its own file is smaller
/// than ours would be. An image that only the engine can decode is left to the engine.
fn is_moved(rect: Rect, page: &Page) -> bool {
    let side = rect.w.max(rect.h);
    let is_backdrop = side > LONGEST_TILE && page.real_size().map(Rect::of_size) == Some(rect);
    !is_backdrop && !rect.is_empty() && side + 2 * BORDER <= PAGE_SIDE && can_decode(page)
}

/// Some of the sprites, and only the pages that they lie on.
fn part(atlas: &Atlas, is_wanted: &dyn Fn(&Sprite) -> bool) -> Atlas {
    let mut part = Atlas::default();
    let mut numbers = vec![None; atlas.pages.len()];
    for sprite in atlas.sprites.iter().filter(|sprite| is_wanted(sprite)) {
        let page = *numbers[sprite.cut.page].get_or_insert_with(|| {
            part.pages.push(atlas.pages[sprite.cut.page].clone());
            part.pages.len() - 1
        });
        part.sprites.push(Sprite { cut: Cut { page, ..sprite.cut }, ..sprite.clone() });
    }
    part
}
