//! Pixel formats: the values of the `pixels` and `palette` options, as types.
//!
//! | Type | Buffer | A pixel |
//! |---|---|---|
//! | [`Rgba8888`] | `[u32]` | the bytes R, G, B, A, in that order in memory |
//! | [`Xrgb8888`] | `[u32]` | `0x00RRGGBB` |
//! | [`Rgb565`], [`Bgr565`], [`Bgr555`] | `[u16]` | the first letter in the high bits |
//! | [`Rgb565Be`] | `[u16]` | `Rgb565` with its high byte first in memory |
//! | [`Gray8`] | `[u8]` | one to a byte |
//! | [`Gray4`], [`Mono`] | `[u8]` | two or eight to a byte, the leftmost in the high bits |
//! | [`Indexed1`] to [`Indexed8`] | that of the palette's colour | |
//!
//! ```
//! use sheet_runtime::format::{Color, Rgb565};
//!
//! const ORANGE: u16 = Rgb565::rgb(255, 128, 0);
//! assert_eq!(ORANGE, 0xFC00);
//! assert_eq!(Rgb565::to_rgba(ORANGE), [255, 130, 0, 255]);
//! ```

use core::fmt::Debug;
use core::marker::PhantomData;

use super::encoding::{Alpha, Blended, Masked};
use super::sealed::Sealed;

/// What a buffer is made of: `u8`, `u16` or `u32`. Sealed.
pub trait Word: Copy + Default + Eq + Debug + Into<u32> + Sealed + 'static {
    #[doc(hidden)]
    fn truncate(value: u32) -> Self;
}

macro_rules! words {
    ($($word:ty),*) => {$(
        impl Sealed for $word {}
        impl Word for $word {
            #[inline(always)]
            fn truncate(value: u32) -> Self {
                value as Self
            }
        }
    )*};
}
words!(u8, u16, u32);

/// The format of an [`Image`](crate::Image)'s pixels. Sealed.
pub trait Format: Copy + Debug + Sealed + 'static {
    /// The format of the canvas that it draws on: itself, or its palette's colour.
    type Color: Color;
    /// What the `alpha` option defaults to.
    type DefaultAlpha: Alpha;
    /// The bits in one stored pixel.
    const BITS: usize;
    #[doc(hidden)]
    const INDEXED: bool;
}

/// A format whose pixels are colours and not indices, so that a canvas can have it. Sealed.
pub trait Color: Format<Color = Self> {
    /// One colour, and the item of a canvas's buffer.
    type Pixel: Word;

    /// Converts an opaque colour. Each type also has this as a `const fn rgb`.
    fn from_rgb(red: u8, green: u8, blue: u8) -> Self::Pixel;

    /// Converts a pixel to 8-bit red, green, blue and alpha.
    fn to_rgba(pixel: Self::Pixel) -> [u8; 4];

    /// The alpha is the fourth byte in memory, and is kept on the canvas.
    #[doc(hidden)]
    const KEEPS_ALPHA: bool = false;

    /// Lays an opaque `pixel` over `under` with `alpha`, which is neither 0 nor 255.
    #[doc(hidden)]
    fn over(under: Self::Pixel, pixel: Self::Pixel, alpha: u8) -> Self::Pixel;

    /// Parts a stored 32-bit pixel into an opaque pixel and the alpha in its fourth byte.
    #[doc(hidden)]
    #[inline]
    fn split_alpha(pixel: Self::Pixel) -> (Self::Pixel, u8) {
        (pixel, u8::MAX)
    }
}

/// The type of one colour of a format, or of its palette.
pub type Pixel<F> = <<F as Format>::Color as Color>::Pixel;

