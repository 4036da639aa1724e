//! Fonts and text.

mod files;
mod live;
mod signatures;
mod text;
mod traits;
