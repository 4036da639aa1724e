//! The colour type that embedded-graphics has for each of our formats.

use embedded_graphics_core_0_4::pixelcolor::{self, raw::RawU16};
use embedded_graphics_core_0_4::prelude::*;

use crate::format::{self, Color};

/// The colour type that embedded-graphics has for one of our formats. Sealed by [`Color`].
pub trait GraphicsColor: Color {
    /// `Rgb888` for the 32-bit formats, `BinaryColor` for `Mono` and `MonoPages`, and else the namesake.
    ///
    /// It has no type for an index, so an index is the luma of the grey that has as many bits.
    type Graphics: PixelColor;

    /// Converts one of our pixels.
    fn to_graphics(pixel: Self::Pixel) -> Self::Graphics;

    /// Converts to one of our pixels.
    fn from_graphics(color: Self::Graphics) -> Self::Pixel;
}

/// Each line has our format, their colour, the conversion to theirs, and the conversion back.
macro_rules! colors {
    ($($ours:ident: $theirs:ident, |$pixel:ident| $to:expr, |$color:ident| $from:expr;)*) => {$(
        impl GraphicsColor for format::$ours {
            type Graphics = pixelcolor::$theirs;

            #[inline]
            fn to_graphics($pixel: Self::Pixel) -> Self::Graphics {
                $to
            }

            #[inline]
            fn from_graphics($color: Self::Graphics) -> Self::Pixel {
                $from
            }
        }
    )*};
}

colors! {
    Rgba8888: Rgb888, |pixel| rgb888(Self::to_rgba(pixel)), |color| Self::rgb(color.r(), color.g(), color.b());
    Xrgb8888: Rgb888, |pixel| rgb888(Self::to_rgba(pixel)), |color| color.into_storage();
    Rgb888: Rgb888, |pixel| rgb888(Self::to_rgba(pixel)), |color| Self::rgb(color.r(), color.g(), color.b());
    Rgb565: Rgb565, |pixel| RawU16::new(pixel).into(), |color| color.into_storage();
    Rgb565Be: Rgb565, |pixel| RawU16::new(u16::from_be(pixel)).into(), |color| color.into_storage().to_be();
    Bgr565: Bgr565, |pixel| RawU16::new(pixel).into(), |color| color.into_storage();
    Bgr565Be: Bgr565, |pixel| RawU16::new(u16::from_be(pixel)).into(), |color| color.into_storage().to_be();
    Bgr555: Bgr555, |pixel| RawU16::new(pixel).into(), |color| color.into_storage();
    Gray8: Gray8, |pixel| pixelcolor::Gray8::new(pixel), |color| color.luma();
    Gray4: Gray4, |pixel| pixelcolor::Gray4::new(pixel), |color| color.luma();
    Gray2: Gray2, |pixel| pixelcolor::Gray2::new(pixel), |color| color.luma();
    MonoPages: BinaryColor, |pixel| (pixel != 0).into(), |color| color.is_on().into();
    Mono: BinaryColor, |pixel| (pixel != 0).into(), |color| color.is_on().into();
    Indices1: BinaryColor, |pixel| (pixel != 0).into(), |color| color.is_on().into();
    Indices2: Gray2, |pixel| pixelcolor::Gray2::new(pixel), |color| color.luma();
    Indices4: Gray4, |pixel| pixelcolor::Gray4::new(pixel), |color| color.luma();
    Indices8: Gray8, |pixel| pixelcolor::Gray8::new(pixel), |color| color.luma();
}

fn rgb888([red, green, blue, _]: [u8; 4]) -> pixelcolor::Rgb888 {
    pixelcolor::Rgb888::new(red, green, blue)
}
