//! The items of a buffer.

use core::fmt::Debug;

use super::sealed::Sealed;

/// What a buffer is made of: `u8`, `u16` or `u32`. Sealed.
pub trait Word: Copy + Default + Eq + Debug + Into<u32> + Sealed + 'static {
    /// Keeps as many of the low bits as fit.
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
