//! One tile of a tileset.

use super::object::Object;
use super::property::Property;

/// What a tileset says of a sprite, other than its picture.
#[derive(Clone, Debug, Default)]
pub struct Tile {
    /// How far it is moved when it is drawn, in pixels, with y down.
    pub offset: (i32, i32),
    /// Whether it is scaled evenly and centred in an object of another size, and not stretched.
    pub keeps_aspect: bool,
    pub class: String,
    pub properties: Vec<Property>,
    /// Its collision shapes, from its top left corner.
    pub shapes: Vec<Object>,
    /// The clip that shows in its place.
    pub animation: Option<usize>,
}
