//! The operations of `Lanes`, in WebAssembly's `simd128`.

use core::arch::wasm32::*;
pub(super) use core::arch::wasm32::{
    u16x8_add as add, u16x8_mul as mul, u16x8_sub as sub, v128 as Vector, v128_and as bitand,
    v128_or as bitor,
};

#[inline]
#[target_feature(enable = "simd128")]
pub(super) fn shl(lanes: Vector, bits: u8) -> Vector {
    u16x8_shl(lanes, bits.into())
}

#[inline]
#[target_feature(enable = "simd128")]
pub(super) fn shr(lanes: Vector, bits: u8) -> Vector {
    u16x8_shr(lanes, bits.into())
}

#[inline]
#[target_feature(enable = "simd128")]
pub(super) fn from_bytes(bytes: u64) -> Vector {
    u16x8_extend_low_u8x16(u64x2_splat(bytes))
}

#[inline]
#[target_feature(enable = "simd128")]
pub(super) fn spread_second(lanes: Vector) -> Vector {
    u16x8_shuffle::<1, 1, 3, 3, 5, 5, 7, 7>(lanes, lanes)
}

#[inline]
#[target_feature(enable = "simd128")]
pub(super) fn div_255(lanes: Vector) -> Vector {
    let sum = add(lanes, u16x8_splat(128));
    shr(add(sum, shr(sum, 8)), 8)
}

#[inline]
#[target_feature(enable = "simd128")]
pub(super) fn where_zero(lanes: Vector) -> Vector {
    u16x8_eq(lanes, u16x8_splat(0))
}

#[inline]
#[target_feature(enable = "simd128")]
pub(super) fn has_top_bytes(lanes: Vector, byte: u8) -> bool {
    u32x4_bitmask(u8x16_eq(lanes, u8x16_splat(byte))) == 0b1111
}
