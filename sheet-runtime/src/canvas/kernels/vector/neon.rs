//! The operations of `Lanes`, in AArch64's NEON.

use core::arch::aarch64::*;
pub(super) use core::arch::aarch64::{
    uint16x8_t as Vector, vaddq_u16 as add, vandq_u16 as bitand, veorq_u16 as bitxor,
    vmulq_u16 as mul, vorrq_u16 as bitor, vsubq_u16 as sub,
};

#[inline]
#[target_feature(enable = "neon")]
pub(super) fn shl(lanes: Vector, bits: u8) -> Vector {
    vshlq_u16(lanes, vdupq_n_s16(bits.into()))
}

#[inline]
#[target_feature(enable = "neon")]
pub(super) fn shr(lanes: Vector, bits: u8) -> Vector {
    vshlq_u16(lanes, vdupq_n_s16(-i16::from(bits)))
}

#[inline]
#[target_feature(enable = "neon")]
pub(super) fn widened(bytes: u64) -> Vector {
    vmovl_u8(vcreate_u8(bytes))
}

#[inline]
#[target_feature(enable = "neon")]
pub(super) fn spread_second(lanes: Vector) -> Vector {
    vtrn2q_u16(lanes, lanes)
}

#[inline]
#[target_feature(enable = "neon")]
pub(super) fn div_255(lanes: Vector) -> Vector {
    // Both shifts round.
    vrshrq_n_u16::<8>(vrsraq_n_u16::<8>(lanes, lanes))
}

#[inline]
#[target_feature(enable = "neon")]
pub(super) fn splat(lane: u16) -> Vector {
    vdupq_n_u16(lane)
}

#[inline]
#[target_feature(enable = "neon")]
pub(super) fn splat_pairs(pair: u32) -> Vector {
    vreinterpretq_u16_u32(vdupq_n_u32(pair))
}

#[inline]
#[target_feature(enable = "neon")]
pub(super) fn doubled(lanes: Vector) -> (Vector, Vector) {
    (vzip1q_u16(lanes, lanes), vzip2q_u16(lanes, lanes))
}

#[inline]
#[target_feature(enable = "neon")]
pub(super) fn doubled_pairs(lanes: Vector) -> (Vector, Vector) {
    let pairs = vreinterpretq_u32_u16(lanes);
    (
        vreinterpretq_u16_u32(vzip1q_u32(pairs, pairs)),
        vreinterpretq_u16_u32(vzip2q_u32(pairs, pairs)),
    )
}

#[inline]
#[target_feature(enable = "neon")]
pub(super) fn reversed_pairs(lanes: Vector) -> Vector {
    let in_halves = vreinterpretq_u16_u32(vrev64q_u32(vreinterpretq_u32_u16(lanes)));
    vextq_u16::<4>(in_halves, in_halves)
}

#[inline]
#[target_feature(enable = "neon")]
pub(super) fn swapped_in_pairs(lanes: Vector) -> Vector {
    vrev32q_u16(lanes)
}

#[inline]
#[target_feature(enable = "neon")]
pub(super) fn where_equal(left: Vector, right: Vector) -> Vector {
    vceqq_u16(left, right)
}

#[inline]
#[target_feature(enable = "neon")]
pub(super) fn where_equal_pairs(left: Vector, right: Vector) -> Vector {
    vreinterpretq_u16_u32(vceqq_u32(vreinterpretq_u32_u16(left), vreinterpretq_u32_u16(right)))
}

#[inline]
#[target_feature(enable = "neon")]
pub(super) fn equals(left: Vector, right: Vector) -> bool {
    vminvq_u16(vceqq_u16(left, right)) != 0
}
