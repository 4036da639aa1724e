//! The operations of `Lanes`, in x86-64's SSE2.

use core::arch::x86_64::*;
pub(super) use core::arch::x86_64::{
    __m128i as Vector, _mm_add_epi16 as add, _mm_and_si128 as bitand, _mm_mullo_epi16 as mul,
    _mm_or_si128 as bitor, _mm_sub_epi16 as sub,
};

#[inline]
#[target_feature(enable = "sse2")]
pub(super) fn shl(lanes: Vector, bits: u8) -> Vector {
    _mm_sll_epi16(lanes, _mm_cvtsi32_si128(bits.into()))
}

#[inline]
#[target_feature(enable = "sse2")]
pub(super) fn shr(lanes: Vector, bits: u8) -> Vector {
    _mm_srl_epi16(lanes, _mm_cvtsi32_si128(bits.into()))
}

#[inline]
#[target_feature(enable = "sse2")]
pub(super) fn from_bytes(bytes: u64) -> Vector {
    _mm_unpacklo_epi8(_mm_cvtsi64_si128(bytes as i64), _mm_setzero_si128())
}

#[inline]
#[target_feature(enable = "sse2")]
pub(super) fn spread_second(lanes: Vector) -> Vector {
    const ORDER: i32 = 0b11_11_01_01;
    _mm_shufflehi_epi16::<ORDER>(_mm_shufflelo_epi16::<ORDER>(lanes))
}

#[inline]
#[target_feature(enable = "sse2")]
pub(super) fn div_255(lanes: Vector) -> Vector {
    _mm_mulhi_epu16(add(lanes, _mm_set1_epi16(128)), _mm_set1_epi16(257))
}

#[inline]
#[target_feature(enable = "sse2")]
pub(super) fn where_zero(lanes: Vector) -> Vector {
    _mm_cmpeq_epi16(lanes, _mm_setzero_si128())
}

#[inline]
#[target_feature(enable = "sse2")]
pub(super) fn has_top_bytes(lanes: Vector, byte: u8) -> bool {
    const EVERY_FOURTH_BYTE: i32 = 0x8888;
    let equal_bytes = _mm_movemask_epi8(_mm_cmpeq_epi8(lanes, _mm_set1_epi8(byte as i8)));
    equal_bytes & EVERY_FOURTH_BYTE == EVERY_FOURTH_BYTE
}
