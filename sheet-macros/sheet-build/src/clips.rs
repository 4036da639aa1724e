//! Clips that a file doesn't declare.

use sheet_formats::atlases::Frames;
use sheet_model::atlas::{Atlas, Clip, Step};
use sheet_model::families::families;

/// Adds the clips that the names imply, unless the file declares its own.
pub fn infer(atlas: &mut Atlas, frames: Frames, file_stem: &str) {
    if frames == Frames::Tiles || atlas.clips.iter().any(|clip| clip.is_declared) {
        return;
    }
    let mut is_in_clip = vec![false; atlas.sprites.len()];
    atlas.clips.iter().flat_map(|clip| &clip.steps).for_each(|step| is_in_clip[step.sprite] = true);

    let names = atlas.sprites.iter().map(|sprite| sprite.name.as_str()).enumerate();
    for (name, members) in families(names.filter(|(index, _)| !is_in_clip[*index]), file_stem) {
        if members.len() > 1 || frames == Frames::Unnamed {
            let name = if frames == Frames::Unnamed { file_stem } else { name };
            let steps = members
                .iter()
                .map(|&sprite| Step { sprite, duration_ms: atlas.sprites[sprite].duration_ms })
                .collect();
            let span = atlas.sprites[members[0]].origin.name;
            atlas
                .clips
                .push(Clip { is_declared: false, ..Clip::new(name.to_owned(), steps, span) });
        }
    }
}
