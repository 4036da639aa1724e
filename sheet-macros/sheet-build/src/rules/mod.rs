//! A recipe's clips, pivots and borders, applied to the art.

mod clips;
mod extent;
mod sprites;

use sheet_formats::files::Files;
use sheet_model::atlas::Atlas;
use sheet_model::diagnostic::Report;
use sheet_model::rules::Rules;

pub use self::extent::Extent;

pub fn apply(
    rules: &Rules,
    sources: &[Extent],
    atlas: &mut Atlas,
    files: &mut Files,
    report: &Report,
) {
    if !rules.clips.is_empty() {
        clips::apply(&rules.clips, sources, atlas, files, report);
    }
    if !rules.sprites.is_empty() {
        sprites::apply(&rules.sprites, atlas, report);
    }
}
