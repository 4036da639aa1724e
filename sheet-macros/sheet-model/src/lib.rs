//! What the crates behind `include_sheet!` share: options, diagnostics, geometry, pictures, and the
//! atlas, map and font. It has no parser.
//!
//! This crate is private, and may change in any release. Depend on `sheet-build` or `sheet-runtime`.

#![allow(missing_docs, reason = "it is private; the types that `sheet-build` exports deny this")]

pub mod arrange;
pub mod atlas;
pub mod bundle;
pub mod color;
pub mod diagnostic;
pub mod encoding;
pub mod error;
pub mod families;
pub mod font;
pub mod format;
pub mod geometry;
pub mod image_file;
pub mod index;
pub mod keyword;
pub mod kind;
pub mod limits;
pub mod map;
pub mod memory;
pub mod names;
pub mod naming;
pub mod options;
pub mod pages;
pub mod paths;
pub mod picture;
pub mod pixel_format;
pub mod rules;
pub mod scaling;
pub mod sheet;
pub mod sorting;
pub mod source;
pub mod wording;
