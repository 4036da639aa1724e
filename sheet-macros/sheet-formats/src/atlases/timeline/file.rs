//! One Aseprite file's part of a sheet, and the clips and slice keys that it gives.

use std::collections::HashMap;

use sheet_model::atlas::{Clip, Fate, Sprite, Step};
use sheet_model::diagnostic::Stop;
use sheet_model::sorting::sort_by_key;

use super::export::{Cell, Slice, Tag};
use super::names::Name;
use crate::atlases::reader::Reader;
use crate::atlases::slices::Keyframe;
use crate::atlases::tag_names::{self, TagRange};

pub struct File<'a> {
    /// The position of its first sprite.
    pub first: usize,
    /// One for each of its sprites, so never empty.
    pub names: Vec<Name<'a>>,
    /// One for each of its sprites, once they are numbered.
    pub places: Vec<Place>,
    pub tags: Vec<&'a Tag>,
    pub slices: Vec<&'a Slice>,
}

/// Where on the timeline a sprite is from.
#[derive(Clone, Copy)]
pub struct Place {
    pub frame: usize,
    /// Which of the file's tags it was written for, if the export is split by tag.
    pub tag: Option<usize>,
}

/// The sprites of one layer, of one cell of a grid, or else of the whole file.
struct Track {
    label: String,
    /// Each sprite's place and position, in the order of their frames.
    sprites: Vec<(Place, usize)>,
}

impl<'a> File<'a> {
    /// Parts the frames of a sheet into its files.
    pub fn split(names: &[Name<'a>]) -> Vec<Self> {
        let is_same_file = |before: &Name<'_>, name: &Name<'_>| {
            // Files from two folders may have one title.
            let is_plain = name.layer.is_none() && name.tag.is_none();
            let starts_again = is_plain && name.number == Some(0) && before.number > Some(0);
            before.title == name.title && !starts_again
        };
        let mut files = Vec::new();
        let mut first = 0;
        for names in names.chunk_by(is_same_file) {
            files.push(Self {
                first,
                names: names.to_vec(),
                places: Vec::new(),
                tags: Vec::new(),
                slices: Vec::new(),
            });
            first += names.len();
        }
        files
    }

    pub fn title(&self) -> &'a str {
        self.names[0].title
    }

    pub fn first_number(&self) -> usize {
        self.names.iter().map(|name| name.number.unwrap_or(0)).min().unwrap_or(0)
    }

    pub fn last_number(&self) -> usize {
        self.names.iter().filter_map(|name| name.number).max().unwrap_or(0)
    }

    /// Whether its sprites are the frames of its timeline, each once and in order.
    pub fn is_complete_timeline(&self) -> bool {
        self.places.iter().enumerate().all(|(position, place)| place.frame == position)
            && self.tags.iter().all(|tag| tag.to < self.places.len())
            && self.names.iter().all(|name| name.layer == self.names[0].layer)
    }

    /// Adds a clip under each tag's own name, which plays the lowest layer that has any of it.
    pub fn add_tags(&self, reader: &mut Reader<'_>) -> Result<(), Stop> {
        let tracks = self.tracks();
        for index in self.exported_tags() {
            let mut plays = tracks.iter().map(|track| self.steps(index, track, reader));
            if let Some(steps) = plays.find(|steps| !steps.is_empty()) {
                reader.add_clip(Clip { steps, ..self.tags[index].clip.clone() })?;
            }
        }
        Ok(())
    }

    /// Adds a clip `TAG (LAYER)` for each tag on each layer, if there are several.
    pub fn add_layers(&self, reader: &mut Reader<'_>) -> Result<(), Stop> {
        let tracks = self.tracks();
        if tracks.len() == 1 {
            return Ok(());
        }
        for index in self.exported_tags() {
            let clip = &self.tags[index].clip;
            for track in &tracks {
                let steps = self.steps(index, track, reader);
                if !steps.is_empty() {
                    let name = format!("{} ({})", clip.name, track.label);
                    // The name is ours, so the user can't be asked to mend a clash with it.
                    reader.add_clip(Clip { name, steps, is_declared: false, ..clip.clone() })?;
                }
            }
        }
        Ok(())
    }

    /// Names each sprite after its tag, and after its track if there are several.
    ///
    /// Split Tags writes a frame once for each tag that it is in. The copies are marked to be merged,
    /// so that the frame is one sprite, as it is in any other export.
    pub fn name_by_tags(&self, prefix: &str, sprites: &mut [Sprite], fates: &mut [Fate]) {
        let frames: Vec<usize> = self.places.iter().map(|place| place.frame).collect();
        let ranges: Vec<TagRange> = self.tags.iter().map(|tag| tag.range()).collect();
        let names = tag_names::names_of(&frames, &ranges);
        let tracks = self.tracks();
        for track in &tracks {
            let suffix =
                if tracks.len() > 1 { format!(" ({})", track.label) } else { String::new() };
            for copies in track.sprites.chunk_by(|a, b| a.0.frame == b.0.frame) {
                let (first_place, first) = copies[0];
                for &(place, sprite) in copies {
                    sprites[sprite].name =
                        format!("{prefix}{}{suffix}", names[sprite - self.first]);
                    if place.tag != first_place.tag && sprite > first {
                        fates[sprite] = Fate::MergeInto(first);
                    }
                }
            }
        }
    }

