//! A map: an atlas of tiles, and where they go.

mod cells;
mod declarations;
mod groups;
mod layer;
mod layout;
mod object;
mod property;

pub use self::cells::{Area, Cell, Cells};
pub use self::declarations::{Class, Declarations, Enum, Storage, Use};
pub use self::groups::{LayerGroup, Tileset};
pub use self::layer::{BlendMode, Content, Layer};
pub use self::layout::{Layout, Map, Orientation, RenderOrder, Tile};
pub use self::object::{Object, Shape};
pub use self::property::{Property, Value};
