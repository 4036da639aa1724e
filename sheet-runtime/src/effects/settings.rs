//! What is done to an image as it is drawn.

use crate::format::Color;
use crate::geometry::angle::Angle;
use crate::geometry::orientation::Orientation;
use crate::image::piece::Shading;

/// An opacity, a tint, an orientation and a rotation, for a canvas of the format `C`.
///
/// They apply in the same way whatever order they are set in, and setting one again replaces it.
/// A format that can't mix colours, such as `mono` or a canvas of indices, takes an alpha or a
/// strength of 128 or more as 255, and a lower one as 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Effects<C: Color> {
    opacity: u8,
    /// The colour, and its strength.
    tint: Option<(C::Pixel, u8)>,
    orientation: Orientation,
    rotation: Angle,
    is_smooth: bool,
}

impl<C: Color> Effects<C> {
    /// Changes nothing.
    #[must_use]
    pub const fn new() -> Self {
        Self {
            opacity: u8::MAX,
            tint: None,
            orientation: Orientation::Upright,
            rotation: Angle::from_degrees(0),
            is_smooth: false,
        }
    }

    /// Multiplies each pixel's alpha by `opacity / 255`. An image with `alpha = mask` fades too.
    #[must_use]
    pub const fn with_opacity(self, opacity: u8) -> Self {
        Self { opacity, ..self }
    }

    /// Moves each pixel's colour `strength / 255` of the way to `color`, and keeps its alpha.
    ///
    /// A strength of 255 gives a silhouette. Any alpha in `color` is ignored.
    #[must_use]
    pub const fn with_tint(self, color: C::Pixel, strength: u8) -> Self {
        Self { tint: Some((color, strength)), ..self }
    }

    /// Turns or mirrors the untrimmed box, and the pivot with it.
    #[must_use]
    pub const fn with_orientation(self, orientation: Orientation) -> Self {
        Self { orientation, ..self }
    }

    /// Rotates it clockwise about the position given, once it is turned, flipped and scaled.
    ///
    /// Each pixel of the canvas takes the pixel of the image that its centre falls in, unless it is
    /// [smooth](Self::with_smoothing). With an anchor more than a million pixels of the screen from the image, some
    /// pixels may be misplaced.
    #[must_use]
    pub const fn with_rotation(self, rotation: Angle) -> Self {
        Self { rotation, ..self }
    }

    /// Mixes the four pixels of the image around each pixel's centre, so that a rotated or an enlarged
    /// edge has no steps. It takes up to 750 bytes more of stack.
    #[must_use]
    pub const fn with_smoothing(self, is_smooth: bool) -> Self {
        Self { is_smooth, ..self }
    }

    /// Tells whether it smooths, which it doesn't unless that was set.
    #[must_use]
    pub const fn is_smooth(&self) -> bool {
        self.is_smooth
    }

    /// Returns the opacity, which is 255 unless it was set.
    #[must_use]
    pub const fn opacity(&self) -> u8 {
        self.opacity
    }

    /// Returns the tint's colour and its strength, if one was set.
    #[must_use]
    pub const fn tint(&self) -> Option<(C::Pixel, u8)> {
        self.tint
    }

    /// Returns the orientation.
    #[must_use]
    pub const fn orientation(&self) -> Orientation {
        self.orientation
    }

    /// Returns the rotation, which is 0 unless it was set.
    #[must_use]
    pub const fn rotation(&self) -> Angle {
        self.rotation
    }

    #[inline]
    pub(super) fn shading(&self) -> Shading<C> {
        let (tint, strength) = self.tint.unwrap_or_default();
        Shading { opacity: self.opacity, tint: C::split_alpha(tint).0, strength }
    }
}

impl<C: Color> Default for Effects<C> {
    fn default() -> Self {
        Self::new()
    }
}
