//! Sprite sheets as constants.
#![no_std]
#![deny(clippy::indexing_slicing, clippy::panic, clippy::unwrap_used, clippy::expect_used)]
mod frame;
mod grid;
mod page;
mod rect;
mod slice;
mod tables;
mod timeline;
mod traits;
pub use frame::{Flip, Frame, Placement, Rotation};
pub use grid::Grid;
pub use page::Page;
pub use rect::{Insets, Rect};
pub use slice::SliceKey;
pub use timeline::{Direction, Timeline};
pub use traits::{ClipId, SpriteId, UnknownName};
#[doc(hidden)]
pub mod __private {
    pub use crate::tables::{frames::*, names::*, slices::*, *};
}
