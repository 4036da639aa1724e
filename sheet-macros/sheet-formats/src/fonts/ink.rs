//! Readying glyphs whose pixels are to be stored: an opaque page gets an alpha where the format
//! needs one, and each glyph is trimmed to what will be drawn of it.

use std::rc::Rc;

use sheet_model::atlas::{Fate, Page, PageImage};
use sheet_model::diagnostic::{Report, Stop};
use sheet_model::font::{Font, Glyph};
use sheet_model::geometry::Cut;
use sheet_model::options::ReadOptions;
use sheet_model::pages::Pages;
use sheet_model::picture::Picture;
use sheet_model::pixel_format::HasFacts;

use super::coverage::{Backdrop, Shades};
use super::draft::nothing_to_draw;
use super::look::Look;
use super::part::{Part, part_of};
use crate::files::Files;
use crate::image::decode_pages;

/// There is a backdrop for each of the font's pages.
pub fn prepare(
    font: &mut Font,
    backdrops: &[Backdrop],
    files: &mut Files,
    options: &ReadOptions,
    look: Look,
    report: &Report,
) -> Result<(), Stop> {
    for page in &mut font.atlas.pages {
        take_color_key(page, options);
    }
    let mut pages = decode_pages(&font.atlas, files, report)?;
    if look.stores_only_shape() {
        for (index, backdrop) in backdrops.iter().enumerate() {
            if let Some(shades) = Shades::of(pages.get(index), backdrop) {
                let picture = Rc::new(with_alpha(pages.get(index), shades, options.key(), look));
                font.atlas.pages[index].image = PageImage::Made(picture.clone());
                pages.pictures[index] = picture;
            }
        }
    }
    // A background fills a glyph's whole box, so all of that is drawn.
    if !look.has_background {
        trim(font, &pages, look.least_alpha);
    }
    if font.atlas.sprites.is_empty() {
        return Err(report.fatal(nothing_to_draw(font.face.span)));
    }
    Ok(())
}

/// Makes the decoder hide the key, which is no ink.
pub fn take_color_key(page: &mut Page, options: &ReadOptions) {
    page.color_key = page.color_key.or(options.key());
}

/// An opaque page as ink of one colour on a transparent ground.
fn with_alpha(page: &Picture, shades: Shades, key: Option<[u8; 3]>, look: Look) -> Picture {
    // A format of alphas has no colours to invert, so there `invert` makes darkness the coverage.
    let has_no_colors = look.format.is_some_and(HasFacts::is_alpha_only);
    let shades = if look.is_inverted && has_no_colors { shades.as_dark_on_light() } else { shades };
    // The colour options are still to come. Dark ink that is inverted has to end up lit, and the
    // ink must not have the colour of the key.
    let mut shade = if shades.is_dark_on_light() && look.is_inverted { 0 } else { u8::MAX };
    if key == Some([shade; 3]) {
        shade ^= 1;
    }
    let mut picture = Picture::new(page.size(), page.rgba.clone());
    picture.recolor(|pixel| {
        let alpha = match (look.threshold, shades.coverage(pixel)) {
            (None, coverage) => coverage,
            (Some(threshold), coverage) if coverage >= threshold => u8::MAX,
            (Some(_), _) => 0,
        };
        [shade, shade, shade, alpha]
    });
    picture
}

fn trim(font: &mut Font, pages: &Pages, least_alpha: u8) {
    let mut fates = Vec::new();
    let mut shifts = Vec::new();
    for sprite in &mut font.atlas.sprites {
        if let Some(Part { cut, shift }) = drawn_part(&sprite.cut, pages, least_alpha) {
            sprite.cut = cut;
            fates.push(Fate::Keep);
            shifts.push(shift);
        } else {
            fates.push(Fate::Drop);
            shifts.push((0, 0));
        }
    }

    let renumbering = font.atlas.thin_out(fates);
    let follow = |glyph: &mut Glyph| {
        if let Some(old) = glyph.sprite {
            glyph.sprite = renumbering.sprite(old);
            glyph.offset.0 += shifts[old].0;
            glyph.offset.1 += shifts[old].1;
        }
    };
    for (_, glyph) in &mut font.face.glyphs {
        follow(glyph);
    }
    if let Some(glyph) = &mut font.face.fallback {
        follow(glyph);
    }
}

/// A glyph that leaves its page, or is too faint to be drawn, is kept for the lints to report.
fn drawn_part(cut: &Cut, pages: &Pages, least_alpha: u8) -> Option<Part> {
    let page = pages.get(cut.page);
    if cut.rect.right() > page.width || cut.rect.bottom() > page.height {
        return Some(Part { cut: *cut, shift: (0, 0) });
    }
    let picture = page.cut_out(cut);
    let bounds = picture.visible_bounds(least_alpha).or_else(|| picture.visible_bounds(1))?;
    let corner = (bounds.x as i32, bounds.y as i32);
    let part = part_of(cut, corner, (bounds.w, bounds.h))?;
    Some(Part { shift: corner, ..part })
}
