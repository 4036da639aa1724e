//! An atlas that is ready to become code.

use crate::atlas::Atlas;
use crate::format::Format;

/// An atlas whose items all have their variants.
#[derive(Debug)]
pub struct Sheet {
    /// Of each input. A font has none.
    pub formats: Vec<Format>,
    pub atlas: Atlas,
    pub variants: Variants,
    pub aliases: Aliases,
}

/// Each list is in the order of the atlas's own.
#[derive(Debug, Default)]
pub struct Variants {
    pub sprites: Vec<String>,
    pub clips: Vec<String>,
    pub slices: Vec<String>,
    pub groups: Vec<String>,
    /// Of a map.
    pub layers: Vec<String>,
    /// Of a world.
    pub levels: Vec<String>,
}

/// The old names that each enum's `from_name` also finds.
#[derive(Debug, Default)]
pub struct Aliases {
    pub sprites: Vec<Alias>,
    pub clips: Vec<Alias>,
    pub slices: Vec<Alias>,
    pub groups: Vec<Alias>,
    pub layers: Vec<Alias>,
    pub levels: Vec<Alias>,
}

/// Another name for one of an enum's values.
#[derive(Debug)]
pub struct Alias {
    pub name: String,
    /// The value's position in its enum.
    pub index: usize,
}
