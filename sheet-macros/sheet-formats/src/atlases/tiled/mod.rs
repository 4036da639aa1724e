//! Tiled's tilesets, as XML or JSON, in files of their own or inside a map.
//!
//! The reader of maps builds on the public modules here.

mod cutting;
pub mod fields;
pub mod groups;
pub mod links;
mod records;
pub mod signatures;
pub mod tileset;

pub use self::cutting::Added;
pub use self::records::{JSON_MAP, JSON_TILESET, XML_MAP, XML_TILESET};
