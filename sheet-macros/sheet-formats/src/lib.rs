//! Files in, models out: a reader for each format of atlas, map and font, the image decoders, and the one place
//! each where files are opened and written.
//!
//! This crate is private, and may change in any release. Depend on `sheet-build` or `sheet-runtime`.

#![allow(missing_docs, reason = "it is private; the types that `sheet-build` exports deny this")]

pub mod atlases;
pub mod cache;
pub mod document;
pub mod files;
pub mod fonts;
pub mod image;
#[cfg(any(feature = "aseprite", feature = "maps"))]
mod inflate;
pub mod kinds;
pub mod maps;
mod memory;
#[cfg(feature = "write")]
pub mod output;
pub mod palettes;
pub mod peek;
pub mod recipe;
pub mod syntax;
#[cfg(feature = "fonts")]
pub mod texts;
pub mod wildcards;
