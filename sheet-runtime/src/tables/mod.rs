//! The tables that generated code is made of. `sheet-codegen` writes them.
//!
//! They arrive as byte strings, which compile many times faster than lists of numbers. Every
//! number in them is little-endian.

pub(crate) mod arrays;
pub(crate) mod backgrounds;
pub(crate) mod clips;
pub(crate) mod frames;
pub(crate) mod groups;
pub(crate) mod images;
pub(crate) mod layout;
pub(crate) mod names;
pub(crate) mod pages;
pub(crate) mod slices;
pub(crate) mod tile_ids;
