//! A save, while it is matched with the names that the program has.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use std::collections::HashMap;

use sheet_codegen::module::Module;

/// A save that is becoming a version.
pub struct Update<'a> {
    pub(crate) module: &'a Module,
    /// For each of the save's sprites, its live index. That is its position in `Sprite::ALL`, or a
    /// number past the end for one that is new.
    pub(crate) numbering: Vec<usize>,
    /// Clauses, such as "`Sprite::Hat` is new". The rest of the save still shows.
    pub(crate) unbuilt: Vec<String>,
}

impl Update<'_> {
    /// Returns the position of each `saved` variant among those that were `built`, or for one that is
    /// new a position after them, and notes that. `built` has a space between each two.
    pub(crate) fn match_names(
        &mut self,
        enum_name: &str,
        built: &str,
        saved: &[String],
    ) -> Vec<usize> {
        let positions: HashMap<&str, usize> = built.split_terminator(' ').zip(0..).collect();
        let mut count = positions.len();
        let mut numbers = Vec::new();
        for variant in saved {
            numbers.push(positions.get(variant.as_str()).copied().unwrap_or_else(|| {
                self.unbuilt.push(format!("`{enum_name}::{variant}` is new"));
                count += 1;
                count - 1
            }));
        }
        numbers
    }
}

/// The number of variants in one of the lists of [`Built`](super::built::Built).
pub(crate) fn count_of(built: &str) -> usize {
    built.split_terminator(' ').count()
}
