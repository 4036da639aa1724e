//! Lints on a page's pixels. `lost_sprite` is found while they are converted.

use std::collections::{HashMap, HashSet};

use sheet_model::atlas::{Atlas, Page, Sprite};
use sheet_model::diagnostic::{Lint, Report};
use sheet_model::geometry::{Rect, area};
use sheet_model::image_file::{Content, Kind};
use sheet_model::pages::Pages;
use sheet_model::picture::Picture;
use sheet_model::sorting::sort_by_key;
use sheet_model::wording::Quoted;

/// Whether the pages are to be decoded for these lints alone.
pub fn needs_pixels(atlas: &Atlas, report: &Report) -> bool {
    const LINTS: [Lint; 2] = [Lint::Bleed, Lint::EmptySprite];
    let is_never_decoded = |page: &Page| {
        let content = page.found().map(|found| &found.content);
        matches!(content, Some(Content::Measured { kind: Kind::Other(_), .. }))
    };
    // `all` means the lints that can be checked, but one that is named must not pass in silence.
    let can_pass_over = !LINTS.iter().any(|lint| report.is_asked_for(*lint));
    LINTS.iter().any(|lint| report.is_enabled(*lint))
        && atlas.pages.iter().all(|page| page.real_size().is_some())
        && !(can_pass_over && atlas.pages.iter().any(is_never_decoded))
}

/// Every lint on the pixels of sprites that are about to be cut out.
pub fn check_pixels(atlas: &Atlas, pages: &Pages, report: &Report) {
    super::trims::check_losses(atlas, pages, report);
    check_looks(atlas, pages, report);
}

/// The lints that hold whether or not the sprites are cut out.
pub fn check_looks(atlas: &Atlas, pages: &Pages, report: &Report) {
    if report.is_enabled(Lint::EmptySprite) {
        check_empty(atlas, pages, report);
    }
    if report.is_enabled(Lint::Bleed) {
        let mut seen = HashSet::new();
        let mut sprites = Vec::new();
        for sprite in &atlas.sprites {
            if is_near_its_size(sprite) && seen.insert((sprite.cut.page, sprite.cut.rect)) {
                sprites.push(sprite);
            }
        }
        sort_by_key(&mut sprites, |sprite| sprite.cut.page);
        for sprites in sprites.chunk_by(|a, b| a.cut.page == b.cut.page) {
            check_bleed(sprites, pages.get(sprites[0].cut.page), report);
        }
    }
}

fn check_empty(atlas: &Atlas, pages: &Pages, report: &Report) {
    let mut verdicts = HashMap::new();
    for sprite in &atlas.sprites {
        let look = || pages.cut_out(&sprite.cut).visible_bounds(1).is_none();
        if *verdicts.entry(sprite.cut).or_insert_with(look) {
            report.lint(Lint::EmptySprite, || {
                sprite
                    .diagnostic("has no visible pixel")
                    .label(format!("{} is transparent", sprite.cut.rect))
                    .help("remove it, leave it out with `only`")
            });
        }
    }
}

/// The limit on pixels counts untrimmed boxes, so a rect far larger than its box could cost any
/// amount to scan. Its numbers are wrong anyway, as `trim_overflow` says.
fn is_near_its_size(sprite: &Sprite) -> bool {
    area(sprite.cut.trimmed_size()) <= 4 * area(sprite.cut.size)
}

fn check_bleed(sprites: &[&Sprite], page: &Picture, report: &Report) {
    let (width, height) = page.size();
    let on_page = |Rect { x, y, w, h }| {
        (x.min(width)..(x + w).min(width), y.min(height)..(y + h).min(height))
    };
    let at = |x: u32, y: u32| y as usize * width as usize + x as usize;
    // For each pixel, its sprite's position plus one.
    let mut owners = vec![0u16; width as usize * height as usize];
    for (owner, sprite) in (1..=u16::MAX).zip(sprites) {
        let (columns, rows) = on_page(sprite.cut.rect);
        for y in rows {
            owners[at(columns.start, y)..at(columns.end, y)].fill(owner);
        }
    }
    let is_visible =
        |(x, y): (u32, u32)| x < width && y < height && page.rgba[at(x, y) * 4 + 3] > 0;

    // Only the right and bottom edges, so that each pair is reported once.
    for sprite in sprites.iter().filter(|sprite| !sprite.cut.rect.is_empty()) {
        let rect = sprite.cut.rect;
        let (columns, rows) = on_page(rect);
        let right = rows.map(|y| ((rect.right() - 1, y), (rect.right(), y)));
        let bottom = columns.map(|x| ((x, rect.bottom() - 1), (x, rect.bottom())));
        let touch = right.chain(bottom).find(|&(inside, (x, y))| {
            is_visible(inside) && is_visible((x, y)) && owners[at(x, y)] > 0
        });
        if let Some((_, (x, y))) = touch {
            let other = sprites[usize::from(owners[at(x, y)]) - 1];
            report.lint(Lint::Bleed, || {
                sprite
                    .diagnostic(format!(
                        "touches {}, so filtering will mix them",
                        Quoted(&other.name)
                    ))
                    .label(format!("their visible pixels meet at ({x}, {y})"))
                    .related("the other is at", other.origin.name)
                    .help("pack with padding or extrusion")
            });
        }
    }
}
