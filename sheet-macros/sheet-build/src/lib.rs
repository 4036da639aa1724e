//! Reads, checks and packs sprite atlases in a build script.
//!
//! This is the pipeline behind `sheet_runtime::include_sheet!`. Use it directly to keep the work
//! out of every `cargo check`, to choose options in code, or to pack a folder of loose images.
//!
//! | To | Use |
//! |---|---|
//! | generate a module from an atlas | [`Builder`] |
//! | make an atlas from a folder | `Packer`, with the default feature `pack` |
//! | load or save a FrameTable | [`FrameTable`] |
//!
//! The feature `aseprite`, which `all-formats` includes, reads native `.aseprite` files.

#![allow(missing_docs, reason = "`__private` exposes internals; the public items each deny this")]

#[deny(missing_docs)]
mod builder;
mod cargo;
mod clips;
mod columns;
mod diagnostic;
mod emit;
#[deny(missing_docs)]
mod error;
mod formats;
#[deny(missing_docs)]
mod frame_table;
mod image;
mod keywords;
mod limits;
mod lints;
mod model;
mod names;
mod options;
mod output;
#[cfg(feature = "pack")]
mod pack;
mod pipeline;
mod pixels;
mod select;
mod source;
mod survey;
mod syntax;
mod variants;
mod wording;

pub use builder::Builder;
pub use diagnostic::Lint;
pub use error::Error;
pub use formats::Format;
pub use frame_table::{FrameTable, Order};
#[cfg(feature = "pack")]
pub use pack::Packer;
pub use pixels::{Alpha, Encoding, PixelFormat};

/// For `sheet-macros` and `sheet-cli`, which are released with this crate. It may change in any release.
#[doc(hidden)]
pub mod __private {
    pub use crate::builder::standalone_module;
    pub use crate::cargo::manifest_dir;
    pub use crate::diagnostic::{Blame, Diagnostic, Level, Levels, Report, Severity, Style};
    pub use crate::emit::{ByteOrder, items, module_doc, stand_ins};
    pub use crate::image::{Content, Picture};
    pub use crate::keywords::Keyword;
    pub use crate::model::{Clip, Direction, Page, Rect, Rotation, Slice, Sprite};
    pub use crate::names::composed;
    pub use crate::options::{Caller, Input, Options};
    pub use crate::output::{Batch, Replace};
    #[cfg(feature = "pack")]
    pub use crate::pack::{LONGEST_SIDE, pack};
    pub use crate::pipeline::{Outcome, Sheet, run, run_with};
    pub use crate::pixels::{Embedded, Pages, Pixels, Plan, decode_page};
    pub use crate::source::{Aliases, Files, cannot_read, relative_to, walk};
    pub use crate::survey::is_atlas;
    pub use crate::wording::{count, is_unprintable, printable, shortened, suggest, thousands};
}
