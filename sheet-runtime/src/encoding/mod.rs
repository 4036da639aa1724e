//! The values of the `encoding` and `alpha` options, as types.
//!
//! They are part of an [`Image`](crate::Image)'s type, so that a program links only the loops
//! that its images need. All encodings draw the same picture.

use core::fmt::Debug;

use crate::support::sealed::Sealed;

/// How an image's pixels are stored. Sealed.
pub trait Encoding: Copy + Debug + Sealed + 'static {
    /// Whether its images can have the layout of spans.
    #[doc(hidden)]
    const HAS_SPANS: bool = false;
    /// Whether its images can have the layouts of runs and of a palette of their own.
    #[doc(hidden)]
    const IS_COMPRESSED: bool = false;
    /// Whether its images can have the layouts of rows with no padding.
    #[doc(hidden)]
    const IS_PACKED: bool = false;
    /// Whether its images can have the layout of tiles.
    #[doc(hidden)]
    const HAS_TILES: bool = false;
}

/// Spans of visible pixels, or whole rows where those draw faster. The default.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fastest {}

/// Runs or a palette, chosen for each sprite. Never larger than [`Raw`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Smallest {}

/// Untrimmed rows, for DMA. See [`Image::bytes`](crate::Image::bytes).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Raw {}

/// [`Raw`] with no padding between rows, as WASM-4 takes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Packed {}

/// Tiles of 8 x 8 indices, as the Game Boy Advance takes them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tiles {}

impl Sealed for Fastest {}
impl Encoding for Fastest {
    const HAS_SPANS: bool = true;
}

impl Sealed for Smallest {}
impl Encoding for Smallest {
    const IS_COMPRESSED: bool = true;
}

impl Sealed for Raw {}
impl Encoding for Raw {}

impl Sealed for Packed {}
impl Encoding for Packed {
    const IS_PACKED: bool = true;
}

impl Sealed for Tiles {}
impl Encoding for Tiles {
    const HAS_TILES: bool = true;
}

/// The lowest alpha at which a pixel is drawn, where it can't be blended.
pub(crate) const LEAST_MASKED_ALPHA: u8 = 128;

/// What becomes of pixels that are partly transparent. Sealed.
pub trait Alpha: Copy + Debug + Sealed + 'static {
    #[doc(hidden)]
    const BLENDS: bool;
}

/// A pixel is drawn whole where its alpha is 128 or more, and else not at all.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Masked {}

/// A pixel is mixed with what is under it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Blended {}

impl Sealed for Masked {}
impl Alpha for Masked {
    const BLENDS: bool = false;
}

impl Sealed for Blended {}
impl Alpha for Blended {
    const BLENDS: bool = true;
}
