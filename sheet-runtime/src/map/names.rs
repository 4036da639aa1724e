//! What generic code may ask of the layers of any map or world.

use core::fmt::{Debug, Display};
use core::hash::Hash;

use super::solid::SolidTable;
use super::tables::WorldTable;
use super::tables::layer::LayerTable;
use super::tile::Tile;
use crate::sheet::sprite::SpriteId;

/// Implemented by the `Layer` enum of every map and every world, and by nothing else. It is the `L`
/// of a [`Map`](super::Map), and names the module's other types.
pub trait LayerName: Copy + Ord + Hash + Debug + Display + 'static {
    /// The tiles.
    type Sprite: SpriteId;
    /// The objects.
    type Object: Copy + Debug + 'static;
    /// The groups of layers.
    type Group: Copy + Debug + 'static;
    /// The custom properties of a whole map or level.
    type MapProperties: Copy + Debug + 'static;
    /// Those of a layer.
    type LayerProperties: Copy + Debug;

    /// Every name. A map's are from back to front.
    const ALL: &'static [Self];

    /// Returns its position in [`ALL`](Self::ALL).
    fn index(self) -> usize;

    /// Returns its name in the editor.
    fn name(self) -> &'static str;

    /// Finds the first one with exactly this name.
    fn from_name(name: &str) -> Option<Self>;

    // As constants of the type, these let the compiler leave out whatever a program has no use for.
    #[doc(hidden)]
    const WORLD: &'static WorldTable;
    /// Those of the first level, and of the others.
    #[doc(hidden)]
    const MAP_PROPERTIES: (Self::MapProperties, &'static [Self::MapProperties]);
    /// These two have an item for each layer of each level. A `layer` below is a position in them.
    #[doc(hidden)]
    const TABLES: &'static [&'static LayerTable];
    #[doc(hidden)]
    const NAMES: &'static [Self];
    #[doc(hidden)]
    const SOLIDS: &'static SolidTable;

    #[doc(hidden)]
    fn class_of(layer: usize) -> &'static str;
    #[doc(hidden)]
    fn properties_of(layer: usize) -> Self::LayerProperties;
    #[doc(hidden)]
    fn group_of(layer: usize) -> Option<Self::Group>;
    #[doc(hidden)]
    fn objects_of(layer: usize) -> &'static [Self::Object];
    /// One of a layer's visible tile objects, by its place in the order of drawing.
    #[doc(hidden)]
    fn drawn_object(layer: usize, place: usize) -> Option<Self::Object>;
    #[doc(hidden)]
    fn tile_of(object: Self::Object, x: i32, y: i32, now_ms: u32) -> Option<Tile<Self::Sprite>>;
}
