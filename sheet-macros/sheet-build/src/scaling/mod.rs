//! The options `fit`, `scale` and `filter`. Sprites that they change, and all SVGs, move to pages of
//! our own, so later stages know nothing of either.

mod exact;
mod font;
mod geometry;
mod map;
mod pictures;
mod resample;

use std::collections::HashSet;

use sheet_formats::atlases::made_pages;
use sheet_formats::files::Files;
use sheet_model::arrange::{LONGEST_SIDE, Piece};
use sheet_model::atlas::{Atlas, Page, PageImage};
use sheet_model::diagnostic::{Diagnostic, Report, Stop};
use sheet_model::geometry::{Cut, Rect, area};
use sheet_model::index::Index;
use sheet_model::limits;
use sheet_model::options::{Opt, ReadOptions};
use sheet_model::wording::thousands;

use self::exact::Exact;
use self::geometry::Resize;
use crate::join::keep_distinct_pages;

/// Refuses to scale a module that has no pixels, whose rects would then match no image.
pub fn check_is_seen(atlas: &Atlas, has_pixels: bool, report: &Report) -> Result<(), Stop> {
    let is_scaled = |page: &&Page| page.scaling.is_asked_for() && page.found().is_some();
    let Some(page) = atlas.pages.iter().find(is_scaled).filter(|_| !has_pixels) else {
        return Ok(());
    };
    let option = if page.scaling.fit.is_some() { Opt::Fit } else { Opt::Scale };
    let message = format!("`{}` makes new pixels, but this module has none", option.row().name);
    let pixels = Opt::Pixels.spell(report.caller(), "rgb565");
    let help = format!("use it with {pixels} or `embed`, or leave it out");
    Err(report.fatal(Diagnostic::new(message).help(help).blame(option)))
}

/// Scales the sprites as their pages say, and a map or a font with them.
pub fn apply(
    atlas: &mut Atlas,
    index: &mut Index,
    options: &ReadOptions,
    files: &mut Files,
    report: &Report,
) -> Result<(), Stop> {
    check_filter_is_used(atlas, options, report)?;
    if let Some(factor) = options.scale {
        let exact = Exact { factor, report };
        match index {
            Index::Sheet => {}
            Index::Map(world) => map::scale(world, atlas, exact)?,
            Index::Font(face) => font::scale(face, atlas, options, exact)?,
        }
    }
    let resizes = Vec::from_iter(
        atlas.sprites.iter().map(|sprite| Resize::of(sprite, &atlas.pages[sprite.cut.page])),
    );
    let Some(first) = resizes.iter().position(Option::is_some) else { return Ok(()) };
    let span = atlas.sprites[first].origin.name;
    check_limits(atlas, &resizes, report)?;

    let scaled = pictures::make(atlas, &resizes, files, report)?;
    let pieces = scaled.pictures.into_iter().zip(&scaled.users).map(|(picture, users)| {
        // Code that draws a cell's or a tile's rect needn't know of trims.
        let is_rigid = users.iter().map(|&user| &atlas.sprites[user]).any(|sprite| {
            sprite.nine_slice.is_some() || sprite.cut.trimmed_size() == sprite.cut.size
        });
        Piece { picture, is_rigid }
    });
    let pieces = pieces.collect();
    let cuts = made_pages::add_pieces(atlas, pieces, span).map_err(|_| {
        let diagnostic = Diagnostic::new("the scaled sprites have too many pixels to be packed");
        report.fatal(diagnostic.at(span).help("make them smaller, or split the module"))
    })?;
    for (cut, users) in cuts.into_iter().zip(scaled.users) {
        for user in users {
            let Some(resize) = &resizes[user] else { continue };
            let sprite = &mut atlas.sprites[user];
            resize.move_marks(sprite);
            sprite.hull = None;
            sprite.cut = if area(resize.to) == 0 {
                Cut { rect: Rect::default(), offset: (0, 0), size: resize.to, ..cut }
            } else {
                cut
            };
        }
    }
    geometry::move_slices(&mut atlas.slices, &resizes);
    keep_distinct_pages(atlas);
    Ok(())
}

fn check_filter_is_used(atlas: &Atlas, options: &ReadOptions, report: &Report) -> Result<(), Stop> {
    let mut filtered = atlas.pages.iter().filter(|page| page.scaling.filter.is_some()).peekable();
    let is_resampled =
        |page: &Page| page.scaling.is_asked_for() && !matches!(page.image, PageImage::Drawing(_));
    if options.is_one_of_many || filtered.peek().is_none() || filtered.any(is_resampled) {
        return Ok(());
    }
    let diagnostic = Diagnostic::new("`filter` has no effect, since no pixels are scaled")
        .note("it needs `fit` or `scale`, and an SVG is drawn at its size with no filter")
        .help("leave it out");
    Err(report.fatal(diagnostic.blame(Opt::Filter)))
}

fn check_limits(atlas: &Atlas, resizes: &[Option<Resize>], report: &Report) -> Result<(), Stop> {
    let mut pixels = 0;
    let mut seen = HashSet::new();
    for (sprite, resize) in atlas.sprites.iter().zip(resizes) {
        let Some(Resize { to: size @ (width, height), .. }) = *resize else { continue };
        if seen.insert(sprite.cut) {
            pixels = area(size).saturating_add(pixels);
        }
        let fault = if width.max(height) > LONGEST_SIDE {
            format!("would be {width} x {height}, and the limit is {}", thousands(LONGEST_SIDE))
        } else if pixels > limits::PIXELS {
            format!("takes the scaled sprites past {} pixels", thousands(limits::PIXELS))
        } else {
            continue;
        };
        let help = "make it smaller with `fit` or `scale`";
        return Err(report.fatal(sprite.diagnostic(fault).help(help)));
    }
    Ok(())
}
