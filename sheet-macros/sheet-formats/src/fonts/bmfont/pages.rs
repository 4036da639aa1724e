//! A BMFont's pages, and where its glyphs lie on them.

use std::collections::BTreeMap;

use sheet_model::atlas::{Page, PageImage};
use sheet_model::diagnostic::{Diagnostic, Report, Stop};
use sheet_model::geometry::{Cut, Rect};
use sheet_model::options::{Opt, ReadOptions};
use sheet_model::source::Source;

use super::records::{Char, Common};
use super::skin::Skins;
use crate::files::Files;
use crate::fonts::coverage::Backdrop;
use crate::fonts::draft::DraftGlyph;
use crate::fonts::part::{Part, part_of, plain_cut};
use crate::image::{Finder, Needs};

/// How far a glyph's box may leave its page. Exporters let the padding hang over the edge.
const OVERHANG: u32 = 4;

/// The pages, by their ids.
pub struct FoundPages(BTreeMap<u32, FoundPage>);

struct FoundPage {
    index: usize,
    page: Page,
    /// The font's part of a skin's page.
    region: Option<Cut>,
    /// Those of the glyphs that have been placed.
    boxes: Vec<Rect>,
}

pub fn find(
    mut pages: BTreeMap<u32, Page>,
    common: &Common,
    source: &Source,
    files: &mut Files,
    options: &ReadOptions,
    report: &Report,
) -> Result<FoundPages, Stop> {
    if pages.is_empty() {
        pages.insert(0, Page::new(None, common.span));
    }
    let is_only_page = pages.len() == 1;
    if options.image.is_some() && !is_only_page {
        let message = format!("`image` names one image, but this font has {}", pages.len());
        let help = "leave `image` out, and put the images where the font says, or beside it";
        let diagnostic = Diagnostic::new(message).at(common.span).help(help);
        return Err(report.fatal(diagnostic.blame(Opt::Image)));
    }

    let mut finder = Finder::new(|_| None);
    let mut skins = Skins::beside(source);
    let mut found = BTreeMap::new();
    for (index, (id, mut page)) in pages.into_iter().enumerate() {
        let needs = Needs { extent: (0, 0), size: None };
        finder.attach(&mut page, is_only_page, needs, files, options, report)?;
        let mut region = None;
        if matches!(page.image, PageImage::None)
            && let Some((skin_page, cut)) =
                skins.find(&page, is_only_page, files, options, report)?
        {
            page = skin_page;
            region = Some(cut);
        } else {
            page.declared_size = common.page_size.filter(|(size, _)| is_telling(*size, &page));
        }
        found.insert(id, FoundPage { index, page, region, boxes: Vec::new() });
    }
    Ok(FoundPages(found))
}

/// Whether the size that a font declares is worth holding against its page. Pages are often cropped
/// or padded afterwards, which does no harm. One that was scaled keeps its shape.
fn is_telling((width, height): (u32, u32), page: &Page) -> bool {
    let has_same_shape = page.real_size().is_none_or(|(real_width, real_height)| {
        u64::from(real_width) * u64::from(height) == u64::from(real_height) * u64::from(width)
    });
    // Exporters that don't know the size write 1.
    has_same_shape && width > 1
}

impl FoundPages {
    /// Returns `None` after an error.
    pub fn place(&mut self, record: &Char, report: &Report) -> Option<DraftGlyph> {
        let &Char { offset, advance, origin, size: (width, height), .. } = record;
        let mut glyph = DraftGlyph { cut: None, offset, advance, origin };
        if width == 0 || height == 0 {
            return Some(glyph);
        }
        let Some(found) = self.0.get_mut(&record.page) else {
            let message = format!("this glyph is on page {}, which the font lacks", record.page);
            let help = "add its `page` record, or export the font again";
            report.error(Diagnostic::new(message).at(origin.name).help(help));
            return None;
        };
        if let Some(problem) = found.misfit(record) {
            let help = "export the font and its image together";
            report.error(Diagnostic::new(problem).at(origin.name).help(help));
            return None;
        }
        if let Some(Part { cut, shift }) =
            part_of(&found.room_for(record), record.corner, record.size)
        {
            found.boxes.push(cut.rect);
            glyph.cut = Some(Cut { page: found.index, ..cut });
            glyph.offset = (offset.0 + shift.0, offset.1 + shift.1);
        }
        Some(glyph)
    }

    pub fn into_pages(self) -> Vec<(Page, Backdrop)> {
        let mut pages = Vec::new();
        for FoundPage { page, region, boxes, .. } in self.0.into_values() {
            pages.push((page, Backdrop::Around { boxes, region: region.map(|cut| cut.rect) }));
        }
        pages
    }
}

impl FoundPage {
    /// What is wrong with a glyph's box that the lint `out_of_bounds` would not see.
    fn misfit(&self, record: &Char) -> Option<String> {
        let (x, y) = record.corner;
        if x.min(y) < -(OVERHANG as i32) {
            return Some(format!("this glyph starts outside its page, at ({x}, {y})"));
        }
        let (width, height) = self.region?.size;
        let (right, bottom) = far_corner(record);
        (right > width + OVERHANG || bottom > height + OVERHANG).then(|| {
            format!("this glyph reaches outside the font's region of the skin, which is {width} x {height}")
        })
    }

    /// What a glyph's box is clipped to. One that leaves its page by more than a little is left
    /// whole, for the lint to report.
    fn room_for(&self, record: &Char) -> Cut {
        if let Some(region) = self.region {
            return region;
        }
        let needed = far_corner(record);
        let is_near = |&(width, height): &(u32, u32)| {
            let starts_inside = record.corner.0 < width as i32 && record.corner.1 < height as i32;
            starts_inside
                && needed.0.saturating_sub(width) <= OVERHANG
                && needed.1.saturating_sub(height) <= OVERHANG
        };
        plain_cut(0, Rect::of_size(self.page.size().filter(is_near).unwrap_or(needed)))
    }
}

fn far_corner(record: &Char) -> (u32, u32) {
    let (width, height) = record.size;
    (width.saturating_add_signed(record.corner.0), height.saturating_add_signed(record.corner.1))
}
