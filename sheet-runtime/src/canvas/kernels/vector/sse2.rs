//! The operations of `Lanes`, in x86-64's SSE2.

use core::arch::x86_64::*;
pub(super) use core::arch::x86_64::{
    __m128i as Vector, _mm_add_epi16 as add, _mm_and_si128 as bitand, _mm_mullo_epi16 as mul,
    _mm_or_si128 as bitor, _mm_sub_epi16 as sub, _mm_xor_si128 as bitxor,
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
pub(super) fn widened(bytes: u64) -> Vector {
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
pub(super) fn splat(lane: u16) -> Vector {
    _mm_set1_epi16(lane as i16)
}

#[inline]
#[target_feature(enable = "sse2")]
pub(super) fn splat_pairs(pair: u32) -> Vector {
    _mm_set1_epi32(pair as i32)
}

#[inline]
#[target_feature(enable = "sse2")]
pub(super) fn doubled(lanes: Vector) -> (Vector, Vector) {
    (_mm_unpacklo_epi16(lanes, lanes), _mm_unpackhi_epi16(lanes, lanes))
}

#[inline]
#[target_feature(enable = "sse2")]
pub(super) fn doubled_pairs(lanes: Vector) -> (Vector, Vector) {
    (_mm_unpacklo_epi32(lanes, lanes), _mm_unpackhi_epi32(lanes, lanes))
}

#[inline]
#[target_feature(enable = "sse2")]
pub(super) fn reversed_pairs(lanes: Vector) -> Vector {
    _mm_shuffle_epi32::<0b00_01_10_11>(lanes)
}

#[inline]
#[target_feature(enable = "sse2")]
pub(super) fn swapped_in_pairs(lanes: Vector) -> Vector {
    const ORDER: i32 = 0b10_11_00_01;
    _mm_shufflehi_epi16::<ORDER>(_mm_shufflelo_epi16::<ORDER>(lanes))
}

#[inline]
#[target_feature(enable = "sse2")]
pub(super) fn where_equal(left: Vector, right: Vector) -> Vector {
    _mm_cmpeq_epi16(left, right)
}

#[inline]
#[target_feature(enable = "sse2")]
pub(super) fn where_equal_pairs(left: Vector, right: Vector) -> Vector {
    _mm_cmpeq_epi32(left, right)
}

#[inline]
#[target_feature(enable = "sse2")]
pub(super) fn equals(left: Vector, right: Vector) -> bool {
    _mm_movemask_epi8(_mm_cmpeq_epi8(left, right)) == 0xFFFF
}
