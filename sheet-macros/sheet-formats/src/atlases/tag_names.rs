//! Frames named after Aseprite's tags: the option `names = tags`.
//!
//! A name depends only on the tags and on the frame's place in the timeline, which a native file
//! and every export of it agree on.

use std::cmp::Reverse;
use std::collections::HashMap;

use sheet_model::atlas::Sprite;
use sheet_model::naming::Names;
use sheet_model::options::ReadOptions;
use sheet_model::sorting::sort_by_key;

/// The frames that a tag covers.
pub struct TagRange {
    pub name: String,
    pub from: usize,
    /// The last frame, which is included.
    pub to: usize,
}

/// A frame's place in the tag that names it.
#[derive(Clone, Copy, Default)]
struct Place {
    /// `None` for a frame in no tag. Such frames count their steps among themselves.
    tag: Option<usize>,
    step: usize,
}

pub fn are_wanted(options: &ReadOptions) -> bool {
    options.names == Some(Names::Tags)
}

/// Names sprites that are the frames of a timeline, each once and in order.
pub fn name_in_order(sprites: &mut [Sprite], tags: &[TagRange]) {
    let frames: Vec<usize> = (0..sprites.len()).collect();
    for (sprite, name) in sprites.iter_mut().zip(names_of(&frames, tags)) {
        sprite.name = name;
    }
}

/// The name of each of these frames of the timeline, which may come in any order.
pub fn names_of(frames: &[usize], tags: &[TagRange]) -> Vec<String> {
    let places = places_of(frames, tags);
    let mut stems = Stems::default();
    let mut tag_stems = Vec::new();
    for tag in tags {
        let name = if tag.name.is_empty() { "tag" } else { &tag.name };
        tag_stems.push(stems.claim(name, (tag.to > tag.from).then(|| tag.to - tag.from)));
    }
    let untagged = places.iter().filter(|place| place.tag.is_none());
    let untagged_stem = stems.claim("frame", untagged.map(|place| place.step).max());
    for (tag, stem) in tags.iter().zip(&mut tag_stems) {
        if tag.from == tag.to && stems.is_name_of_a_step(stem) {
            *stem = stems.claim(stem, None);
        }
    }

    let name_of = |Place { tag, step }| match tag {
        Some(tag) if tags[tag].from == tags[tag].to => tag_stems[tag].clone(),
        Some(tag) => format!("{}_{step}", tag_stems[tag]),
        None => format!("{untagged_stem}_{step}"),
    };
    places.into_iter().map(name_of).collect()
}

/// Finds each frame's innermost tag: the one that starts last, then ends first, then is listed first.
///
/// Going by length would let a frame inserted in one tag take names from another that overlaps it.
fn places_of(frames: &[usize], tags: &[TagRange]) -> Vec<Place> {
    let mut tag_order: Vec<usize> = (0..tags.len()).collect();
    sort_by_key(&mut tag_order, |&tag| (tags[tag].from, Reverse(tags[tag].to), Reverse(tag)));
    let mut frame_order: Vec<usize> = (0..frames.len()).collect();
    sort_by_key(&mut frame_order, |&index| frames[index]);

    let mut places = vec![Place::default(); frames.len()];
    let mut waiting = tag_order.into_iter().peekable();
    let mut begun = Vec::new();
    // How many frames the tags that have begun cover, and the frame after the last of those.
    let mut covered = 0;
    let mut covered_until = 0;
    for index in frame_order {
        let frame = frames[index];
        while let Some(tag) = waiting.next_if(|tag| tags[*tag].from <= frame) {
            let end = tags[tag].to.saturating_add(1);
            covered += end.saturating_sub(tags[tag].from.max(covered_until));
            covered_until = covered_until.max(end);
            begun.push(tag);
        }
        while begun.last().is_some_and(|tag| tags[*tag].to < frame) {
            begun.pop();
        }
        places[index] = match begun.last() {
            Some(&tag) => Place { tag: Some(tag), step: frame - tags[tag].from },
            None => Place { tag: None, step: frame.saturating_sub(covered) },
        };
    }
    places
}

/// What names start with. No two tags get the same stem.
#[derive(Default)]
struct Stems {
    /// The stems that are taken, each with its last step if its names are numbered.
    last_steps: HashMap<String, Option<usize>>,
    /// For each name that was wanted again, the last number that was put after it.
    copies: HashMap<String, usize>,
}

impl Stems {
    /// Takes `name`, or else the first of `name (2)`, `name (3)` and so on that is free.
    fn claim(&mut self, name: &str, last_step: Option<usize>) -> String {
        let mut stem = name.to_owned();
        while self.last_steps.contains_key(&stem) {
            let copy = self.copies.entry(name.to_owned()).or_insert(1);
            *copy += 1;
            stem = format!("{name} ({copy})");
        }
        self.last_steps.insert(stem.clone(), last_step);
        stem
    }

    fn is_name_of_a_step(&self, name: &str) -> bool {
        let Some((stem, digits)) = name.rsplit_once('_') else { return false };
        let Some(&Some(last_step)) = self.last_steps.get(stem) else { return false };
        digits.parse::<usize>().is_ok_and(|step| step <= last_step && step.to_string() == digits)
    }
}
