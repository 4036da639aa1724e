//! The `overlap` lint, in one sweep from left to right.

use sheet_model::atlas::{Atlas, Sprite};
use sheet_model::diagnostic::{Diagnostic, Lint, Report};
use sheet_model::sorting::sort_by_key;
use sheet_model::wording::Quoted;

/// A rect that is reported takes no further part, so the rects under the sweep never share a row,
/// and one search finds a rival. It may hide an overlap that shows once the first is mended.
pub fn check(atlas: &Atlas, report: &Report) {
    let mut sprites: Vec<&Sprite> =
        atlas.sprites.iter().filter(|sprite| !sprite.cut.rect.is_empty()).collect();
    sort_by_key(&mut sprites, |sprite| (sprite.cut.page, sprite.cut.rect));
    // Several names for one rect are ordinary.
    sprites.dedup_by_key(|sprite| (sprite.cut.page, sprite.cut.rect));

    for sprites in sprites.chunk_by(|a, b| a.cut.page == b.cut.page) {
        // The rects that the sweep has met, from top to bottom.
        let mut met: Vec<&Sprite> = Vec::new();
        for &sprite in sprites {
            let rect = sprite.cut.rect;
            let first = met.partition_point(|other| other.cut.rect.bottom() <= rect.y);
            let end = met.partition_point(|other| other.cut.rect.y < rect.bottom());
            // These share a row with it. Those that don't reach it are behind the sweep for good.
            match (first..end).rfind(|other| met[*other].cut.rect.right() > rect.x) {
                Some(other) => {
                    report.lint(Lint::Overlap, || overlap(sprite, met[other]));
                    met.drain(other + 1..end);
                }
                None => {
                    met.drain(first..end);
                    met.insert(first, sprite);
                }
            }
        }
    }
}

fn overlap(sprite: &Sprite, other: &Sprite) -> Diagnostic {
    sprite
        .diagnostic(format!("overlaps {}", Quoted(&other.name)))
        .label(format!("this is {}, and the other is {}", sprite.cut.rect, other.cut.rect))
        .related("the other is at", other.origin.name)
        .help("check the numbers of both")
}
