//! The names of the types that users' classes and enums become.

use std::collections::HashSet;

use sheet_model::names::variant_of;

/// What a module has already, and the standard types that `use module::*` would hide.
const RESERVED: &str = "Cell Class Clip Color Entity External ExternalArt Group Image Layer LayerGroup Level Live LiveArt \
    Map MapLayer Neighbor Object PropertyValue Side Slice Sprite Tileset MapsAreOff \
    MapProperties LayerProperties GroupProperties TilesetProperties TileProperties ShapeProperties \
    ObjectProperties Box Option Result String Vec";

pub struct TypeNames(HashSet<String>);

impl TypeNames {
    pub fn new() -> Self {
        Self(RESERVED.split(' ').map(String::from).collect())
    }

    /// The type for a name in the editor. If that is taken it gains `kind`, as in `LevelClass`.
    pub fn of(&mut self, name: &str, kind: &str) -> String {
        let wanted = variant_of(name);
        self.take(if self.0.contains(&wanted) { wanted + kind } else { wanted })
    }

    pub fn take(&mut self, wanted: String) -> String {
        unused(wanted, &mut self.0)
    }
}

/// Takes `wanted`, with a number after it if it is taken already.
pub fn unused(wanted: String, taken: &mut HashSet<String>) -> String {
    let mut name = wanted.clone();
    let mut number = 1;
    while !taken.insert(name.clone()) {
        number += 1;
        name = format!("{wanted}_{number}");
    }
    name
}
