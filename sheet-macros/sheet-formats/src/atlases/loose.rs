//! The images of a folder or a list, on pages of our own for an engine.

use sheet_model::arrange::{Piece, Settings};
use sheet_model::atlas::{Atlas, Sprite};
use sheet_model::diagnostic::{Report, Stop};
use sheet_model::geometry::area;
use sheet_model::picture::Picture;

use super::repacking::Repacking;
use crate::files::Files;
use crate::image::can_decode;

/// Packs them as the packer does by default. One that is too large for a page keeps its own.
pub fn repack(atlas: &Atlas, files: &mut Files, report: &Report) -> Result<Atlas, Stop> {
    let settings = Settings::default();
    let moves = |Sprite { cut, .. }: &Sprite| {
        let page = &atlas.pages[cut.page];
        let fits = area(cut.size) > 0 && cut.size.0.max(cut.size.1) <= settings.max_size;
        page.is_loose && fits && can_decode(page)
    };
    let piece = |sprite: &Sprite, page: &Picture| Piece {
        picture: Picture { indices: None, ..page.cut_out(&sprite.cut) },
        is_rigid: sprite.nine_slice.is_some(),
    };
    Repacking { moves: &moves, piece: &piece, settings, cut: |_, new| new }
        .apply(atlas, files, report)
}
