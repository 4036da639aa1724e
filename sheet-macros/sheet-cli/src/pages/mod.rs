//! What the preview and the page of changes share: their data's parts, their scripts and their look.
//!
//! A page is built from JSON by its script, which sets only text. `script/types.d.ts` declares the parts.

pub mod art;
pub mod font;
pub mod html;
pub mod images;
pub mod map;
mod strips;