macro_rules! color {
    (
        $(#[$doc:meta])* $name:ident: $pixel:ty, $bits:literal bits, $alpha:ty;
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

/// 32 bits: the bytes red, green, blue and alpha, in that order in memory. Not premultiplied.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rgba8888 {}

impl Rgba8888 {
    /// Converts an opaque colour.
    #[inline]
    #[must_use]
    pub const fn rgb(red: u8, green: u8, blue: u8) -> u32 {
        Self::rgba(red, green, blue, u8::MAX)
    }

    /// Converts a colour with its alpha.
    #[inline]
    #[must_use]
    pub const fn rgba(red: u8, green: u8, blue: u8, alpha: u8) -> u32 {
        u32::from_ne_bytes([red, green, blue, alpha])
    }
}

impl Sealed for Rgba8888 {}

impl Format for Rgba8888 {
    type Color = Self;
    type DefaultAlpha = Blended;
    const BITS: usize = 32;
    const INDEXED: bool = false;
}

impl Color for Rgba8888 {
    type Pixel = u32;
    const KEEPS_ALPHA: bool = true;

    #[inline]
    fn from_rgb(red: u8, green: u8, blue: u8) -> u32 {
        Self::rgb(red, green, blue)
    }

    #[inline]
    fn to_rgba(pixel: u32) -> [u8; 4] {
        pixel.to_ne_bytes()
    }

    #[inline]
    fn over(under: u32, pixel: u32, alpha: u8) -> u32 {
        let ([r0, g0, b0, under_alpha], [r1, g1, b1, _]) =
            (under.to_ne_bytes(), pixel.to_ne_bytes());
        if under_alpha == u8::MAX {
            return mix_bytes(under, pixel, alpha);
        }
        let above = u32::from(alpha) * 255;
        let below = u32::from(under_alpha) * u32::from(!alpha);
        let total = above + below;
        let channel = |under: u8, over: u8| {
            let sum = u32::from(under) * below + u32::from(over) * above + total / 2;
            sum.checked_div(total).unwrap_or(0) as u8
        };
        Self::rgba(
            channel(r0, r1),
            channel(g0, g1),
            channel(b0, b1),
            mix(under_alpha.into(), 255, alpha) as u8,
        )
    }

    #[inline]
    fn split_alpha(pixel: u32) -> (u32, u8) {
        let [red, green, blue, alpha] = pixel.to_ne_bytes();
        (Self::rgb(red, green, blue), alpha)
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
    /// 16 bits: five of red in the high bits, six of green, five of blue.
    Rgb565: u16, 16 bits, Masked;
    rgb(r, g, b) = (r >> 3 << 11 | g >> 2 << 5 | b >> 3) as u16;
    rgba(p) = [widen::<5>(p >> 11), widen::<6>(p >> 5), widen::<5>(p), u8::MAX];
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
}

color! {
    /// 16 bits: five of blue in the high bits, six of green, five of red.
    Bgr565: u16, 16 bits, Masked;
    rgb(r, g, b) = Rgb565::rgb(b as u8, g as u8, r as u8);
    rgba(p) = [widen::<5>(p), widen::<6>(p >> 5), widen::<5>(p >> 11), u8::MAX];
    fn over(under: u16, pixel: u16, alpha: u8) -> u16 {
        mix_fields::<6>(under, pixel, alpha)
    }
}

color! {
    /// 16 bits: a zero, then five each of blue, green and red, as on the Game Boy Advance.
    Bgr555: u16, 16 bits, Masked;
    rgb(r, g, b) = (b >> 3 << 10 | g >> 3 << 5 | r >> 3) as u16;
    rgba(p) = [widen::<5>(p), widen::<5>(p >> 5), widen::<5>(p >> 10), u8::MAX];
    fn over(under: u16, pixel: u16, alpha: u8) -> u16 {
        mix_fields::<5>(under, pixel, alpha)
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
    /// 1 bit, set where lit, eight pixels to a byte, the leftmost in the high bit.
    Mono: u8, 1 bits, Masked;
    rgb(r, g, b) = luma(r, g, b) >> 7;
    rgba(p) = Gray8::to_rgba((p & 1) * u8::MAX);
    fn over(under: u8, pixel: u8, alpha: u8) -> u8 {
        if alpha >= 128 { pixel } else { under }
    }
}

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

/// A format whose pixels are indices into a palette. Sealed.
pub trait Indexed: Format {}

/// BT.601, with weights that add up to 256 so that a grey keeps its value.
const fn luma(red: u32, green: u32, blue: u32) -> u8 {
    ((77 * red + 150 * green + 29 * blue + 128) >> 8) as u8
}

/// Stretches the low `BITS` bits to eight, so that all ones stays all ones.
const fn widen<const BITS: u32>(field: u16) -> u8 {
    let high = (field << (8 - BITS)) as u8;
    high | high >> BITS
}

/// `(over * alpha + under * (255 - alpha)) / 255`, to the nearest, with no division.
#[inline(always)]
fn mix(under: u32, over: u32, alpha: u8) -> u32 {
    let sum = over * u32::from(alpha) + under * u32::from(!alpha) + 128;
    (sum + (sum >> 8)) >> 8
}

/// [`mix`] on four bytes, two at a time.
#[inline(always)]
fn mix_bytes(under: u32, over: u32, alpha: u8) -> u32 {
    const EVEN: u32 = 0x00FF_00FF;
    let pair = |under: u32, over: u32| {
        let sum =
            (over & EVEN) * u32::from(alpha) + (under & EVEN) * u32::from(!alpha) + 0x0080_0080;
        (sum + (sum >> 8 & EVEN)) >> 8 & EVEN
    };
    pair(under, over) | pair(under >> 8, over >> 8) << 8
}

/// [`mix`] on fields of 5, `MIDDLE` and 5 bits.
#[inline(always)]
fn mix_fields<const MIDDLE: u32>(under: u16, over: u16, alpha: u8) -> u16 {
    let field = |shift: u32, bits: u32| {
        let pick = |pixel: u16| u32::from(pixel) >> shift & ((1 << bits) - 1);
        mix(pick(under), pick(over), alpha) << shift
    };
    (field(0, 5) | field(5, MIDDLE) | field(5 + MIDDLE, 5)) as u16
}
