//! Blending with SSE2, four pixels at a time. The compiler doesn't find this from the plain loop.

#![expect(unsafe_code, reason = "`docs/performance.md` has the benchmark that shows the need")]

use core::arch::x86_64::*;

use crate::pixels::format::Color;
use crate::pixels::word::Word;

/// Blends the start of a row of 32-bit pixels, and returns what is left of it and of `source`.
#[inline(always)]
pub(super) fn blend<'a, 'b, C: Color>(
    row: &'a mut [C::Pixel],
    source: &'b [C::Pixel],
) -> (&'a mut [C::Pixel], &'b [C::Pixel]) {
    // SAFETY: this module is compiled only for targets that have SSE2.
    let done = unsafe { blend_blocks::<C>(row, source) };
    (row.get_mut(done..).unwrap_or_default(), source.get(done..).unwrap_or_default())
}

/// Returns how many pixels it blended. It stops at the first block that [`mix`] can't do.
#[inline]
#[target_feature(enable = "sse2")]
fn blend_blocks<C: Color>(row: &mut [C::Pixel], source: &[C::Pixel]) -> usize {
    let mut done = 0;
    let (blocks, rest) = row.as_chunks_mut::<4>();
    let (source_blocks, source_rest) = source.as_chunks::<4>();
    for (to, from) in blocks.iter_mut().zip(source_blocks) {
        let over = load(*from);
        // Most of a sprite is invisible or opaque.
        if !has_alpha(over, 0) {
            let Some(mixed) = mix::<C>(load(*to), over) else { return done };
            *to = store(mixed);
        }
        done += 4;
    }
    // Up to three pixels are left, which is all that a smooth edge has. Their first, middle and
    // last cover each of those lengths, and make one more block.
    let middle = rest.len() / 2;
    let last = rest.len().wrapping_sub(1);
    let gather = |pixels: &[C::Pixel]| {
        Some(load([*pixels.first()?, *pixels.get(middle)?, *pixels.get(last)?, *pixels.get(last)?]))
    };
    if let (Some(under), Some(over)) = (gather(rest), gather(source_rest))
        && let Some(mixed) = mix::<C>(under, over)
    {
        for (at, pixel) in [0, middle, last].into_iter().zip(store(mixed)) {
            if let Some(to) = rest.get_mut(at) {
                *to = pixel;
            }
        }
        done += rest.len();
    }
    done
}

#[inline]
#[target_feature(enable = "sse2")]
fn load<W: Word>([a, b, c, d]: [W; 4]) -> __m128i {
    _mm_setr_epi32(a.into() as i32, b.into() as i32, c.into() as i32, d.into() as i32)
}

#[inline(always)]
fn store<W: Word>(pixels: __m128i) -> [W; 4] {
    // SAFETY: the two types have one size, and any bits are valid for both.
    let [a, b, c, d] = unsafe { core::mem::transmute::<__m128i, [u32; 4]>(pixels) };
    [W::truncate(a), W::truncate(b), W::truncate(c), W::truncate(d)]
}

/// Whether all four pixels have this alpha.
#[inline]
#[target_feature(enable = "sse2")]
fn has_alpha(pixels: __m128i, alpha: u8) -> bool {
    const EVERY_FOURTH_BYTE: i32 = 0x8888;
    let equal_bytes = _mm_movemask_epi8(_mm_cmpeq_epi8(pixels, _mm_set1_epi8(alpha as i8)));
    equal_bytes & EVERY_FOURTH_BYTE == EVERY_FOURTH_BYTE
}

/// Rounds as `Color::over` does. It is `None` over a canvas that is not opaque, which needs division.
#[inline]
#[target_feature(enable = "sse2")]
fn mix<C: Color>(under: __m128i, over: __m128i) -> Option<__m128i> {
    let low_bytes = _mm_set1_epi16(0xFF);
    let top_byte = _mm_set1_epi32(0xFF << 24);
    if has_alpha(over, u8::MAX) {
        return Some(if C::KEEPS_ALPHA { over } else { _mm_andnot_si128(top_byte, over) });
    }
    if C::KEEPS_ALPHA && !has_alpha(under, u8::MAX) {
        return None;
    }
    // The even bytes are mixed apart from the odd ones, so that each product has 16 bits to itself.
    let alpha = _mm_srli_epi32::<24>(over);
    let share = _mm_or_si128(alpha, _mm_slli_epi32::<16>(alpha));
    let channels = |under, over| {
        let sum = _mm_add_epi16(
            _mm_mullo_epi16(over, share),
            _mm_mullo_epi16(under, _mm_xor_si128(share, low_bytes)),
        );
        // This is `sum / 255`, to the nearest.
        _mm_mulhi_epu16(_mm_add_epi16(sum, _mm_set1_epi16(128)), _mm_set1_epi16(257))
    };
    let even = channels(_mm_and_si128(under, low_bytes), _mm_and_si128(over, low_bytes));
    let odd = channels(_mm_srli_epi16::<8>(under), _mm_srli_epi16::<8>(over));
    let mixed = _mm_or_si128(even, _mm_slli_epi16::<8>(odd));
    Some(if C::KEEPS_ALPHA {
        _mm_or_si128(mixed, top_byte)
    } else {
        // The unused byte is cleared, except where nothing is drawn.
        _mm_andnot_si128(
            _mm_and_si128(_mm_cmpgt_epi32(alpha, _mm_setzero_si128()), top_byte),
            mixed,
        )
    })
}
