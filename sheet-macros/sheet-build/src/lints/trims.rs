//! Trimmed pixels that don't fit their untrimmed box.
//!
//! An engine draws them where the numbers say. They are lost only when the sprite is cut out.

use std::collections::HashMap;

use sheet_model::atlas::{Atlas, Sprite};
use sheet_model::diagnostic::{Diagnostic, Lint, Report};
use sheet_model::geometry::{Cut, Rect, area};
use sheet_model::limits;
use sheet_model::pages::Pages;

pub fn check_numbers(sprite: &Sprite, report: &Report) {
    if overflows(&sprite.cut) {
        report.lint(Lint::TrimOverflow, || describe(sprite));
    }
}

/// Makes an error of each warning whose sprite would lose visible pixels as it is cut out.
pub fn check_losses(atlas: &Atlas, pages: &Pages, report: &Report) {
    if !report.is_raised_by_loss(Lint::TrimOverflow) {
        return;
    }
    let mut verdicts = HashMap::new();
    let mut scanned = 0;
    for sprite in &atlas.sprites {
        let cut = &sprite.cut;
        if cut.rect.is_empty() || !overflows(cut) {
            continue;
        }
        let is_lossy = *verdicts.entry(*cut).or_insert_with(|| {
            // The limit on pixels counts untrimmed boxes, and these rects may be far larger.
            scanned += area(cut.trimmed_size());
            scanned > limits::PIXELS || loses_pixels(cut, pages)
        });
        if is_lossy {
            report.loss(Lint::TrimOverflow, || {
                describe(sprite).note("visible pixels lie outside the box, and would be dropped")
            });
        }
    }
}

fn overflows(cut: &Cut) -> bool {
    !is_in_box(Rect::of_size(cut.trimmed_size()), cut)
}

fn loses_pixels(cut: &Cut, pages: &Pages) -> bool {
    let trimmed = Cut { offset: (0, 0), size: cut.trimmed_size(), flip: (false, false), ..*cut };
    let art = pages.get(cut.page).cut_out(&trimmed).visible_bounds(1);
    art.is_some_and(|art| !is_in_box(art, cut))
}

/// Whether a part of the upright, trimmed pixels lies in the untrimmed box.
fn is_in_box(part: Rect, cut: &Cut) -> bool {
    let fits = |offset: i32, start: u32, end: u32, size: u32| {
        i64::from(offset) + i64::from(start) >= 0
            && i64::from(offset) + i64::from(end) <= i64::from(size)
    };
    fits(cut.offset.0, part.x, part.right(), cut.size.0)
        && fits(cut.offset.1, part.y, part.bottom(), cut.size.1)
}

fn describe(sprite: &Sprite) -> Diagnostic {
    let (x, y) = sprite.cut.offset;
    let (width, height) = sprite.cut.size;
    let (w, h) = sprite.cut.trimmed_size();
    sprite
        .diagnostic("has trimmed pixels that don't fit its untrimmed box")
        .at(sprite.origin.trim)
        .label(format!("{w} x {h} at ({x}, {y}) leaves a box of {width} x {height}"))
        .help("export it again")
}
