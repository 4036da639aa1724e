//! Art on storage that the processor can't address: a serial flash chip, a card, or an AVR's program memory.
//!
//! With the option `external`, a module's names, rects and clips stay constants, and its pixels go in a
//! *bundle*. The module's [`External`] reads what a call shows into a small buffer, and draws that as
//! linked art is drawn.
//!
//! ```
//! // `link_section` puts the bundle in the program, as `LINKED`. Else `sheet bundle` writes it.
//! sheet_runtime::include_sheet!("assets/atlas.xml", pixels = rgb565, external, link_section = ".rodata.art");
//!
//! let mut buffer = [0; atlas::BUFFER_LEN];
//! let mut art = atlas::External::open(atlas::LINKED, &mut buffer)?;
//! # let mut screen = [0; 64 * 64];
//! # let mut canvas = sheet_runtime::Canvas::new(&mut screen, 64);
//! art.draw(&mut canvas, atlas::Sprite::Ship, 24, 16)?;
//! # Ok::<(), sheet_runtime::external::Error<_>>(())
//! ```

mod checksum;
mod draw;
mod error;
mod grid;
mod handle;
mod header;
mod linked;
#[cfg(feature = "embedded-storage-0_3")]
mod nor_flash;
pub(crate) mod picture;
mod reading;
mod shelf;
mod storage;
pub(crate) mod unread;

pub use self::error::{Error, Fault};
pub use self::handle::External;
pub use self::linked::Linked;
#[cfg(feature = "embedded-storage-0_3")]
pub use self::nor_flash::NorFlash;
pub use self::picture::{Band, Module, Picture, ToPicture};
pub use self::reading::Read;
pub use self::storage::{Fetched, NotFetched, PastTheEnd, SharedError, Storage};

/// For generated code only. It may change in any release.
#[doc(hidden)]
pub mod __private {
    pub use super::linked::linked;
    pub use super::picture::picture;
    pub use super::reading::buffer_len;
}
