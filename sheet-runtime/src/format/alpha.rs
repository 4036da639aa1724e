//! The formats whose pixels are only an alpha, and take their colour from an ink.

use core::marker::PhantomData;

use super::colors::Gray8;
use super::traits::{Color, Format};
use crate::encoding::{Blended, Masked};
use crate::support::sealed::Sealed;

/// A format whose pixels have no colour of their own, for icons and glyphs. Sealed.
///
/// [`Image::tinted`](crate::Image::tinted) gives them one.
pub trait AlphaOnly: Format {
    /// The same pixels, for a canvas of the colour `C`.
    type Tinted<C: Color>: AlphaOnly<Color = C>;
}

/// Declares a format from its name, its bits and its default alpha mode.
macro_rules! alpha_only {
    ($($name:ident: $bits:literal bits, $alpha:ty;)*) => {$(
        #[doc = concat!("A ", $bits, "-bit alpha, drawn in one ink of the colour `C`.")]
        ///
        /// Until it is [tinted](crate::Image::tinted), an image is white, on a canvas of [`Gray8`].
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub struct $name<C = Gray8>(PhantomData<C>);

        impl<C: Color> Sealed for $name<C> {}

        impl<C: Color> Format for $name<C> {
            type Color = C;
            type DefaultAlpha = $alpha;
            const BITS: usize = $bits;
            const INDEXED: bool = false;
            const ALPHA_ONLY: bool = true;
        }

        impl<C: Color> AlphaOnly for $name<C> {
            type Tinted<Ink: Color> = $name<Ink>;
        }
    )*};
}

alpha_only! {
    Alpha1: 1 bits, Masked;
    Alpha2: 2 bits, Blended;
    Alpha4: 4 bits, Blended;
    Alpha8: 8 bits, Blended;
}
