//! How an image is placed when it is drawn.

use super::flip::Flip;

/// The point of an image that goes at the position given.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Anchor {
    /// The top left of the untrimmed box, flipped or not.
    #[default]
    TopLeft,
    /// The image's [pivot](crate::Image::pivot), which a flip mirrors with the pixels.
    Pivot,
}

/// A flip, an anchor and a scale, for [`Canvas::draw_with`](crate::Canvas::draw_with).
///
/// ```
/// use sheet_runtime::{Anchor, DrawOptions, Flip};
///
/// const FACING_LEFT: DrawOptions =
///     DrawOptions::new().with_flip(Flip::Horizontal).with_anchor(Anchor::Pivot).with_scale(2);
/// assert_eq!(FACING_LEFT.scale(), 2);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct DrawOptions {
    flip: Flip,
    anchor: Anchor,
    scale: u16,
}

impl DrawOptions {
    /// No flip, anchored at the top left, at a scale of 1.
    #[must_use]
    pub const fn new() -> Self {
        Self { flip: Flip::None, anchor: Anchor::TopLeft, scale: 1 }
    }

    /// Mirrors the untrimmed box.
    #[must_use]
    pub const fn with_flip(self, flip: Flip) -> Self {
        Self { flip, ..self }
    }

    /// Chooses the point that goes at the position given.
    #[must_use]
    pub const fn with_anchor(self, anchor: Anchor) -> Self {
        Self { anchor, ..self }
    }

    /// Draws each pixel as a square of this side. A scale of 0 draws nothing.
    #[must_use]
    pub const fn with_scale(self, scale: u16) -> Self {
        Self { scale, ..self }
    }

    /// Returns the flip.
    #[must_use]
    pub const fn flip(&self) -> Flip {
        self.flip
    }

    /// Returns the anchor.
    #[must_use]
    pub const fn anchor(&self) -> Anchor {
        self.anchor
    }

    /// Returns the scale.
    #[must_use]
    pub const fn scale(&self) -> u16 {
        self.scale
    }
}

impl Default for DrawOptions {
    fn default() -> Self {
        Self::new()
    }
}
