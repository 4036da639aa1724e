//! Pages that have no file, and are packed from pictures.

use std::rc::Rc;

use sheet_model::arrange::{Arranged, LONGEST_SIDE, Misfit, Piece, Settings, arrange};
use sheet_model::atlas::{Atlas, Page, PageImage};
use sheet_model::geometry::Cut;
use sheet_model::picture::Picture;
use sheet_model::source::Span;

/// Packs pictures into new pages of the atlas, and returns a cut for each.
pub fn add(atlas: &mut Atlas, pictures: Vec<Picture>, span: Span) -> Result<Vec<Cut>, Misfit> {
    add_pieces(atlas, pictures.into_iter().map(Piece::from).collect(), span)
}

/// Like [`add`], where some pictures must not be trimmed.
pub fn add_pieces(atlas: &mut Atlas, pieces: Vec<Piece>, span: Span) -> Result<Vec<Cut>, Misfit> {
    let defaults = Settings::default();
    let sides = pieces.iter().map(|Piece { picture, .. }| picture.width.max(picture.height));
    let max_size = sides.fold(defaults.max_size, u32::max).min(LONGEST_SIDE);
    add_with(atlas, pieces, Settings { max_size, ..defaults }, span)
}

/// Like [`add`], with a spacing and a size of page of the caller's.
pub fn add_with(
    atlas: &mut Atlas,
    pieces: Vec<impl Into<Piece>>,
    settings: Settings,
    span: Span,
) -> Result<Vec<Cut>, Misfit> {
    let Arranged { pages, mut cuts } = arrange(pieces, settings)?;
    for cut in &mut cuts {
        cut.page += atlas.pages.len();
    }
    for picture in pages {
        atlas
            .pages
            .push(Page { image: PageImage::Made(Rc::new(picture)), ..Page::new(None, span) });
    }
    Ok(cuts)
}
