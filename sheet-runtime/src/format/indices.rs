//! The formats of a canvas that holds indices, and leaves their colours to the screen.

use super::colors::{Gray2, Gray4, Gray8, Mono};
use super::traits::{Color, Format};
use crate::encoding::{LEAST_MASKED_ALPHA, Masked};
use crate::support::sealed::Sealed;

/// Declares a format from its name, its bits and the grey format of the same width.
macro_rules! indices {
    ($($name:ident: $bits:literal bits, $gray:ident;)*) => {$(
        #[doc = concat!("A canvas of ", $bits, "-bit indices, laid out as [`", stringify!($gray), "`].")]
        ///
        /// It is the `Color` of a module with `palette = indices`. Indices are never mixed: one is
        /// drawn whole where its alpha is 128 or more. They have no colour here, so
        /// [`Color::from_rgb`] and [`Color::to_rgba`] take an index for a level of grey.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum $name {}

        impl Sealed for $name {}

        impl Format for $name {
            type Color = Self;
            type DefaultAlpha = Masked;
            const BITS: usize = $bits;
            // A pixel goes on the canvas as it is, with no palette to look it up in.
            const INDEXED: bool = false;
        }

        impl Color for $name {
            type Pixel = u8;

            #[inline]
            fn from_rgb(red: u8, green: u8, blue: u8) -> u8 {
                $gray::rgb(red, green, blue)
            }

            #[inline]
            fn to_rgba(pixel: u8) -> [u8; 4] {
                $gray::to_rgba(pixel)
            }

            #[inline]
            fn over(under: u8, pixel: u8, alpha: u8) -> u8 {
                if alpha >= LEAST_MASKED_ALPHA { pixel } else { under }
            }
        }
    )*};
}

indices! {
    Indices1: 1 bits, Mono;
    Indices2: 2 bits, Gray2;
    Indices4: 4 bits, Gray4;
    Indices8: 8 bits, Gray8;
}
