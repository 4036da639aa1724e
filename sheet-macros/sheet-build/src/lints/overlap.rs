//! The `overlap` lint, in one sweep from left to right.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap};

use sheet_model::atlas::{Atlas, Sprite};
use sheet_model::diagnostic::{Lint, Report};
use sheet_model::wording::Quoted;

/// A rect that is reported takes no further part, so the rects under the sweep never share a row,
/// and one search finds a rival. It may hide an overlap that shows once the first is mended.
pub fn check(atlas: &Atlas, report: &Report) {
    let mut sprites: Vec<&Sprite> =
        atlas.sprites.iter().filter(|sprite| !sprite.cut.rect.is_empty()).collect();
    sprites.sort_by_key(|sprite| (sprite.cut.page, sprite.cut.rect));
    // Several names for one rect are ordinary.
    sprites.dedup_by_key(|sprite| (sprite.cut.page, sprite.cut.rect));

    for sprites in sprites.chunk_by(|a, b| a.cut.page == b.cut.page) {
        let mut by_top = BTreeMap::<u32, &Sprite>::new();
        let mut by_right = BinaryHeap::new();
        for &sprite in sprites {
            let rect = sprite.cut.rect;
            while let Some(&Reverse((right, top))) = by_right.peek()
                && right <= rect.x
            {
                by_right.pop();
                by_top.remove(&top);
            }
            match by_top
                .range(..rect.bottom())
                .next_back()
                .filter(|(_, other)| other.cut.rect.bottom() > rect.y)
            {
                Some((_, other)) => report.lint(Lint::Overlap, || {
                    sprite
                        .diagnostic(format!("overlaps {}", Quoted(&other.name)))
                        .label(format!("this is {rect}, and the other is {}", other.cut.rect))
                        .related("the other is at", other.origin.name)
                        .help("check the numbers of both")
                }),
                None => {
                    by_top.insert(rect.y, sprite);
                    by_right.push(Reverse((rect.right(), rect.y)));
                }
            }
        }
    }
}
