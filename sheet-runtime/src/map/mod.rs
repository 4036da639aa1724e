//! Maps: the types that the modules of `include_map!` are made of. Needs the feature `maps`.
//!
//! | To | See |
//! |---|---|
//! | draw in software | [`Canvas::draw_map`](crate::Canvas::draw_map), [`Canvas::draw_layer`](crate::Canvas::draw_layer) |
//! | draw with an engine | [`LayerId::tiles_in_view`], [`Tile`] |
//! | go between pixels and cells | [`Map`] |
//! | ask what is in a cell | [`LayerId::cell`], [`Cell`] |
//! | collide with objects and tiles | [`Figure`], [`Shape`] |
//!
//! A map's *pixels* count from the top left of its picture, which is the point that drawing puts
//! at (`x`, `y`). Its *cells* have the numbers that Tiled shows, which in an infinite map may be
//! negative.

mod blend_mode;
mod cell;
mod draw;
mod draw_tile;
mod figure;
mod kind;
mod layer;
mod stance;
pub(crate) mod tables;
mod tile;
mod touching;
mod walk;
mod whole;

pub use self::blend_mode::BlendMode;
pub use self::cell::Cell;
pub use self::figure::{Figure, Figures, Points, Shape};
pub use self::kind::LayerKind;
pub use self::layer::{LayerId, Tiles};
#[cfg(any(feature = "macroquad-0_4", feature = "sdl2-0_39"))]
pub(crate) use self::tile::SUBPIXEL_BITS;
pub use self::tile::Tile;
pub use self::whole::Map;

/// For generated code only. It may change in any release.
#[doc(hidden)]
pub mod __private {
    pub use super::figure::FigureTable;
    pub use super::layer::tiles_in_view;
    pub use super::stance::Stances;
    pub use super::tables::animations::Animations;
    pub use super::tables::cells::Cells;
    pub use super::tables::column::{Column, Texts};
    pub use super::tables::{Content, LayerTable, MapTable, Order, Shifts, Uses};
    pub use super::tile::object_tile;
    pub use super::touching::cells_in;
    pub use super::whole::new_map;
    pub use super::{
        BlendMode, Cell, Figure, Figures, LayerId, LayerKind, Map, Shape, Tile, Tiles,
    };
}
