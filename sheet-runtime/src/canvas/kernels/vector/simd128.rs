//! The operations of `Lanes`, in WebAssembly's `simd128`.

use core::arch::wasm32::*;
pub(super) use core::arch::wasm32::{
    u16x8_add as add, u16x8_mul as mul, u16x8_sub as sub, v128 as Vector, v128_and as bitand,
    v128_or as bitor, v128_xor as bitxor,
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
pub(super) fn widened(bytes: u64) -> Vector {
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
pub(super) fn splat(lane: u16) -> Vector {
    u16x8_splat(lane)
}

#[inline]
#[target_feature(enable = "simd128")]
pub(super) fn splat_pairs(pair: u32) -> Vector {
    u32x4_splat(pair)
}

#[inline]
#[target_feature(enable = "simd128")]
pub(super) fn doubled(lanes: Vector) -> (Vector, Vector) {
    (
        u16x8_shuffle::<0, 0, 1, 1, 2, 2, 3, 3>(lanes, lanes),
        u16x8_shuffle::<4, 4, 5, 5, 6, 6, 7, 7>(lanes, lanes),
    )
}

#[inline]
#[target_feature(enable = "simd128")]
pub(super) fn doubled_pairs(lanes: Vector) -> (Vector, Vector) {
    (u32x4_shuffle::<0, 0, 1, 1>(lanes, lanes), u32x4_shuffle::<2, 2, 3, 3>(lanes, lanes))
}

#[inline]
#[target_feature(enable = "simd128")]
pub(super) fn reversed_pairs(lanes: Vector) -> Vector {
    u32x4_shuffle::<3, 2, 1, 0>(lanes, lanes)
}

#[inline]
#[target_feature(enable = "simd128")]
pub(super) fn swapped_in_pairs(lanes: Vector) -> Vector {
    u16x8_shuffle::<1, 0, 3, 2, 5, 4, 7, 6>(lanes, lanes)
}

#[inline]
#[target_feature(enable = "simd128")]
pub(super) fn where_equal(left: Vector, right: Vector) -> Vector {
    u16x8_eq(left, right)
}

#[inline]
#[target_feature(enable = "simd128")]
pub(super) fn where_equal_pairs(left: Vector, right: Vector) -> Vector {
    u32x4_eq(left, right)
}

#[inline]
#[target_feature(enable = "simd128")]
pub(super) fn equals(left: Vector, right: Vector) -> bool {
    !v128_any_true(v128_xor(left, right))
}
