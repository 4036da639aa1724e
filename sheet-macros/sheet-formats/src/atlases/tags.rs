//! Aseprite's tags, which its JSON and its own files describe alike.

use sheet_model::atlas::{Clip, Step};
use sheet_model::diagnostic::{Diagnostic, Stop};
use sheet_model::wording::Quoted;

use super::reader::Reader;

/// Adds a clip that runs from one frame to another, both included.
pub fn add(reader: &mut Reader<'_>, mut clip: Clip, from: usize, to: usize) -> Result<(), Stop> {
    let sprites = &reader.atlas.sprites;
    if from <= to && to < sprites.len() {
        for (offset, frame) in sprites[from..=to].iter().enumerate() {
            clip.steps.push(Step { sprite: from + offset, duration_ms: frame.duration_ms });
        }
    } else {
        let last = sprites.len().saturating_sub(1);
        reader.report.error(missing_frames(&clip, from, to, last));
    }
    reader.add_clip(clip)
}

/// The error for a tag that runs backwards, or past the `last` frame.
pub fn missing_frames(clip: &Clip, from: usize, to: usize, last: usize) -> Diagnostic {
    Diagnostic::new(format!("clip {} names frames that aren't there", Quoted(&clip.name)))
        .at(clip.span)
        .label(format!("it runs from {from} to {to}, but the last frame is {last}"))
        .help("export every frame: Aseprite keeps a tag's numbers when it leaves frames out")
}
