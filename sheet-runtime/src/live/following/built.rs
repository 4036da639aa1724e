//! What the build knew.

use crate::sheet::frame::Frame;
use crate::sheet::sprite::SpriteId;

/// How a module was made, and the names that its program has.
#[derive(Clone, Copy, Debug)]
pub struct Built {
    /// The name of its first file, for messages.
    pub source: &'static str,
    /// The options, as words.
    pub call: &'static [&'static [&'static str]],
    /// What the files held.
    pub snapshot: &'static [u8],
    /// What decides the types of the pages and the images. A save must come to the same.
    pub types: &'static str,
    /// Whether the images' type can blend.
    pub blends: bool,
    /// The colours that the program gives its screen, if the canvas holds indices.
    pub palette: &'static [u8],
    /// The variants of `Sprite`, with a space between each two.
    pub sprites: &'static str,
    /// Those of `Clip`.
    pub clips: &'static str,
    /// Those of `Slice`.
    pub slices: &'static str,
    /// The frame of the sprite at an index.
    pub frame: fn(usize) -> Option<Frame>,
}

/// The [`frame`](Built::frame) of a module whose sprites are `S`.
#[must_use]
pub fn frame_of<S: SpriteId>(index: usize) -> Option<Frame> {
    S::from_index(index).map(S::frame)
}
