//! Live art: the files' art in the running program, as soon as it is saved.
//!
//! The option `live` gives a module the type `Live`. With this crate's feature `live`, which needs
//! `std`, it follows the module's files. Without it the same code compiles, `Live` has no size, and
//! it gives the constants.
//!
//! ```
//! sheet_runtime::include_sheet!("assets/atlas.xml", pixels = rgb565, live);
//!
//! # let mut screen = [0u16; 64 * 64];
//! # let mut canvas = sheet_runtime::Canvas::new(&mut screen, 64);
//! let mut art = atlas::Live::new();
//! // In each frame:
//! if let Err(error) = art.poll() {
//!     eprintln!("{error}");
//! }
//! canvas.draw(art.image(art.frame_at(atlas::Clip::Flame, 150)), 28, 32);
//! ```

mod error;
#[cfg(feature = "live")]
pub(crate) mod following;
#[cfg(feature = "fonts")]
mod font;
mod handle;
#[cfg(feature = "maps")]
mod map;
mod module;
mod sprites;

pub use self::error::LiveError;
#[cfg(feature = "fonts")]
pub use self::font::HasFont;
pub use self::handle::Live;
#[cfg(feature = "maps")]
pub use self::map::{HasLevels, HasMap, HasMaps, IntGrid, Saved, SavedObject, SavedTile};
pub use self::module::{HasSlices, HasSprites, LivePage, LivePages, Module};
pub use self::sprites::BuiltImage;

/// For generated code only. It may change in any release.
#[doc(hidden)]
pub mod __private {
    #[cfg(feature = "live")]
    pub use super::following::built::{Built, frame_of};
    #[cfg(all(feature = "live", feature = "maps"))]
    pub use super::following::map::BuiltMaps;
    #[cfg(feature = "fonts")]
    pub use super::font::SavedFont;
    #[cfg(feature = "maps")]
    pub use super::map::{MapIndex, TakeFields};
}
