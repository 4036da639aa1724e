//! Lints on a sprite's numbers and name.

use std::collections::HashMap;

use sheet_model::atlas::{Atlas, Page, Sprite};
use sheet_model::diagnostic::{Diagnostic, Lint, Report};

use super::{overlap, trims};

pub fn check_sprites(atlas: &Atlas, report: &Report) {
    let mut firsts: HashMap<&str, &Sprite> = HashMap::with_capacity(atlas.sprites.len());
    let mut last_fraction = None;
    for sprite in &atlas.sprites {
        if !sprite.cut.rect.is_empty() {
            check_bounds(sprite, &atlas.pages[sprite.cut.page], report);
            trims::check_numbers(sprite, report);
        }
        // All the cells of a grid share one number.
        if let Some(span) =
            sprite.origin.fraction.filter(|span| last_fraction.replace(*span) != Some(*span))
        {
            report.lint(Lint::Fractional, || {
                sprite
                    .diagnostic("has an edge that is not on a whole pixel")
                    .at(span)
                    .label(format!("the rect is rounded to {}", sprite.cut.rect))
                    .help("export it at whole pixels")
            });
        }
        let first = *firsts.entry(&sprite.name).or_insert(sprite);
        let needs_own_name = !sprite.name.is_empty() && !sprite.may_share_name;
        if needs_own_name && !std::ptr::eq(first, sprite) && !first.has_data_of(sprite) {
            report.lint(Lint::DuplicateName, || duplicate(sprite, first));
        }
    }
    if report.is_enabled(Lint::Overlap) {
        overlap::check(atlas, report);
    }
}

fn duplicate(sprite: &Sprite, first: &Sprite) -> Diagnostic {
    let label = if sprite.cut.rect == first.cut.rect {
        "the rect is the same, but not the page, the trim, the pivot or the borders".to_owned()
    } else {
        format!("this one is {}, and the first is {}", sprite.cut.rect, first.cut.rect)
    };
    sprite
        .diagnostic("is here twice, with different data")
        .label(label)
        .related("the first is at", first.origin.name)
        .help("rename one of them")
}

fn check_bounds(sprite: &Sprite, page: &Page, report: &Report) {
    let Some((width, height)) = page.size() else { return };
    let rect = sprite.cut.rect;
    let (span, start, len, size, way) = if rect.right() > width {
        (sprite.origin.x, rect.x, rect.w, width, "wide")
    } else if rect.bottom() > height {
        (sprite.origin.y, rect.y, rect.h, height, "high")
    } else {
        return;
    };
    report.lint(Lint::OutOfBounds, || {
        let is = if page.real_size().is_some() { "is" } else { "is said to be" };
        sprite
            .diagnostic(format!("reaches outside {}", page.title()))
            .at(span)
            .label(format!("{start} + {len} = {}, but the image {is} {size} {way}", start + len))
            .help("export the image and this file together")
    });
}
