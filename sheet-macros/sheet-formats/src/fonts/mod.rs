//! Fonts. Each kind of source answers a `Request` with a `Draft`, and those of a font and its
//! fallbacks are joined to become a `Font`.

#[cfg(feature = "fonts")]
mod bdf;
#[cfg(feature = "fonts")]
mod bmfont;
#[cfg(feature = "fonts")]
mod coverage;
#[cfg(feature = "fonts")]
mod damage;
#[cfg(feature = "fonts")]
mod draft;
#[cfg(feature = "fonts")]
mod fallback;
pub mod formats;
#[cfg(feature = "fonts")]
mod grid;
#[cfg(feature = "fonts")]
mod icons;
#[cfg(feature = "fonts")]
mod ink;
#[cfg(feature = "fonts")]
mod input;
#[cfg(feature = "fonts")]
mod look;
#[cfg(feature = "fonts")]
mod packing;
#[cfg(feature = "fonts")]
mod part;
#[cfg(feature = "fonts")]
mod request;
#[cfg(feature = "fonts")]
mod selection;
#[cfg(feature = "fonts")]
mod shaping;
#[cfg(feature = "truetype")]
mod truetype;
#[cfg(feature = "fonts")]
mod unused;

#[cfg(feature = "fonts")]
pub use self::{input::read, look::Look};
