//! Maps: the types that the modules of `include_map!` and `include_world!` are made of. Needs the
//! feature `maps`.
//!
//! | To | See |
//! |---|---|
//! | draw in software | [`Canvas::draw_map`](crate::Canvas::draw_map), [`Canvas::draw_layer`](crate::Canvas::draw_layer), [`Canvas::draw_objects`](crate::Canvas::draw_objects) |
//! | draw with an engine | [`MapLayer::tiles_in_view`], [`Tile`] |
//! | go between pixels and cells | [`Map`] |
//! | ask what is in a cell | [`MapLayer::cell`], [`Cell`] |
//! | change cells | [`Changes`] |
//! | follow the files, with the option `live` | [`Live::map`](crate::live::Live::map), [`Live::level`](crate::live::Live::level) |
//! | collide with objects and tiles | [`Figure`], [`Shape`], [`MapLayer::solids`] |
//!
//! A map's *pixels* count from the top left of its picture, which is the point that drawing puts
//! at (`x`, `y`). Its *cells* have the numbers that Tiled shows, which in an infinite map may be
//! negative.

pub(crate) mod art;
mod blend_mode;
mod bundled;
mod cell;
mod changes;
mod draw;
mod draw_row;
mod draw_tile;
pub(crate) mod edits;
mod figure;
mod kind;
mod layer;
mod layer_id;
mod names;
pub(crate) mod objects;
mod side;
mod solid;
mod stance;
pub(crate) mod tables;
mod tile;
mod tiles;
mod walk;
mod whole;

pub use self::art::{Art, SpriteOf, TileSprite};
pub use self::blend_mode::BlendMode;
pub use self::cell::Cell;
pub use self::changes::{ChangeError, Changes};
pub use self::edits::{Changed, Edits, Unchanged};
pub use self::figure::{Figure, Figures, Points, Shape};
pub use self::kind::LayerKind;
pub use self::layer::{MapLayer, ToLayer};
pub use self::layer_id::LayerId;
pub use self::names::LayerName;
pub use self::side::Side;
pub use self::solid::Solid;
#[cfg(any(feature = "macroquad-0_4", feature = "sdl2-0_39", feature = "bevy-0_20"))]
pub(crate) use self::tile::SUBPIXEL_BITS;
pub use self::tile::Tile;
pub use self::tiles::Tiles;
pub use self::whole::Map;

/// For generated code only. It may change in any release.
#[doc(hidden)]
pub mod __private {
    pub use super::figure::FigureTable;
    pub use super::layer::new_layer;
    pub use super::solid::SolidTable;
    pub use super::stance::Stances;
    pub use super::tables::animations::Animations;
    pub use super::tables::cells::Cells;
    pub use super::tables::column::{Column, Texts};
    pub use super::tables::grid::{GridTable, Order};
    pub use super::tables::layer::{Content, LayerTable, Ply};
    pub use super::tables::stagger::Stagger;
    pub use super::tables::{MapTable, Shifts, Uses, WorldTable};
    pub use super::tile::object_tile;
    pub use super::whole::new_map;
    pub use super::{
        BlendMode, Cell, Figure, Figures, LayerId, LayerKind, LayerName, Map, MapLayer, Shape,
        Side, Solid, Tile, Tiles,
    };
}
