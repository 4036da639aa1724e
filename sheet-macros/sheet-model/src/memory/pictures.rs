//! A step that takes each sprite by itself. An entry for each would cost more than a small one's work.

use super::{Memory, Stored, remembered};
use crate::geometry::{Cut, area};
use crate::picture::Picture;

/// A batch ends once it has this many.
const BATCH_PIXELS: u64 = 1 << 16;

/// Does `work` on the picture of each cut, and remembers the results in batches.
///
/// Both functions are given a position in `cuts`. `settings` is all else that the work depends on.
pub fn for_each_picture<T: Stored>(
    memory: &dyn Memory,
    step: &str,
    settings: &str,
    cuts: &[Cut],
    picture_of: &mut dyn FnMut(usize) -> Picture,
    work: &mut dyn FnMut(usize, Picture) -> T,
) -> Vec<T> {
    let settings = memory.label(step, &[settings.as_bytes()]);
    let mut results = Vec::new();
    while let first = results.len()
        && first < cuts.len()
    {
        let mut batch = Vec::new();
        let mut pixels = 0;
        // No batch spans two pages, so a page that gains a sprite moves no other's batches.
        for (position, cut) in (first..).zip(&cuts[first..]) {
            if pixels >= BATCH_PIXELS || cut.page != cuts[first].page {
                break;
            }
            pixels += area(cut.size);
            batch.push(picture_of(position));
        }
        let content = if memory.is_on() { batch.to_bytes() } else { Vec::new() };
        results.append(&mut remembered(memory, step, &[&settings, &content], || {
            Vec::from_iter((first..).zip(batch).map(|(position, picture)| work(position, picture)))
        }));
    }
    results
}
