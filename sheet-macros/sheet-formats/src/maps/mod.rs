//! The formats of maps.

#[cfg(feature = "maps")]
mod budget;
pub mod formats;
#[cfg(feature = "maps")]
mod input;
#[cfg(feature = "ldtk")]
mod ldtk;
#[cfg(feature = "maps")]
mod numbers;
#[cfg(feature = "maps")]
mod picture;
#[cfg(feature = "maps")]
mod tiled;
#[cfg(feature = "maps")]
mod world;

#[cfg(feature = "maps")]
pub use self::{input::read, tiled::undrawn_orientation};
