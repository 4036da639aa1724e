//! Sprite sheets as constants.
//!
//! [`include_sheet!`] reads an atlas while your crate compiles, and makes a module with an enum of
//! its sprites and tables of their rects. A bad atlas stops the build, and says where. This crate
//! is all that runs on the target: it is `no_std`, never allocates, and never panics. Only the features
//! for live art and engines allocate.
//!
//! ```
//! use sheet_runtime::{Canvas, Rect, include_sheet};
//!
//! include_sheet!("assets/atlas.xml", pixels = rgb565);
//!
//! const SHIP: Rect = atlas::Sprite::Ship.rect();
//! assert_eq!(SHIP, Rect::new(0, 0, 16, 16));
//!
//! let mut screen = [0u16; 64 * 64];
//! let mut canvas = Canvas::new(&mut screen, 64);
//! canvas.draw(atlas::Sprite::Ship, 24, 16);
//! canvas.draw(atlas::Clip::Flame.frame_at(150), 28, 32);
//! ```
//!
//! | To | See |
//! |---|---|
//! | learn the options, and what is generated | [`include_sheet!`] |
//! | draw with a texture | [`engines`], or else [`Frame`], [`Quad`] and [`Page`] |
//! | draw in software | [`Canvas`], [`Image`], [`format`](mod@format), [`encoding`] |
//! | draw with little RAM, and only what has changed | [`Strips`] |
//! | draw from flash that is not mapped | [`external`] |
//! | fade, tint, turn and rotate | [`effects`] |
//! | draw text, with the feature `fonts` | [`include_font!`], and the module `font` |
//! | animate | [`Timeline`], [`Player`], [`Chain`], [`Actor`], [`Pool`] |
//! | draw a level, and ask what is in it | [`include_map!`], and the module `map` |
//! | have all of a game's levels as values | [`include_world!`] |
//! | see art in the running game as it is saved | [`live`] |
//! | write code for any sheet | [`SpriteId`], [`ClipId`], [`ToImage`] |
//!
//! # Features
//!
//! | Feature | Gives |
//! |---|---|
//! | `macros` (default) | [`include_sheet!`], for every text format, PNG and BMP. Without it, this crate has no dependency |
//! | `aseprite` | native `.aseprite` files |
//! | `gif`, `jpeg` | the pixels of such images, and an animated GIF as a clip |
//! | `svg` | SVG files, drawn at the size that `fit` or `scale` gives |
//! | `maps` | [`include_map!`], [`include_world!`], and the module `map` |
//! | `ldtk` | LDtk projects, for [`include_world!`] |
//! | `fonts`, `truetype` | [`include_font!`], for BMFonts, BDF and grids; and for TrueType and OpenType too |
//! | `all-formats` | every reader |
//! | `quantize` | `colors = 16`, which chooses a palette |
//! | `live` | a module's `Live` [follows its files](live). It needs `std` |
//! | `embedded-storage-0_3` | that crate's flash as [`Storage`](external::Storage) |
//! | `serde-1`, `defmt-1` | the options `serde` and `defmt`; their traits for [`Rect`], [`Player`], [`Chain`] and [`Repeat`] |
//! | `embedded-graphics-0_8`, `sdl2-0_39`, `macroquad-0_4`, `bevy-0_20` | the module of that name in [`engines`] |
#![no_std]
#![deny(clippy::indexing_slicing, clippy::panic, clippy::unwrap_used, clippy::expect_used)]

// For live art, for Bevy, for SDL's errors, which are strings, and for the reader that the PNG decoder takes.
#[cfg(any(feature = "live", feature = "bevy-0_20", feature = "sdl2-0_39"))]
extern crate alloc;
#[cfg(any(feature = "live", feature = "bevy-0_20", feature = "sdl2-0_39"))]
extern crate std;

// Each folder imports only from the groups above its own. `docs/architecture.md` says what they hold.
mod support;

pub mod encoding;
mod geometry;

pub mod format;
#[cfg(feature = "serde-1")]
mod saving;
mod sheet;

mod animation;
mod image;

mod canvas;
mod tables;

mod actor;
pub mod effects;

pub mod external;

#[cfg(feature = "fonts")]
pub mod font;
#[cfg(feature = "defmt-1")]
mod logging;
mod macros;
#[cfg(feature = "maps")]
pub mod map;
mod pool;
mod strips;

pub mod live;

pub mod engines;

pub use actor::{Actor, BufferTooSmall, NoBackground, Tick};
pub use animation::clip::ClipId;
pub use animation::player::chain::{Chain, ChainEvents};
pub use animation::player::{Events, Player, Repeat};
pub use animation::timeline::{Direction, Timeline};
pub use canvas::buffer::Canvas;
pub use geometry::flip::Flip;
pub use geometry::grid::Grid;
pub use geometry::options::{Anchor, DrawOptions};
pub use geometry::rect::{Insets, Rect};
pub use image::value::{Image, ToImage};
pub use pool::{Handle, Pool};
pub use sheet::frame::{Frame, Rotation};
pub use sheet::nine_slice::NineSliceQuads;
pub use sheet::page::Page;
pub use sheet::placement::Placement;
pub use sheet::quad::Quad;
pub use sheet::slice::SliceKey;
pub use sheet::sprite::{SpriteId, UnknownName};
pub use strips::{Mounting, Strips, Unturned};

/// For generated code only. It may change in any release.
#[doc(hidden)]
pub mod __private {
    #[cfg(all(
        feature = "macros",
        target_endian = "little",
        not(target_pointer_width = "16")
    ))]
    pub use sheet_macros::include_sheet;
    #[cfg(all(feature = "macros", target_endian = "little", target_pointer_width = "16"))]
    pub use sheet_macros::include_sheet_16_bit as include_sheet;
    #[cfg(all(feature = "macros", target_endian = "big"))]
    pub use sheet_macros::include_sheet_big_endian as include_sheet;

    // Rust 1.88 refuses `use $crate as rt`.
    pub use crate as root;

    #[cfg(feature = "fonts")]
    pub use crate::font::{
        bundled::bundled_glyphs,
        face::{CharRange, Face},
        numbers::Numbers,
        pictures::{glyph_frames, glyph_images},
        stored::ImageTables,
        typeface::new_font,
    };
    #[cfg(feature = "defmt-1")]
    pub use {crate::logging::log_name, defmt_1 as defmt};
    #[cfg(feature = "serde-1")]
    pub use {crate::saving::names::load_by_name, serde_1 as serde};

    pub use crate::__if_live as if_live;
    pub use crate::__impl_defmt as impl_defmt;
    pub use crate::__impl_serde as impl_serde;
    pub use crate::__require_defmt as require_defmt;
    pub use crate::__require_serde as require_serde;
    pub use crate::__with_fonts as with_fonts;
    pub use crate::__with_maps as with_maps;
    pub use crate::__without_feature as without_feature;
    pub use crate::support::checked::{get, get_or, range, saturated};
    pub use crate::tables::arrays::{halves, rects, words};
    pub use crate::tables::backgrounds::{background_entries, background_entry};
    pub use crate::tables::clips::Clips;
    pub use crate::tables::frames::Frames;
    pub use crate::tables::groups::{part, part_of};
    pub use crate::tables::images::{Aligned, Images};
    pub use crate::tables::layout::*;
    pub use crate::tables::names::{Names, UNKNOWN_NAME};
    pub use crate::tables::pages::new_page;
    pub use crate::tables::slices::slice_key;
    pub use crate::tables::tile_ids::find_id;
}
