//! The formats whose pixels are indices into a palette.

use core::marker::PhantomData;

use super::colors::Rgba8888;
use super::traits::{Color, Format};
use crate::encoding::Masked;
use crate::support::sealed::Sealed;

/// A format whose pixels are indices into a palette. Sealed.
pub trait Indexed: Format {}

macro_rules! indexed {
    ($($name:ident $bits:literal),*) => {$(
        #[doc = concat!("A ", $bits, "-bit index into a palette of the colour `C`.")]
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub struct $name<C = Rgba8888>(PhantomData<C>);

        impl<C: Color> Sealed for $name<C> {}

        impl<C: Color> Format for $name<C> {
            type Color = C;
            type DefaultAlpha = Masked;
            const BITS: usize = $bits;
            const INDEXED: bool = true;
        }

        impl<C: Color> Indexed for $name<C> {}
    )*};
}
indexed!(Indexed1 1, Indexed2 2, Indexed4 4, Indexed8 8);
