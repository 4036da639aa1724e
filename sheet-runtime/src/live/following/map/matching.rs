//! Which of a save's things the program has, and what has changed of those that only a build can show.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use std::collections::{HashMap, HashSet};

use sheet_codegen::index::map::stamps::{Stamp, Stamps};
use sheet_model::map::World;
use sheet_model::sheet::Sheet;

use super::BuiltMaps;

pub(super) struct Matches {
    pub(super) levels: Match,
    pub(super) layers: Match,
    pub(super) objects: Match,
}

/// For each thing of the build, its position in the save.
pub(super) struct Match(Vec<Option<usize>>);

impl Matches {
    /// Adds to `unbuilt` a clause for each thing that is new, is gone, or has other constants.
    pub(super) fn of(
        built: &BuiltMaps,
        world: &World,
        sheet: &Sheet,
        unbuilt: &mut Vec<String>,
    ) -> Self {
        let saved = Stamps::make(world, sheet);
        let mut all_of = |built, saved: &[Stamp], noun| {
            let found = Match::of(built, saved, unbuilt);
            found.note_new_and_gone(saved, noun, unbuilt);
            found
        };
        let levels = all_of(built.levels, &saved.levels, "level");
        let layers = all_of(built.layers, &saved.layers, "layer");
        let objects = all_of(built.objects, &saved.objects, "object");
        // Tiles come and go as they are painted, and a new one is told of as a `Sprite`.
        Match::of(built.tiles, &saved.tiles, unbuilt);
        Match::of(built.shared, &saved.shared, unbuilt);
        Self { levels, layers, objects }
    }
}

impl Match {
    fn of(built: &[u8], saved: &[Stamp], unbuilt: &mut Vec<String>) -> Self {
        let by_key: HashMap<u64, (usize, &Stamp)> =
            saved.iter().enumerate().map(|found| (found.1.key, found)).collect();
        let mut positions = Vec::new();
        for [key, facts] in built.as_chunks().0.as_chunks().0 {
            let found = by_key.get(&u64::from_le_bytes(*key));
            if let Some((_, stamp)) = found
                && stamp.facts != u64::from_le_bytes(*facts)
            {
                unbuilt.push(format!("{} has other {}", stamp.title, stamp.constants));
            }
            positions.push(found.map(|(position, _)| *position));
        }
        Self(positions)
    }

    fn note_new_and_gone(&self, saved: &[Stamp], noun: &str, unbuilt: &mut Vec<String>) {
        let known: HashSet<usize> = self.0.iter().flatten().copied().collect();
        for (_, stamp) in saved.iter().enumerate().filter(|(at, _)| !known.contains(at)) {
            unbuilt.push(format!("{} is new", stamp.title));
        }
        match self.len() - known.len() {
            0 => {}
            1 => unbuilt.push(format!("1 {noun} is gone")),
            count => unbuilt.push(format!("{count} {noun}s are gone")),
        }
    }

    /// How many the build has.
    pub(super) fn len(&self) -> usize {
        self.0.len()
    }

    pub(super) fn in_save(&self, built: usize) -> Option<usize> {
        *self.0.get(built)?
    }
}
