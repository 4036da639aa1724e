//! The options that change colours, before any pixel format does.
//!
//! All the arithmetic is on whole numbers, so that every host makes the same bytes. The loops over
//! pixels are plain `while` loops, since the macro runs unoptimised.

mod diffusion;
mod grays;
#[cfg(feature = "quantize")]
mod histogram;
mod levels;
mod nearest;
#[cfg(feature = "quantize")]
mod quantize;
mod recoloring;
mod to_palette;

pub use self::recoloring::{Recoloring, Wanted};
