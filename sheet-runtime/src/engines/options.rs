//! How an engine places a sprite.

use crate::{Anchor, DrawOptions, Flip};

/// A flip, an anchor, a scale and an angle, for an adapter's `draw_sprite`.
///
/// The sprite is flipped, then scaled and rotated about its anchor. It converts from a canvas's
/// [`DrawOptions`], so one value can draw a sprite and [place](crate::Frame::place_rect) its slices.
///
/// ```
/// use sheet_runtime::{Anchor, engines::SpriteOptions};
///
/// const LEANING: SpriteOptions = SpriteOptions::new().with_anchor(Anchor::Pivot).with_degrees(15.0);
/// assert_eq!((LEANING.degrees(), LEANING.scale()), (15.0, 1.0));
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SpriteOptions {
    flip: Flip,
    anchor: Anchor,
    scale: f32,
    degrees: f32,
}

impl SpriteOptions {
    /// No flip and no angle, anchored at the top left, at a scale of 1.
    #[must_use]
    pub const fn new() -> Self {
        Self { flip: Flip::None, anchor: Anchor::TopLeft, scale: 1.0, degrees: 0.0 }
    }

    /// Mirrors the untrimmed box.
    #[must_use]
    pub const fn with_flip(self, flip: Flip) -> Self {
        Self { flip, ..self }
    }

    /// Chooses the point that goes at the position given. A pivot is taken to the nearest pixel of
    /// the sprite, as on a canvas.
    #[must_use]
    pub const fn with_anchor(self, anchor: Anchor) -> Self {
        Self { anchor, ..self }
    }

    /// Multiplies its size. A scale of 0 or less draws nothing.
    #[must_use]
    pub const fn with_scale(self, scale: f32) -> Self {
        Self { scale, ..self }
    }

    /// Sets the angle in degrees, clockwise on the screen.
    #[must_use]
    pub const fn with_degrees(self, degrees: f32) -> Self {
        Self { degrees, ..self }
    }

    /// Sets the angle in radians, clockwise on the screen.
    #[must_use]
    pub const fn with_radians(self, radians: f32) -> Self {
        self.with_degrees(radians.to_degrees())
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
    pub const fn scale(&self) -> f32 {
        self.scale
    }

    /// Returns the angle in degrees.
    #[must_use]
    pub const fn degrees(&self) -> f32 {
        self.degrees
    }
}

impl Default for SpriteOptions {
    fn default() -> Self {
        Self::new()
    }
}

impl From<DrawOptions> for SpriteOptions {
    fn from(options: DrawOptions) -> Self {
        let scale = options.scale().into();
        Self { flip: options.flip(), anchor: options.anchor(), scale, degrees: 0.0 }
    }
}
