//! The operations of `Lanes`, in AArch64's NEON.

use core::arch::aarch64::*;
pub(super) use core::arch::aarch64::{
    uint16x8_t as Vector, vaddq_u16 as add, vandq_u16 as bitand, vmulq_u16 as mul,
    vorrq_u16 as bitor, vsubq_u16 as sub,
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
pub(super) fn from_bytes(bytes: u64) -> Vector {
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
pub(super) fn where_zero(lanes: Vector) -> Vector {
    vceqzq_u16(lanes)
}

#[inline]
#[target_feature(enable = "neon")]
pub(super) fn has_top_bytes(lanes: Vector, byte: u8) -> bool {
    let top_bytes = vmovn_u32(vshrq_n_u32::<24>(vreinterpretq_u32_u16(lanes)));
    vget_lane_u64::<0>(vreinterpret_u64_u16(top_bytes)) == u64::from(byte) * 0x0001_0001_0001_0001
}
