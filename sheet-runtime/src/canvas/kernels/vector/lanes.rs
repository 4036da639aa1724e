//! Eight lanes of 16 bits, with the few operations that blending needs.
//!
//! Each architecture has a file of the same functions, which those here describe.

#![expect(unsafe_code, reason = "`docs/performance.md` has the benchmark that shows the need")]
#![cfg_attr(target_arch = "wasm32", expect(unused_unsafe, reason = "its vectors are safe to use"))]

#[cfg_attr(target_arch = "x86_64", path = "sse2.rs")]
#[cfg_attr(target_arch = "aarch64", path = "neon.rs")]
#[cfg_attr(target_arch = "wasm32", path = "simd128.rs")]
mod arch;

use core::mem::transmute;
use core::ops::{Add, BitAnd, BitOr, Mul, Shl, Shr, Sub};

/// Its arithmetic wraps.
#[derive(Clone, Copy)]
pub(super) struct Lanes(arch::Vector);

impl Lanes {
    #[inline(always)]
    pub(super) fn new(lanes: [u16; 8]) -> Self {
        // SAFETY: the two types have one size, and any bits are valid for both.
        Self(unsafe { transmute::<[u16; 8], arch::Vector>(lanes) })
    }

    #[inline(always)]
    pub(super) fn to_array(self) -> [u16; 8] {
        // SAFETY: as in `new`.
        unsafe { transmute::<arch::Vector, [u16; 8]>(self.0) }
    }

    /// Gives each number a pair of lanes, with its low half in the first.
    #[inline(always)]
    pub(super) fn from_pairs(pairs: [u32; 4]) -> Self {
        // SAFETY: as in `new`.
        Self(unsafe { transmute::<[u32; 4], arch::Vector>(pairs) })
    }

    #[inline(always)]
    pub(super) fn to_pairs(self) -> [u32; 4] {
        // SAFETY: as in `new`.
        unsafe { transmute::<arch::Vector, [u32; 4]>(self.0) }
    }

    #[inline(always)]
    pub(super) fn splat(lane: u16) -> Self {
        Self::new([lane; 8])
    }

    /// Gives each byte a lane, from the lowest up.
    #[inline(always)]
    pub(super) fn from_bytes(bytes: u64) -> Self {
        // SAFETY: this module is compiled only for targets that have the feature that `arch` needs.
        Self(unsafe { arch::from_bytes(bytes) })
    }

    /// Copies the second lane of each pair to the first.
    #[inline(always)]
    pub(super) fn spread_second(self) -> Self {
        // SAFETY: as in `from_bytes`.
        Self(unsafe { arch::spread_second(self.0) })
    }

    /// Divides lanes of at most 255 * 255 by 255, to the nearest.
    #[inline(always)]
    pub(super) fn div_255(self) -> Self {
        // SAFETY: as in `from_bytes`.
        Self(unsafe { arch::div_255(self.0) })
    }

    /// All ones in the lanes that are zero, and zero in the others.
    #[inline(always)]
    pub(super) fn where_zero(self) -> Self {
        // SAFETY: as in `from_bytes`.
        Self(unsafe { arch::where_zero(self.0) })
    }

    /// Whether the top byte of every pair is `byte`.
    #[inline(always)]
    pub(super) fn has_top_bytes(self, byte: u8) -> bool {
        // SAFETY: as in `from_bytes`.
        unsafe { arch::has_top_bytes(self.0, byte) }
    }
}

macro_rules! operator {
    ($name:ident::$method:ident($right:ident: $type:ty) with $operand:expr) => {
        impl $name<$type> for Lanes {
            type Output = Self;

            #[inline(always)]
            fn $method(self, $right: $type) -> Self {
                // SAFETY: as in `from_bytes`.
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
operator!(Shl::shl(bits: u8) with bits);
operator!(Shr::shr(bits: u8) with bits);
