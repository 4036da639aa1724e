//! Formats, encodings and colours.

mod colors;
mod formats;
mod screens;
mod signatures;
mod traits;
