//! A map: an atlas of tiles, and where they go.

mod cells;
mod declarations;
mod groups;
mod layer;
mod layout;
mod object;
mod property;
mod stagger;
mod tile;
mod world;

pub use self::cells::{Area, Cell, Cells, LooseTile};
pub use self::declarations::{Class, Declarations, Enum, IntGrid, IntGridValue, Storage, Use};
pub use self::groups::{LayerGroup, Tileset};
pub use self::layer::{BlendMode, Content, Layer, Numbers};
pub use self::layout::{Layout, Orientation, RenderOrder};
pub use self::object::{Object, Shape};
pub use self::property::{Property, Value};
pub use self::stagger::{Lines, Outline, Parity, Stagger};
pub use self::tile::Tile;
pub use self::world::{LayerNames, Level, Map, Neighbor, Place, Placed, Scope, Side, World};
