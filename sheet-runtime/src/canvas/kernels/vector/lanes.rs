//! Eight lanes of 16 bits, with the few operations that the loops need.
//!
//! Each architecture has a file of the same functions, which those here describe.

#![expect(unsafe_code, reason = "`docs/performance.md` has the benchmark that shows the need")]
#![cfg_attr(target_arch = "wasm32", expect(unused_unsafe, reason = "its vectors are safe to use"))]

#[cfg_attr(target_arch = "x86_64", path = "sse2.rs")]
#[cfg_attr(target_arch = "aarch64", path = "neon.rs")]
#[cfg_attr(target_arch = "wasm32", path = "simd128.rs")]
mod arch;

use core::mem::transmute;
use core::ops::{Add, BitAnd, BitOr, BitXor, Mul, Shl, Shr, Sub};

/// A vector as it lies in memory, which is little-endian.
pub(super) type Bytes = [u8; 16];

/// Its arithmetic wraps.
#[derive(Clone, Copy)]
pub(super) struct Lanes(arch::Vector);

impl Lanes {
    #[inline(always)]
    pub(super) const fn new(lanes: [u16; 8]) -> Self {
        // SAFETY: the two types have one size, and any bits are valid for both.
        Self(unsafe { transmute::<[u16; 8], arch::Vector>(lanes) })
    }

    #[inline(always)]
    pub(super) fn load(bytes: &Bytes) -> Self {
        // SAFETY: as in `new`.
        Self(unsafe { transmute::<Bytes, arch::Vector>(*bytes) })
    }

    #[inline(always)]
    pub(super) fn to_bytes(self) -> Bytes {
        // SAFETY: as in `new`.
        unsafe { transmute::<arch::Vector, Bytes>(self.0) }
    }

    /// Gives each byte a lane, from the lowest up.
    #[inline(always)]
    pub(super) fn widened(bytes: u64) -> Self {
        // SAFETY: this module is compiled only for targets that have the feature that `arch` needs.
        Self(unsafe { arch::widened(bytes) })
    }

    #[inline(always)]
    pub(super) fn splat(lane: u16) -> Self {
        // SAFETY: as in `widened`.
        Self(unsafe { arch::splat(lane) })
    }

    /// Puts a number in each pair of lanes, with its low half in the first.
    #[inline(always)]
    pub(super) fn splat_pairs(pair: u32) -> Self {
        // SAFETY: as in `widened`.
        Self(unsafe { arch::splat_pairs(pair) })
    }

    /// Has each lane twice in a row, which makes two vectors.
    #[inline(always)]
    pub(super) fn doubled(self) -> (Self, Self) {
        // SAFETY: as in `widened`.
        let (first, second) = unsafe { arch::doubled(self.0) };
        (Self(first), Self(second))
    }

    /// The same for each pair.
    #[inline(always)]
    pub(super) fn doubled_pairs(self) -> (Self, Self) {
        // SAFETY: as in `widened`.
        let (first, second) = unsafe { arch::doubled_pairs(self.0) };
        (Self(first), Self(second))
    }

    /// Puts the pairs in the other order.
    #[inline(always)]
    pub(super) fn reversed_pairs(self) -> Self {
        // SAFETY: as in `widened`.
        Self(unsafe { arch::reversed_pairs(self.0) })
    }

    /// Makes the lanes of each pair change places.
    #[inline(always)]
    pub(super) fn swapped_in_pairs(self) -> Self {
        // SAFETY: as in `widened`.
        Self(unsafe { arch::swapped_in_pairs(self.0) })
    }

    /// Copies the second lane of each pair to the first.
    #[inline(always)]
    pub(super) fn spread_second(self) -> Self {
        // SAFETY: as in `widened`.
        Self(unsafe { arch::spread_second(self.0) })
    }

    /// Divides lanes of at most 255 * 255 by 255, to the nearest.
    #[inline(always)]
    pub(super) fn div_255(self) -> Self {
        // SAFETY: as in `widened`.
        Self(unsafe { arch::div_255(self.0) })
    }

    /// All ones in the lanes that equal the other's, and zero in the rest.
    #[inline(always)]
    pub(super) fn where_equal(self, other: Self) -> Self {
        // SAFETY: as in `widened`.
        Self(unsafe { arch::where_equal(self.0, other.0) })
    }

    /// The same for each pair.
    #[inline(always)]
    pub(super) fn where_equal_pairs(self, other: Self) -> Self {
        // SAFETY: as in `widened`.
        Self(unsafe { arch::where_equal_pairs(self.0, other.0) })
    }

    /// Whether every lane equals the other's.
    #[inline(always)]
    pub(super) fn equals(self, other: Self) -> bool {
        // SAFETY: as in `widened`.
        unsafe { arch::equals(self.0, other.0) }
    }

    /// Takes `set` where its own bits are set, and `clear` elsewhere.
    #[inline(always)]
    pub(super) fn select(self, set: Self, clear: Self) -> Self {
        clear ^ ((set ^ clear) & self)
    }
}

macro_rules! operator {
    ($name:ident::$method:ident($right:ident: $type:ty) with $operand:expr) => {
        impl $name<$type> for Lanes {
            type Output = Self;

            #[inline(always)]
            fn $method(self, $right: $type) -> Self {
                // SAFETY: as in `widened`.
                Self(unsafe { arch::$method(self.0, $operand) })
            }
        }
    };
}
operator!(Add::add(other: Lanes) with other.0);
operator!(Sub::sub(other: Lanes) with other.0);
operator!(Mul::mul(other: Lanes) with other.0);
operator!(BitAnd::bitand(other: Lanes) with other.0);
operator!(BitOr::bitor(other: Lanes) with other.0);
operator!(BitXor::bitxor(other: Lanes) with other.0);
operator!(Shl::shl(bits: u8) with bits);
operator!(Shr::shr(bits: u8) with bits);