    fn tracks(&self) -> Vec<Track> {
        let mut indices = HashMap::new();
        let mut tracks = Vec::new();
        for (offset, (name, place)) in self.names.iter().zip(&self.places).enumerate() {
            let cell = name.cell.map(|cell| cell.index);
            let index = *indices.entry((name.layer, cell)).or_insert(tracks.len());
            if index == tracks.len() {
                let label = match (name.layer, cell) {
                    (Some(layer), Some(cell)) => format!("{layer}, cell {cell}"),
                    (None, Some(cell)) => format!("cell {cell}"),
                    (layer, None) => layer.unwrap_or_default().to_owned(),
                };
                tracks.push(Track { label, sprites: Vec::new() });
            }
            tracks[index].sprites.push((*place, self.first + offset));
        }
        for track in &mut tracks {
            sort_by_key(&mut track.sprites, |(place, _)| place.frame);
        }
        tracks
    }

    /// Where only some tags were exported, those inside them were too, but not those around them.
    fn exported_tags(&self) -> Vec<usize> {
        let mut is_owner = vec![false; self.tags.len()];
        let mut ranges = Vec::new();
        for place in &self.places {
            if let Some(tag) = place.tag
                && !is_owner[tag]
            {
                is_owner[tag] = true;
                ranges.push((self.tags[tag].from, self.tags[tag].to));
            }
        }
        sort_by_key(&mut ranges, |range| *range);
        let mut joined: Vec<(usize, usize)> = Vec::new();
        for (from, to) in ranges {
            match joined.last_mut() {
                Some((_, end)) if from <= end.saturating_add(1) => *end = to.max(*end),
                _ => joined.push((from, to)),
            }
        }
        let is_exported = |index: &usize| {
            let tag = self.tags[*index];
            joined.is_empty() || joined.iter().any(|(from, to)| *from <= tag.from && tag.to <= *to)
        };
        (0..self.tags.len()).filter(is_exported).collect()
    }

    /// The frames of a tag that a track has. Of several copies of one, the tag's own is played.
    fn steps(&self, index: usize, track: &Track, reader: &Reader<'_>) -> Vec<Step> {
        let tag = self.tags[index];
        let start = track.sprites.partition_point(|(place, _)| place.frame < tag.from);
        let end = track.sprites.partition_point(|(place, _)| place.frame <= tag.to);
        let mut steps = Vec::new();
        for copies in track.sprites[start..end].chunk_by(|a, b| a.0.frame == b.0.frame) {
            let own = copies.iter().find(|(place, _)| place.tag == Some(index));
            let (_, sprite) = *own.unwrap_or(&copies[0]);
            steps.push(Step { sprite, duration_ms: reader.atlas.sprites[sprite].duration_ms });
        }
        steps
    }

    /// A slice's keys, with positions on the sheet in place of frames of the timeline.
    pub fn keys_by_position(&self, slice: &Slice, sprites: &[Sprite]) -> Vec<Keyframe> {
        let mut keys = Vec::new();
        let mut begun_before = 0;
        for (offset, (name, place)) in self.names.iter().zip(&self.places).enumerate() {
            let begun = slice.keys.partition_point(|key| key.frame <= place.frame);
            if begun == begun_before && name.cell.is_none() {
                continue;
            }
            begun_before = begun;
            let position = self.first + offset;
            let mut key = slice.keys[..begun].last().copied();
            if let Some(cell) = name.cell {
                key = key.and_then(|key| within_cell(key, cell, sprites[position].cut.size));
            }
            match key {
                Some(key) => keys.push(Keyframe { frame: position, ..key }),
                None => hide_from(position, &mut keys),
            }
        }
        hide_from(self.first + self.names.len(), &mut keys);
        keys
    }
}

fn hide_from(position: usize, keys: &mut Vec<Keyframe>) {
    const NOTHING: ((i32, i32), (u32, u32)) = ((0, 0), (0, 0));
    if keys.last().is_some_and(|key| key.bounds != NOTHING) {
        keys.push(Keyframe { frame: position, bounds: NOTHING, center: None, pivot: None });
    }
}

/// Measures a key from a cell's corner, if any of it is in that cell.
fn within_cell(key: Keyframe, cell: Cell, (width, height): (u32, u32)) -> Option<Keyframe> {
    let ((x, y), (w, h)) = key.bounds;
    let (x, y) = (x - cell.position.0, y - cell.position.1);
    let overlaps = |start: i32, len: u32, size: u32| start < size as i32 && start + len as i32 > 0;
    let is_inside = overlaps(x, w, width) && overlaps(y, h, height);
    is_inside.then_some(Keyframe { bounds: ((x, y), (w, h)), ..key })
}
