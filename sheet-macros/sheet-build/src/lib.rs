//! Reads, checks and packs sprite atlases in a build script.
//!
//! This is the pipeline behind `sheet_runtime::include_sheet!`. Use it directly to choose options
//! in code, or to pack a folder of loose images.
//!
//! | To | Use |
//! |---|---|
//! | generate a module from an atlas, a folder, a map, a world or a font | [`Builder`] |
//! | let a macro take a folder | [`watch`] |
//! | make one atlas from folders and other atlases | `Packer` |
//! | load or save a FrameTable | [`FrameTable`] |
//!
//! The default feature `pack` has them all. `write` has all but `Packer`, and builds faster.
//! The feature `quantize` lets [`Builder::colors`] take a number.
//! The features `aseprite`, `gif`, `jpeg`, `svg`, `maps`, `fonts` and `truetype` read such files, and
//! `all-formats` has them all.

mod aliases;
mod aseprite_options;
#[cfg(feature = "write")]
mod builder;
mod cache;
mod call;
#[cfg(feature = "write")]
mod cargo;
mod clips;
mod colors;
mod draft;
mod folder;
mod generated;
mod indexed;
mod join;
mod lints;
#[cfg(feature = "live")]
mod live;
mod manifest;
#[cfg(feature = "pack")]
mod pack;
mod patterns;
mod pipeline;
#[cfg(any(feature = "maps", feature = "fonts"))]
mod render;
mod rules;
mod scaling;
mod select;
mod shared_slices;
mod sheets;
mod totals;
mod variants;

#[cfg(feature = "write")]
pub use builder::Builder;
#[cfg(feature = "write")]
pub use cargo::watch;
pub use colors::Colors;
#[cfg(feature = "pack")]
pub use pack::Packer;
#[cfg(feature = "write")]
#[doc(inline)]
pub use sheet_formats::atlases::frame_table::{FrameTable, Order};
#[doc(inline)]
pub use sheet_model::{
    color::Dither,
    diagnostic::Lint,
    encoding::{Alpha, Encoding},
    error::Error,
    format::Format,
    naming::Names,
    pixel_format::PixelFormat,
    scaling::Filter,
};

/// For the macro, the command and live art, which are released with this crate. It may change in any release.
#[doc(hidden)]
pub mod __private {
    pub use crate::cache::in_target_folder;
    pub use crate::call::{is_recipe, settled};
    #[cfg(feature = "pack")]
    pub use crate::folder::note_of;
    pub use crate::generated::{Emitter, Generated, Warning, generate};
    #[cfg(feature = "live")]
    pub use crate::live::{PageFile, Saved, Snapshot, read_again};
    pub use crate::manifest::manifest_dir;
    #[cfg(feature = "pack")]
    pub use crate::pack::{Job, pack};
    pub use crate::pipeline::{Outcome, Product, decode_to_show, plan, recoloring, run, run_with};
    #[cfg(any(feature = "maps", feature = "fonts"))]
    pub use crate::render::{Rendering, Subject, choose_level, render};
    pub use sheet_formats::cache::{Cache, Key};
}
