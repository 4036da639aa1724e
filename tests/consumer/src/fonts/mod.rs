//! Fonts and text.

mod files;
mod signatures;
mod text;
mod traits;
