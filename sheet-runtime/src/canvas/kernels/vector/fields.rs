//! Blends 16-bit pixels, eight at a time. Their alphas are stored apart from them.

use super::lanes::Lanes;
use crate::format::Color;
use crate::format::word::Word;

/// Is added to each difference of two fields, so that none is negative.
const BIAS: u16 = 64;

/// Blends the first `len` pixels of a block, and returns whether it did. `len` is from 1 to 8.
///
/// The others are given no alpha, so each slice must have room for the whole block. With `MIRRORED`,
/// they go from the end of `row` backwards.
#[inline(always)]
pub(in crate::canvas::kernels) fn blend_fields<C: Color, const MIRRORED: bool>(
    row: &mut [C::Pixel],
    source: &[C::Pixel],
    alphas: &[u8],
    len: usize,
) -> bool {
    let in_run = u64::MAX >> (64usize.wrapping_sub(len.wrapping_mul(8)) % 64);
    let to = if MIRRORED { row.last_chunk_mut() } else { row.first_chunk_mut() };
    let Some(to) = to else { return false };
    let Some(from) = source.first_chunk() else { return false };
    let Some(alphas) = alphas.first_chunk() else { return false };

    let under = load::<C>(to);
    let mut over = load::<C>(from);
    let mut alphas = u64::from_le_bytes(*alphas) & in_run;
    if MIRRORED {
        let mut lanes = over.to_array();
        lanes.reverse();
        over = Lanes::new(lanes);
        alphas = alphas.swap_bytes();
    }
    let alpha = Lanes::from_bytes(alphas);
    let green_bits = C::green_bits();
    let mut mixed = mix_field(under, over, alpha, 0, 5)
        | mix_field(under, over, alpha, 5, green_bits)
        | mix_field(under, over, alpha, 5 + green_bits, 5);
    if green_bits == 5 {
        // The unused bit is kept where nothing is drawn.
        mixed = mixed | (under & Lanes::splat(0x8000) & alpha.where_zero());
    }
    for (pixel, lane) in to.iter_mut().zip(in_order::<C>(mixed).to_array()) {
        *pixel = Word::truncate(lane.into());
    }
    true
}

/// Moves a field by its share of the difference, which takes one product and not two.
#[inline(always)]
fn mix_field(under: Lanes, over: Lanes, alpha: Lanes, shift: u8, bits: u8) -> Lanes {
    let ones = Lanes::splat((1 << bits) - 1);
    let under = (under >> shift) & ones;
    let over = (over >> shift) & ones;
    let biased_step = ((over - under) * alpha + Lanes::splat(BIAS * 255)).div_255();
    (under + biased_step - Lanes::splat(BIAS)) << shift
}

#[inline(always)]
fn load<C: Color>(pixels: &[C::Pixel; 8]) -> Lanes {
    let mut lanes = [0; 8];
    for (lane, &pixel) in lanes.iter_mut().zip(pixels) {
        *lane = pixel.into() as u16;
    }
    in_order::<C>(Lanes::new(lanes))
}

/// Converts between the format's order of bytes and the target's, which is little-endian.
#[inline(always)]
fn in_order<C: Color>(pixels: Lanes) -> Lanes {
    if C::is_high_byte_first() { pixels << 8 | pixels >> 8 } else { pixels }
}
