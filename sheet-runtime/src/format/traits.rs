//! What drawing needs to know of a format.

use core::fmt::Debug;

use super::word::Word;
use crate::encoding::Alpha;
use crate::support::sealed::Sealed;

/// The format of an [`Image`](crate::Image)'s pixels. Sealed.
pub trait Format: Copy + Debug + Sealed + 'static {
    /// The format of the canvas that it draws on: itself, or its palette's or its ink's colour.
    type Color: Color;
    /// What the `alpha` option defaults to.
    type DefaultAlpha: Alpha;
    /// The bits in one stored pixel.
    const BITS: usize;
    /// Whether a stored pixel is an index into a palette.
    #[doc(hidden)]
    const INDEXED: bool;
    /// Whether a byte holds a column of eight pixels, and not part of a row.
    #[doc(hidden)]
    const IN_PAGES: bool = false;
    /// Whether the alpha is the fourth byte in memory, and is kept on the canvas.
    #[doc(hidden)]
    const KEEPS_ALPHA: bool = false;
    /// Whether a stored pixel is an alpha, whose colour is the image's ink.
    #[doc(hidden)]
    const ALPHA_ONLY: bool = false;
}

/// A format that a canvas can have: its pixels are drawn as they are, with no palette. Sealed.
pub trait Color: Format<Color = Self> {
    /// One colour, and the item of a canvas's buffer.
    type Pixel: Word;

    /// Converts an opaque colour. Each type of colours also has this as a `const fn rgb`.
    fn from_rgb(red: u8, green: u8, blue: u8) -> Self::Pixel;

    /// Converts a pixel to 8-bit red, green, blue and alpha.
    fn to_rgba(pixel: Self::Pixel) -> [u8; 4];

    /// Lays an opaque `pixel` over `under` with `alpha`, which is neither 0 nor 255.
    #[doc(hidden)]
    fn over(under: Self::Pixel, pixel: Self::Pixel, alpha: u8) -> Self::Pixel;

    /// Parts a stored 32-bit pixel into an opaque pixel and the alpha in its fourth byte.
    #[doc(hidden)]
    #[inline]
    fn split_alpha(pixel: Self::Pixel) -> (Self::Pixel, u8) {
        (pixel, u8::MAX)
    }

    /// The bits in the middle field of a 16-bit pixel. The other two fields have five.
    #[doc(hidden)]
    #[inline]
    fn green_bits() -> u8 {
        6
    }

    /// Whether a 16-bit pixel has its high byte first in memory, whatever the target.
    #[doc(hidden)]
    #[inline]
    fn is_high_byte_first() -> bool {
        false
    }
}

/// The type of one colour of a format, or of its palette.
pub type Pixel<F> = <<F as Format>::Color as Color>::Pixel;
