//! Models in, tokens out: colours, encodings and tables. It knows no file format.
//!
//! This crate is private, and may change in any release. Depend on `sheet-build` or `sheet-runtime`.

#![allow(missing_docs, reason = "it is private")]

pub mod colors;
pub mod columns;
pub mod emit;
pub mod index;
pub mod module;
pub mod pixels;
