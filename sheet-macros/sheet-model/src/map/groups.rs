//! What a map's layers and tiles belong to.

use std::ops::Range;

use super::property::Property;

/// A group of layers. How it is drawn has been passed on to those.
#[derive(Clone, Debug)]
pub struct LayerGroup {
    pub name: String,
    pub class: String,
    pub properties: Vec<Property>,
    /// The group that it is in, which comes before it.
    pub parent: Option<usize>,
    /// With those of the groups that are in it.
    pub layers: Range<usize>,
}

/// What a tileset says of itself.
#[derive(Clone, Debug)]
pub struct Tileset {
    pub name: String,
    pub class: String,
    pub properties: Vec<Property>,
    /// Those of its tiles that the map uses.
    pub sprites: Range<usize>,
}
