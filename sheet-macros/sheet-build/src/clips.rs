//! Clips that a file doesn't declare, and the timing of all clips.

use std::collections::HashMap;

use crate::formats::Frames;
use crate::model::{Atlas, Clip, Direction, Step};

/// A run of digits, ordered by its value however long it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Numeral<'a> {
    len: usize,
    digits: &'a str,
}

/// Parts a name into its stem and the number that it ends with.
pub fn split_number(name: &str) -> Option<(&str, Numeral<'_>)> {
    let bytes = name.as_bytes();
    let mut start = bytes.len();
    while start > 0 && bytes[start - 1].is_ascii_digit() {
        start -= 1;
    }
    let mut first = start;
    while first < bytes.len() && bytes[first] == b'0' {
        first += 1;
    }
    (start < bytes.len())
        .then(|| (&name[..start], Numeral { len: bytes.len() - first, digits: &name[first..] }))
}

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

/// Gathers the names that are one stem plus a number: each clip's name, and its members in order.
pub fn families<'a>(
    names: impl Iterator<Item = (usize, &'a str)>,
    file_stem: &'a str,
) -> Vec<(&'a str, Vec<usize>)> {
    let (mut places, mut families) = (HashMap::new(), Vec::<(&str, Vec<_>)>::new());
    for (index, name) in names {
        let Some((stem, number)) = split_number(name) else { continue };
        let place = *places.entry(stem).or_insert(families.len());
        if place == families.len() {
            families.push((stem, Vec::new()));
        }
        families[place].1.push((number, index));
    }
    let finish = |(stem, mut members): (&'a str, Vec<_>)| {
        members.sort();
        let stem = stem.trim_end_matches(|character: char| {
            !unicode_ident::is_xid_continue(character) || character == '_'
        });
        (
            if stem.is_empty() { file_stem } else { stem },
            members.into_iter().map(|(_, index)| index).collect(),
        )
    };
    families.into_iter().map(finish).collect()
}

/// A clip's steps in ticks of `1 / fps` ms, in which every duration is whole.
pub struct Timing {
    pub ticks: Vec<u64>,
    /// A step of no duration halts the clip, and those after it are never shown.
    pub shown: usize,
    pub repeat: u16,
}

impl Timing {
    pub fn of(clip: &Clip, fps: u32) -> Self {
        let ticks: Vec<u64> = clip
            .steps
            .iter()
            .map(|step| step.duration_ms.map_or(1000, |ms| u64::from(ms) * u64::from(fps)))
            .collect();
        match ticks.iter().position(|ticks| *ticks == 0) {
            Some(halt) => Self { ticks, shown: halt + 1, repeat: 1 },
            None => Self { shown: ticks.len(), ticks, repeat: clip.repeat },
        }
    }

    pub fn cycle_ticks(&self, direction: Direction) -> u64 {
        let one_way: u64 = self.ticks[..self.shown].iter().sum();
        match (direction, &self.ticks[..self.shown]) {
            (Direction::PingPong | Direction::PingPongReverse, [first, .., last]) => {
                2 * one_way - first - last
            }
            _ => one_way,
        }
    }
}
