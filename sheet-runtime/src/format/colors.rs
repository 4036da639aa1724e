//! The formats whose pixels are colours. `sheet-codegen` has the same conversions.

use super::mix::{mix, mix_bytes, mix_fields, mix_translucent};
use super::traits::{Color, Format};
use super::word::{RgbBytes, Word};
use crate::encoding::{Blended, LEAST_MASKED_ALPHA, Masked};
use crate::support::sealed::Sealed;

/// Declares a format from its name, the type of a pixel, its bits, its default alpha mode and any
/// flag of [`Format`]; a conversion from and to 8-bit channels; and the other methods of [`Color`].
macro_rules! color {
    (
        $(#[$doc:meta])* $name:ident: $pixel:ty, $bits:literal bits, $alpha:ty $(, $flag:ident)?;
        rgb($r:ident, $g:ident, $b:ident) = $pack:expr;
        rgba($p:ident) = $unpack:expr;
        $($rest:item)*
    ) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum $name {}

        impl $name {
            /// Converts an opaque colour, as the macro does: low bits that don't fit are dropped.
            #[inline]
            #[must_use]
            pub const fn rgb(red: u8, green: u8, blue: u8) -> $pixel {
                let ($r, $g, $b) = (red as u32, green as u32, blue as u32);
                $pack
            }
        }

        impl Sealed for $name {}

        impl Format for $name {
            type Color = Self;
            type DefaultAlpha = $alpha;
            const BITS: usize = $bits;
            const INDEXED: bool = false;
            $(const $flag: bool = true;)?
        }

        impl Color for $name {
            type Pixel = $pixel;

            #[inline]
            fn from_rgb(red: u8, green: u8, blue: u8) -> $pixel {
                Self::rgb(red, green, blue)
            }

            #[inline]
            fn to_rgba($p: $pixel) -> [u8; 4] {
                $unpack
            }

            $(#[inline] $rest)*
        }
    };
}

color! {
    /// 32 bits: the bytes red, green, blue and alpha, in that order in memory. Not premultiplied.
    Rgba8888: u32, 32 bits, Blended, KEEPS_ALPHA;
    rgb(r, g, b) = Self::rgba(r as u8, g as u8, b as u8, u8::MAX);
    rgba(p) = p.to_ne_bytes();
    fn over(under: u32, pixel: u32, alpha: u8) -> u32 {
        let [.., under_alpha] = under.to_ne_bytes();
        if under_alpha == u8::MAX {
            return mix_bytes(under, pixel, alpha);
        }
        u32::from_ne_bytes(mix_translucent(under.to_ne_bytes(), pixel.to_ne_bytes(), alpha))
    }
    fn split_alpha(pixel: u32) -> (u32, u8) {
        let [red, green, blue, alpha] = pixel.to_ne_bytes();
        (Self::rgb(red, green, blue), alpha)
    }
}

impl Rgba8888 {
    /// Converts a colour with its alpha.
    #[inline]
    #[must_use]
    pub const fn rgba(red: u8, green: u8, blue: u8, alpha: u8) -> u32 {
        u32::from_ne_bytes([red, green, blue, alpha])
    }
}

color! {
    /// 32 bits: `0x00RRGGBB`, as desktop frame buffers have it.
    Xrgb8888: u32, 32 bits, Blended;
    rgb(r, g, b) = r << 16 | g << 8 | b;
    rgba(p) = [(p >> 16) as u8, (p >> 8) as u8, p as u8, u8::MAX];
    fn over(under: u32, pixel: u32, alpha: u8) -> u32 {
        mix_bytes(under, pixel, alpha) & 0x00FF_FFFF
    }
    fn split_alpha(pixel: u32) -> (u32, u8) {
        (pixel & 0x00FF_FFFF, (pixel >> 24) as u8)
    }
}

color! {
    /// 24 bits: the bytes red, green and blue. An 18-bit panel takes the same bytes.
    Rgb888: RgbBytes, 24 bits, Masked;
    rgb(r, g, b) = RgbBytes([r as u8, g as u8, b as u8]);
    rgba(p) = [p.0[0], p.0[1], p.0[2], u8::MAX];
    fn over(under: RgbBytes, pixel: RgbBytes, alpha: u8) -> RgbBytes {
        Word::truncate(mix_bytes(under.into(), pixel.into(), alpha))
    }
}

color! {
    /// 16 bits: five of red in the high bits, six of green, five of blue.
    Rgb565: u16, 16 bits, Masked;
    rgb(r, g, b) = ((r >> 3) << 11 | (g >> 2) << 5 | b >> 3) as u16;
    rgba(p) = [to_8_bits::<5>(p >> 11), to_8_bits::<6>(p >> 5), to_8_bits::<5>(p), u8::MAX];
    fn over(under: u16, pixel: u16, alpha: u8) -> u16 {
        mix_fields::<6>(under, pixel, alpha)
    }
}

color! {
    /// [`Rgb565`] with its high byte first in memory, as SPI panels take it.
    Rgb565Be: u16, 16 bits, Masked;
    rgb(r, g, b) = Rgb565::rgb(r as u8, g as u8, b as u8).to_be();
    rgba(p) = Rgb565::to_rgba(u16::from_be(p));
    fn over(under: u16, pixel: u16, alpha: u8) -> u16 {
        mix_fields::<6>(u16::from_be(under), u16::from_be(pixel), alpha).to_be()
    }
    fn is_high_byte_first() -> bool {
        true
    }
}

color! {
    /// 16 bits: five of blue in the high bits, six of green, five of red.
    Bgr565: u16, 16 bits, Masked;
    rgb(r, g, b) = Rgb565::rgb(b as u8, g as u8, r as u8);
    rgba(p) = [to_8_bits::<5>(p), to_8_bits::<6>(p >> 5), to_8_bits::<5>(p >> 11), u8::MAX];
    fn over(under: u16, pixel: u16, alpha: u8) -> u16 {
        mix_fields::<6>(under, pixel, alpha)
    }
}

color! {
    /// [`Bgr565`] with its high byte first in memory, as SPI panels take it.
    Bgr565Be: u16, 16 bits, Masked;
    rgb(r, g, b) = Bgr565::rgb(r as u8, g as u8, b as u8).to_be();
    rgba(p) = Bgr565::to_rgba(u16::from_be(p));
    fn over(under: u16, pixel: u16, alpha: u8) -> u16 {
        Rgb565Be::over(under, pixel, alpha)
    }
    fn is_high_byte_first() -> bool {
        true
    }
}

color! {
    /// 16 bits: a zero, then five each of blue, green and red, as on the Game Boy Advance.
    Bgr555: u16, 16 bits, Masked;
    rgb(r, g, b) = ((b >> 3) << 10 | (g >> 3) << 5 | r >> 3) as u16;
    rgba(p) = [to_8_bits::<5>(p), to_8_bits::<5>(p >> 5), to_8_bits::<5>(p >> 10), u8::MAX];
    fn over(under: u16, pixel: u16, alpha: u8) -> u16 {
        mix_fields::<5>(under, pixel, alpha)
    }
    fn green_bits() -> u8 {
        5
    }
}

color! {
    /// 8 bits of luma.
    Gray8: u8, 8 bits, Masked;
    rgb(r, g, b) = luma(r, g, b);
    rgba(p) = [p, p, p, u8::MAX];
    fn over(under: u8, pixel: u8, alpha: u8) -> u8 {
        mix(under.into(), pixel.into(), alpha) as u8
    }
}

color! {
    /// 4 bits of luma, two pixels to a byte, the left one in the high bits.
    Gray4: u8, 4 bits, Masked;
    rgb(r, g, b) = luma(r, g, b) >> 4;
    rgba(p) = Gray8::to_rgba((p & 0xF) * 17);
    fn over(under: u8, pixel: u8, alpha: u8) -> u8 {
        Gray8::over(under, pixel, alpha)
    }
}

color! {
    /// 2 bits of luma, four pixels to a byte, the leftmost in the high bits.
    Gray2: u8, 2 bits, Masked;
    rgb(r, g, b) = luma(r, g, b) >> 6;
    rgba(p) = Gray8::to_rgba((p & 3) * 85);
    fn over(under: u8, pixel: u8, alpha: u8) -> u8 {
        Gray8::over(under, pixel, alpha)
    }
}

color! {
    /// 1 bit, set where lit, eight pixels to a byte, the leftmost in the high bit.
    Mono: u8, 1 bits, Masked;
    rgb(r, g, b) = luma(r, g, b) >> 7;
    rgba(p) = Gray8::to_rgba((p & 1) * u8::MAX);
    fn over(under: u8, pixel: u8, alpha: u8) -> u8 {
        if alpha >= LEAST_MASKED_ALPHA { pixel } else { under }
    }
}

color! {
    /// 1 bit, set where lit, as an SSD1306 takes it. A byte is a column of eight pixels, with the top
    /// one in the low bit, and a row of such bytes is a *page*.
    ///
    /// So pixel (x, y) is bit `y % 8` of byte `y / 8 * width + x`. Wherever a buffer or an image's
    /// bytes have rows and a stride, this format has pages.
    MonoPages: u8, 1 bits, Masked, IN_PAGES;
    rgb(r, g, b) = luma(r, g, b) >> 7;
    rgba(p) = Mono::to_rgba(p);
    fn over(under: u8, pixel: u8, alpha: u8) -> u8 {
        Mono::over(under, pixel, alpha)
    }
}

/// BT.601, with weights that add up to 256 so that a grey keeps its value.
const fn luma(red: u32, green: u32, blue: u32) -> u8 {
    ((77 * red + 150 * green + 29 * blue + 128) >> 8) as u8
}

/// Stretches the low `BITS` bits to eight, so that all ones stays all ones.
const fn to_8_bits<const BITS: u32>(field: u16) -> u8 {
    let high = (field << (8 - BITS)) as u8;
    high | high >> BITS
}
