//! The eight turns and flips of a square.

use super::flip::Flip;

/// One of the eight ways to turn or mirror an image that keep its pixels on the grid.
///
/// ```
/// use sheet_runtime::effects::Orientation::{Clockwise, FlipHorizontal, Half, Transpose};
///
/// assert_eq!(Clockwise.then(Clockwise), Half);
/// assert_eq!(Clockwise.then(FlipHorizontal), Transpose);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Orientation {
    /// As it is.
    #[default]
    Upright,
    /// A quarter turn clockwise.
    Clockwise,
    /// Half a turn.
    Half,
    /// A quarter turn counter-clockwise.
    CounterClockwise,
    /// Left and right change places.
    FlipHorizontal,
    /// Top and bottom change places.
    FlipVertical,
    /// Mirrored in the diagonal through the top left, so that rows become columns.
    Transpose,
    /// Mirrored in the diagonal through the top right.
    AntiTranspose,
}

impl Orientation {
    /// All eight: the turns clockwise from upright, and then the mirror images.
    pub const ALL: [Self; 8] = [
        Self::Upright,
        Self::Clockwise,
        Self::Half,
        Self::CounterClockwise,
        Self::FlipHorizontal,
        Self::FlipVertical,
        Self::Transpose,
        Self::AntiTranspose,
    ];

    /// Returns the effect of this one followed by `other`.
    #[must_use]
    pub const fn then(self, other: Self) -> Self {
        let mut flip = self.flip();
        if other.swaps_axes() {
            flip = Flip::new(flip.is_vertical(), flip.is_horizontal());
        }
        Self::from_parts(self.swaps_axes() != other.swaps_axes(), flip.then(other.flip()))
    }

    /// Tells whether an image's width and height change places.
    #[must_use]
    pub const fn swaps_axes(self) -> bool {
        match self {
            Self::Upright | Self::Half | Self::FlipHorizontal | Self::FlipVertical => false,
            Self::Clockwise | Self::CounterClockwise | Self::Transpose | Self::AntiTranspose => {
                true
            }
        }
    }

    /// The one that undoes it.
    pub(crate) const fn inverse(self) -> Self {
        match self {
            Self::Clockwise => Self::CounterClockwise,
            Self::CounterClockwise => Self::Clockwise,
            _ => self,
        }
    }

    /// The flip that is left to do once the axes are swapped, if they are.
    pub(crate) const fn flip(self) -> Flip {
        match self {
            Self::Upright | Self::Transpose => Flip::None,
            Self::FlipHorizontal | Self::Clockwise => Flip::Horizontal,
            Self::FlipVertical | Self::CounterClockwise => Flip::Vertical,
            Self::Half | Self::AntiTranspose => Flip::Both,
        }
    }

    pub(crate) const fn from_parts(swaps_axes: bool, flip: Flip) -> Self {
        match (swaps_axes, flip) {
            (false, Flip::None) => Self::Upright,
            (false, Flip::Horizontal) => Self::FlipHorizontal,
            (false, Flip::Vertical) => Self::FlipVertical,
            (false, Flip::Both) => Self::Half,
            (true, Flip::None) => Self::Transpose,
            (true, Flip::Horizontal) => Self::Clockwise,
            (true, Flip::Vertical) => Self::CounterClockwise,
            (true, Flip::Both) => Self::AntiTranspose,
        }
    }
}

impl From<Flip> for Orientation {
    fn from(flip: Flip) -> Self {
        Self::from_parts(false, flip)
    }
}

/// A pair that has something for each axis, once the axes are swapped if they are.
#[inline]
pub(crate) const fn swapped<T: Copy>(pair: (T, T), swaps_axes: bool) -> (T, T) {
    if swaps_axes { (pair.1, pair.0) } else { pair }
}
