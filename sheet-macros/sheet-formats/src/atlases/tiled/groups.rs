//! A group for each of a map's tilesets, with names that stay apart.

use std::collections::{HashMap, HashSet};

use sheet_model::atlas::{Atlas, Group};
use sheet_model::names::variant_of;
use sheet_model::source::Span;
use sheet_model::wording::shortened;

/// Gives out names whose variants differ. Tiled lets any two things have one name.
#[derive(Default)]
pub struct Names {
    variants: HashSet<String>,
    /// The last number that was put after each name.
    numbers: HashMap<String, u32>,
}

impl Names {
    /// Returns `wanted`, with a number after it if its variant is taken.
    pub fn unique(&mut self, wanted: &str) -> String {
        // A group's name is repeated in each of its sprites', so it can't be of any length.
        let wanted = shortened(wanted);
        let number = self.numbers.entry(variant_of(&wanted)).or_insert(1);
        let mut name = wanted.to_string();
        while !self.variants.insert(variant_of(&name)) {
            *number += 1;
            name = format!("{wanted}_{number}");
        }
        name
    }
}

/// A group that takes the sprites that are added until it is closed.
pub struct Open(Group);

impl Open {
    pub fn new(name: String, span: Span, atlas: &Atlas) -> Self {
        let start = atlas.sprites.len();
        Self(Group { name, sprites: start..start, span })
    }

    /// What the names of its sprites and clips start with.
    pub fn prefix(&self) -> String {
        format!("{}/", self.0.name)
    }

    pub fn close(mut self, atlas: &mut Atlas) {
        self.0.sprites.end = atlas.sprites.len();
        atlas.groups.push(self.0);
    }
}
