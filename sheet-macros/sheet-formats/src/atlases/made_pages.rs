//! Pages for a file that holds its frames' own pixels.

use std::rc::Rc;

use sheet_model::arrange::{Arranged, LONGEST_SIDE, Misfit, Settings, arrange};
use sheet_model::atlas::{Atlas, Page, PageImage};
use sheet_model::geometry::Cut;
use sheet_model::picture::Picture;
use sheet_model::source::Span;

/// Packs pictures into new pages of the atlas, and returns a cut for each.
pub fn add(atlas: &mut Atlas, pictures: Vec<Picture>, span: Span) -> Result<Vec<Cut>, Misfit> {
    let defaults = Settings::default();
    let sides = pictures.iter().map(|picture| picture.width.max(picture.height));
    let max_size = sides.fold(defaults.max_size, u32::max).min(LONGEST_SIDE);
    let Arranged { pages, mut cuts } = arrange(pictures, Settings { max_size, ..defaults })?;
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
