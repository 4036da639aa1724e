//! From a page's pixels to the bytes that the runtime draws.
//!
//! Each distinct sprite is cut out, and goes through three stages:
//!
//! | Module | From | To |
//! |---|---|---|
//! | `recolor` | a `Picture` | a `Picture` with the mask applied |
//! | `texels` | that | `Texels`, the values of its pixel format |
//! | `encode` | those | a `Blob`, in one of the runtime's layouts |
//!
//! The loops over pixels are plain `while` loops over slices. The macro runs unoptimised, where
//! iterators and indexing a `Vec` are several times slower.

mod alpha_levels;
mod banks;
mod blank;
mod budget;
mod bundle;
mod census;
mod color_format;
mod encode;
mod lookup;
mod lost;
pub(crate) mod numbering;
mod palette;
mod plan;
mod recolor;
mod sheet;
mod sprite;
mod texels;

pub(crate) use self::alpha_levels::coarsened_alpha;
pub use self::budget::{Counted, NOT_COUNTED, check_budget};
pub use self::bundle::Bundle;
pub use self::encode::Blob;
#[cfg(feature = "fonts")]
pub(crate) use self::encode::Layout;
pub use self::palette::Palette;
pub use self::plan::Plan;
pub use self::recolor::as_shown;
pub use self::sheet::{GLYPH_LAYOUT_BYTES, Pixels};
