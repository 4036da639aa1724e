//! The items of a buffer.

use core::fmt::Debug;

use crate::support::sealed::Sealed;

/// What a buffer is made of: `u8`, `u16`, `u32` or [`RgbBytes`]. Sealed.
pub trait Word: Copy + Default + Eq + Debug + Into<u32> + Sealed + 'static {
    /// Keeps as many of the low bits as fit.
    #[doc(hidden)]
    fn truncate(value: u32) -> Self;

    /// Returns it by way of a number, since a plain copy of three bytes becomes a call to `memcpy`.
    #[doc(hidden)]
    #[inline(always)]
    fn by_value(self) -> Self {
        Self::truncate(self.into())
    }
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

/// A pixel of [`Rgb888`](crate::format::Rgb888): the bytes red, green and blue, with no padding.
///
/// As a `u32` it is `0x00RRGGBB`. The default is black.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct RgbBytes(pub [u8; 3]);

impl From<RgbBytes> for u32 {
    #[inline(always)]
    fn from(RgbBytes([red, green, blue]): RgbBytes) -> Self {
        Self::from_be_bytes([0, red, green, blue])
    }
}

impl Sealed for RgbBytes {}

impl Word for RgbBytes {
    #[inline(always)]
    fn truncate(value: u32) -> Self {
        let [_, red, green, blue] = value.to_be_bytes();
        Self([red, green, blue])
    }
}
