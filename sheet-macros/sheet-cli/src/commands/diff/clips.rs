//! Comparing clips.

use std::collections::HashMap;

use sheet_model::atlas::{Clip, Direction};
use sheet_model::wording::{count, list, shortened};

use super::aliases;
use super::change::{Change, How, Item, Names, by_name};
use super::facts::Fact;
use super::pairs::{Matcher, Pair, new_of_old};
use super::version::Version;

/// Past this many steps, a detail gives only their sum.
const LISTED_STEPS: usize = 8;

fn names(version: &Version) -> Names<'_> {
    Names {
        names: version.atlas.clips.iter().map(|clip| clip.name.as_str()).collect(),
        variants: Some(("Clip", &version.variants.clips)),
        aliases: by_name(&version.aliases.clips),
    }
}

/// Each step's milliseconds.
pub fn durations(clip: &Clip, version: &Version) -> Vec<f64> {
    let at_fps = 1000.0 / f64::from(clip.fps.unwrap_or(version.options.read.fps()));
    clip.steps.iter().map(|step| step.duration_ms.map_or(at_fps, f64::from)).collect()
}

/// A clip with no durations of its own follows its sprites, as a folder's numbered files do. Where
/// those were added or removed, it is their lines in `sprite_changes` that say so.
pub fn compare(
    sprites: &[Pair],
    old: &Version,
    new: &Version,
    sprite_changes: &mut [Change],
) -> Vec<Change> {
    let new_of_old = new_of_old(sprites);
    // Both are in the new version's numbers, in which a sprite that was removed is `None`.
    let old_frames = |clip: usize| -> Vec<Option<usize>> {
        old.atlas.clips[clip].steps.iter().map(|step| new_of_old[step.sprite]).collect()
    };
    let new_frames = |clip: usize| -> Vec<Option<usize>> {
        new.atlas.clips[clip].steps.iter().map(|step| Some(step.sprite)).collect()
    };
    let old_names = names(old);
    let new_names = names(new);
    let pairs = Matcher::new(old_names.names.len(), new_names.names.len())
        .by(|at| Some(old_names.names[at]), |at| Some(new_names.names[at]))
        .by(|at| new_names.aliased(old_names.names[at]), Some)
        .by(|at| Some(old_frames(at)), |at| Some(new_frames(at)))
        .finish();

    let mut members = Members::of(sprite_changes);
    let mut changes = Vec::new();
    for &pair in &pairs {
        let mut change = Change::of(Item::Clip, pair, &old_names, &new_names);
        match pair {
            Pair::Added(at) => change.details.push(count(new.atlas.clips[at].steps.len(), "frame")),
            Pair::Removed(_) => {}
            Pair::Kept(before, after) => {
                let (was, is) = (&old.atlas.clips[before], &new.atlas.clips[after]);
                let frames = [old_frames(before), new_frames(after)];
                let timings = [durations(was, old), durations(is, new)];
                if frames[0] != frames[1] && !members.explain(was, is, &frames) {
                    compare_frames([(was, old), (is, new)], &frames, &mut change);
                }
                compare_timing(was, is, &timings, &mut change);
            }
        }
        if !change.hows.is_empty() {
            changes.push(change);
        }
    }
    changes.extend(aliases::compare(Item::Clip, &pairs, &old_names, &new_names));
    changes
}

fn compare_frames(
    clips @ [(was, _), (is, _)]: [(&Clip, &Version); 2],
    frames: &[Vec<Option<usize>>; 2],
    change: &mut Change,
) {
    if was.steps.len() != is.steps.len() {
        let detail = format!("{} -> {}", was.steps.len(), count(is.steps.len(), "frame"));
        return change.add(How::Retimed, detail);
    }
    change.add(How::Retimed, "other frames".to_owned());
    for at in (0..is.steps.len()).filter(|at| frames[0][*at] != frames[1][*at]) {
        let names = clips
            .map(|(clip, version)| Some(version.atlas.sprites[clip.steps[at].sprite].name.clone()));
        change.facts.extend(Fact::between(format!("frames[{at}]"), names));
    }
}

fn compare_timing(was: &Clip, is: &Clip, timings: &[Vec<f64>; 2], change: &mut Change) {
    // More or fewer steps at the same pace have been told of already.
    let has_one_pace = timings.iter().flatten().all(|ms| *ms == timings[0][0]);
    if timings[0] != timings[1] && !has_one_pace {
        let whole = |ms: &f64| (ms * 10.0).round() / 10.0;
        let is_even = |durations: &[f64]| durations.iter().all(|ms| *ms == durations[0]);
        let [before, after] = timings.each_ref().map(|durations| {
            if is_even(durations) {
                format!("{} ms each", whole(&durations[0]))
            } else if durations.len() <= LISTED_STEPS {
                format!("[{}] ms", list(durations.iter().map(whole)))
            } else {
                format!("{} ms in all", whole(&durations.iter().sum()))
            }
        });
        change.add(How::Retimed, (before != after).then(|| format!("{before} -> {after}")));
        // A sum does not say which steps have changed.
        let has_sum = is.steps.len() > LISTED_STEPS && !timings.iter().all(|own| is_even(own));
        if has_sum && was.steps.len() == is.steps.len() {
            for at in 0..is.steps.len() {
                let own = timings.each_ref().map(|ms| Some(whole(&ms[at]).to_string()));
                change.facts.extend(Fact::between(format!("ms[{at}]"), own));
            }
        }
    }
    if was.direction != is.direction {
        let [before, after] = [was, is].map(|clip| Direction::ALL[clip.direction as usize].1);
        change.add(How::Retimed, format!("{before} -> {after}"));
    }
    if was.repeat != is.repeat {
        let [before, after] = [was, is].map(|clip| match clip.repeat {
            0 => "for ever".into(),
            1 => "once".into(),
            passes => format!("{passes} passes"),
        });
        change.add(How::Retimed, format!("{before} -> {after}"));
    }
}

/// The lines of the sprites that were added or removed.
struct Members<'a> {
    changes: &'a mut [Change],
    /// From a sprite's position in its own version to that of its line.
    added: HashMap<usize, usize>,
    removed: HashMap<usize, usize>,
}

impl<'a> Members<'a> {
    fn of(changes: &'a mut [Change]) -> Self {
        let mut added = HashMap::new();
        let mut removed = HashMap::new();
        for (line, change) in changes.iter().enumerate() {
            match change.pair {
                Some(Pair::Added(sprite)) => added.insert(sprite, line),
                Some(Pair::Removed(sprite)) => removed.insert(sprite, line),
                Some(Pair::Kept(..)) | None => None,
            };
        }
        Self { changes, added, removed }
    }

    fn is_kept(&self, frame: Option<usize>) -> bool {
        frame.is_some_and(|sprite| !self.added.contains_key(&sprite))
    }

    /// If a clip with no durations has only gained or lost such sprites, says so on their lines.
    fn explain(&mut self, was: &Clip, is: &Clip, frames: &[Vec<Option<usize>>; 2]) -> bool {
        let [before, after] =
            frames.each_ref().map(|frames| frames.iter().filter(|frame| self.is_kept(**frame)));
        let is_timed = was.steps.iter().chain(&is.steps).any(|step| step.duration_ms.is_some());
        if is_timed || !before.eq(after) {
            return false;
        }
        for (clip, lines, verb) in [(was, &self.removed, "leaves"), (is, &self.added, "joins")] {
            for line in clip.steps.iter().filter_map(|step| lines.get(&step.sprite)) {
                self.changes[*line]
                    .details
                    .push(format!("it {verb} clip {}", shortened(&clip.name)));
            }
        }
        true
    }
}
