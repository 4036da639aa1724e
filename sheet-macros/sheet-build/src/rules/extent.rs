//! Where each source lies in the joined atlas.

use std::ops::Range;

use sheet_model::options::Input;

use crate::join::Part;

pub struct Extent {
    pub sprites: Range<usize>,
    /// What its names start with: its group and a slash, or nothing.
    pub prefix: String,
    /// Its own, which replaces the module's.
    pub fps: Option<u32>,
}

impl Extent {
    pub fn of_all(parts: &[Part], inputs: &[Input]) -> Vec<Self> {
        let mut extents = Vec::new();
        let mut start = 0;
        for (part, input) in parts.iter().zip(inputs) {
            let end = start + part.atlas.sprites.len();
            let prefix = input.group.as_ref().map_or(String::new(), |group| format!("{group}/"));
            extents.push(Self { sprites: start..end, prefix, fps: part.fps });
            start = end;
        }
        extents
    }
}
