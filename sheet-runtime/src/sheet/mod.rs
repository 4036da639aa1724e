//! What an atlas says: its sprites, their frames and slices, and the pages that they lie on.

pub(crate) mod frame;
pub(crate) mod nine_slice;
pub(crate) mod page;
mod place;
pub(crate) mod placement;
pub(crate) mod quad;
pub(crate) mod slice;
pub(crate) mod sprite;
