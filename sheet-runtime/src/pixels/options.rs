//! How an image is placed when it is drawn.

use super::encoding::{Alpha, Encoding};
use super::format::Format;
use super::image::Image;
use crate::{Flip, Rect};

/// The point of an image that goes at the position given.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Anchor {
    /// The top left of the untrimmed box, flipped or not.
    #[default]
    TopLeft,
    /// The image's [pivot](Image::pivot), which a flip mirrors with the pixels.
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

impl<F: Format, E: Encoding, A: Alpha> Image<'_, F, E, A> {
    /// Returns a rect that holds every pixel that drawing at (`x`, `y`) can change.
    ///
    /// It hugs the visible pixels, except with `encoding = raw`, where it is the untrimmed box.
    #[must_use]
    pub const fn bounds(&self, x: i32, y: i32, options: DrawOptions) -> Rect {
        let (left, top) = self.corner(x, y, options);
        let scale = options.scale as i64;
        let (width, height) = (self.shape.width as i64 * scale, self.shape.height as i64 * scale);
        Rect::from_edges(left, top, left + width, top + height)
    }

    /// Where the top left of the stored pixels' rect goes.
    #[inline]
    pub(super) const fn corner(&self, x: i32, y: i32, options: DrawOptions) -> (i64, i64) {
        const fn offset(start: u16, len: u16, size: u16, pivot: Option<i32>, flipped: bool) -> i64 {
            let (start, end) = (start as i64, start as i64 + len as i64);
            match (pivot, flipped) {
                (None, false) => start,
                (None, true) => size as i64 - end,
                (Some(pivot), false) => start - pivot as i64,
                (Some(pivot), true) => pivot as i64 - end,
            }
        }
        let (pivot_x, pivot_y) = match options.anchor {
            Anchor::TopLeft => (None, None),
            Anchor::Pivot => (Some(self.pivot.0), Some(self.pivot.1)),
        };
        let (shape, flip, scale) = (self.shape, options.flip, options.scale as i64);
        let right = offset(shape.left, shape.width, shape.size.0, pivot_x, flip.is_horizontal());
        let down = offset(shape.top, shape.height, shape.size.1, pivot_y, flip.is_vertical());
        (x as i64 + right * scale, y as i64 + down * scale)
    }
}
