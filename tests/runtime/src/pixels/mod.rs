//! The formats and encodings that promise more than a picture: their bytes, indices or tints.

mod alpha_only;
mod bookmarks;
mod consoles;
mod indices;
mod mono_pages;
mod raw;
