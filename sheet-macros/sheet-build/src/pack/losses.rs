//! What an XML atlas can't hold.

use std::collections::HashSet;

use sheet_model::atlas::{Atlas, Clip, Direction, Sprite};
use sheet_model::diagnostic::{Diagnostic, Lint, Report};
use sheet_model::families::families;
use sheet_model::geometry::{Cut, area};
use sheet_model::wording::{Quoted, count};

use super::contents::{Facts, Frame};

/// Reports the first name with a character that XML has no way to write, even as a reference.
pub fn check_names(frames: &[Frame], image: &str, report: &Report) {
    let is_barred = |character: &char| matches!(character, '\0'..='\x08' | '\x0B' | '\x0C' | '\x0E'..='\x1F' | '\u{FFFE}' | '\u{FFFF}');
    let mut names = frames.iter().map(|frame| frame.label.name.as_str()).chain([image]);
    if let Some((name, barred)) = names.find_map(|name| Some((name, name.chars().find(is_barred)?)))
    {
        let message = format!(
            "XML can't hold U+{:04X}, which is in the name {}",
            u32::from(barred),
            Quoted(name)
        );
        report.error(Diagnostic::new(message).help("write a `.json` atlas, or change the name"));
    }
}

/// Reports each kind of loss once. `cuts` has the place of each piece.
pub fn check(frames: &[Frame], facts: Option<&Facts>, cuts: &[Cut], stem: &str, report: &Report) {
    let patches = frames.iter().filter(|frame| frame.label.nine_slice.is_some());
    lose_each("the borders of the nine-patch", patches.map(|frame| &frame.label.name), report);
    let Some(Facts { atlas, .. }) = facts else { return };

    let families =
        families(atlas.sprites.iter().map(|sprite| sprite.name.as_str()).enumerate(), stem);
    check_clips(atlas, &families, report);
    lose_each("the slice", atlas.slices.iter().map(|slice| &slice.name), report);
    lose_each("the group", atlas.groups.iter().map(|group| &group.name), report);
    lose_each("the chosen variant of", atlas.renames.iter().map(|(name, _)| name), report);
    lose_each("the id of the tile", names_where(atlas, |sprite| sprite.tile_id.is_some()), report);
    lose_each(
        "the size of the empty sprite",
        names_where(atlas, |sprite| area(sprite.cut.size) == 0),
        report,
    );
    let mut seen = HashSet::new();
    let namesakes =
        names_where(atlas, |sprite| !sprite.name.is_empty() && !seen.insert(&sprite.name));
    lose_each("a second sprite named", namesakes, report);
    lose_each("the lack of a pivot on", heirs_of_pivots(atlas, &families).into_iter(), report);
    if !frames.is_sorted_by_key(|frame| cuts[frame.piece].page) {
        lose("the order of sprites on several pages", report);
    }
}

fn names_where<'a>(
    atlas: &'a Atlas,
    mut test: impl FnMut(&'a Sprite) -> bool,
) -> impl Iterator<Item = &'a String> {
    atlas.sprites.iter().filter(move |sprite| test(sprite)).map(|sprite| &sprite.name)
}

/// XML has no clips, so a reader infers them from numbered names.
fn check_clips(atlas: &Atlas, families: &[(&str, Vec<usize>)], report: &Report) {
    let inferred: Vec<_> =
        families.iter().filter(|(_, members)| members.len() > 1).cloned().collect();
    let own: Vec<(&str, Vec<usize>)> = atlas
        .clips
        .iter()
        .map(|clip| (clip.name.as_str(), clip.steps.iter().map(|step| step.sprite).collect()))
        .collect();
    let comes_back: HashSet<_> = inferred.iter().collect();
    let mut lost = Vec::new();
    let mut timed = Vec::new();
    for (clip, outline) in atlas.clips.iter().zip(&own) {
        if !comes_back.contains(outline) {
            lost.push(&clip.name);
        } else if has_timing(clip) {
            timed.push(&clip.name);
        }
    }
    if lost.is_empty() {
        let own: HashSet<_> = own.iter().collect();
        let gained = inferred.iter().filter(|outline| !own.contains(outline));
        let firsts = gained.map(|(_, members)| &atlas.sprites[members[0]].name);
        lose_each("the lack of a clip that starts at", firsts, report);
    }
    lose_each("the clip", lost.into_iter(), report);
    lose_each("the timing of the clip", timed.into_iter(), report);
}

fn has_timing(clip: &Clip) -> bool {
    let has_durations = clip.steps.iter().any(|step| step.duration_ms.is_some());
    has_durations || clip.fps.is_some() || clip.repeat != 0 || clip.direction != Direction::Forward
}

/// In XML, a numbered sprite with no pivot takes that of another in its run.
fn heirs_of_pivots<'a>(atlas: &'a Atlas, families: &[(&str, Vec<usize>)]) -> Vec<&'a String> {
    let mut heirs = Vec::new();
    for (_, members) in families {
        let sprites = members.iter().map(|&member| &atlas.sprites[member]);
        if sprites.clone().any(|sprite| sprite.pivot.is_some_and(|pivot| pivot != (0.0, 0.0))) {
            heirs
                .extend(sprites.filter(|sprite| sprite.pivot.is_none()).map(|sprite| &sprite.name));
        }
    }
    heirs
}

/// Names the first, and counts the rest.
fn lose_each<'a>(what: &str, mut names: impl Iterator<Item = &'a String>, report: &Report) {
    let Some(first) = names.next() else { return };
    let others = match names.count() {
        0 => String::new(),
        others => format!(" and {}", count(others, "other")),
    };
    lose(&format!("{what} {}{others}", Quoted(first)), report);
}

fn lose(what: &str, report: &Report) {
    report.loss(Lint::XmlLoss, || {
        Diagnostic::new(format!("XML can't hold {what}"))
            .help("write a `.json` atlas, which loses nothing")
    });
}
