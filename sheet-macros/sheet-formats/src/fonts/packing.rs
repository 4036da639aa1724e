//! Pages for the glyphs of a font that comes with no image.

use std::rc::Rc;

use sheet_model::arrange::{Arranged, Settings, arrange};
use sheet_model::atlas::{Page, PageImage};
use sheet_model::diagnostic::{Report, Stop};
use sheet_model::limits;
use sheet_model::options::ReadOptions;
use sheet_model::picture::Picture;

use super::coverage::Backdrop;
use super::draft::{Draft, DraftGlyph, Key, too_many};

/// Of a page, and so of a glyph. It is eight ems at the largest size.
pub const LONGEST_SIDE: u32 = 8 * limits::FONT_SIZE;

/// A glyph's pixels, before they have a page.
pub struct Raster {
    /// How much of each pixel is ink.
    pub coverage: Vec<u8>,
    /// In pixels from the pen on the baseline, with y down.
    pub corner: (i32, i32),
    pub size: (u32, u32),
    pub advance: i32,
}

impl Raster {
    /// Its ink in white, and where that starts. It is `None` for a glyph that has none.
    fn ink(&self, white: u8) -> Option<(Picture, (i32, i32))> {
        if self.coverage.is_empty() {
            return None;
        }
        let mut picture = Picture::new(self.size, vec![u8::MAX; self.coverage.len() * 4]);
        picture.change_visible(0, |at, _| [white, white, white, self.coverage[at]]);
        let ink = picture.visible_bounds(1)?;
        Some((picture.crop(ink), (self.corner.0 + ink.x as i32, self.corner.1 + ink.y as i32)))
    }
}

/// Gives a draft that has no pages yet these glyphs, and the pages that they lie on.
pub fn pack(
    draft: &mut Draft,
    rasters: impl Iterator<Item = (Key, Raster)>,
    options: &ReadOptions,
    report: &Report,
) -> Result<(), Stop> {
    let span = draft.span;
    // A key that is meant for another font's page must not hide this one's ink.
    let white = if options.key() == Some([u8::MAX; 3]) { u8::MAX - 1 } else { u8::MAX };
    let mut pictures = Vec::new();
    let mut drawn = Vec::new();
    for (key, raster) in rasters {
        let mut glyph = DraftGlyph::blank(raster.advance, span);
        if let Some((picture, (left, top))) = raster.ink(white) {
            glyph.offset = (left, draft.base + top);
            pictures.push(picture);
            drawn.push(key);
        }
        draft.glyphs.insert(key, glyph);
    }
    if pictures.is_empty() {
        return Ok(());
    }

    let settings = Settings { max_size: LONGEST_SIDE, ..Settings::default() };
    let Arranged { pages, cuts } = arrange(pictures, settings)
        .map_err(|_| report.fatal(too_many("pixels", limits::PIXELS as usize, span)))?;
    for picture in pages {
        let page = Page { image: PageImage::Made(Rc::new(picture)), ..Page::new(None, span) };
        // Its ink is white and it has no ground, so there is none to look for.
        draft.pages.push((page, Backdrop::Within(Vec::new())));
    }
    for (key, cut) in drawn.into_iter().zip(cuts) {
        if let Some(glyph) = draft.glyphs.get_mut(&key) {
            glyph.cut = Some(cut);
        }
    }
    Ok(())
}
