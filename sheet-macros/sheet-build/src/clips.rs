//! Clips that a file doesn't declare.

use sheet_formats::atlases::Frames;
use sheet_model::atlas::{Atlas, Clip, Step};
use sheet_model::families::families;

/// Adds the clips that the names imply, unless the file declares its own.
pub fn infer(atlas: &mut Atlas, frames: Frames, file_stem: &str) {
    if matches!(frames, Frames::Tiles | Frames::Packed)
        || atlas.clips.iter().any(|clip| clip.is_declared)
    {
        return;
    }
    let mut is_in_clip = vec![false; atlas.sprites.len()];
    for clip in &atlas.clips {
        for step in &clip.steps {
            is_in_clip[step.sprite] = true;
        }
    }
    let names = atlas.sprites.iter().map(|sprite| sprite.name.as_str()).enumerate();
    for (stem, members) in families(names.filter(|(index, _)| !is_in_clip[*index]), file_stem) {
        let name = if frames == Frames::Unnamed {
            file_stem
        } else if members.len() > 1 {
            stem
        } else {
            continue;
        };
        let span = atlas.sprites[members[0]].origin.name;
        let mut clip = Clip { is_declared: false, ..Clip::new(name.to_owned(), Vec::new(), span) };
        for sprite in members {
            clip.steps.push(Step { sprite, duration_ms: atlas.sprites[sprite].duration_ms });
        }
        atlas.clips.push(clip);
    }
}
