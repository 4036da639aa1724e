//! The arithmetic of blending, which rounds exactly as `Color::over` does.

use super::lanes::Lanes;
use crate::format::Color;

/// Is added to each difference of two fields, so that none is negative.
const BIAS: u16 = 64;
pub(super) const ALPHA_BYTE: u32 = 0xFF00_0000;

/// A vector of pixels of 16 or 32 bits.
#[derive(Clone, Copy)]
pub(super) struct Pixels {
    pub(super) colors: Lanes,
    /// From 0 to 255. A pixel of 32 bits has its alpha in both of its lanes.
    pub(super) alphas: Lanes,
    /// The stored pixels, if those hold these alphas in their top bytes. They are quicker to ask.
    pub(super) holders: Option<Lanes>,
}

impl Pixels {
    #[inline(always)]
    pub(super) fn new(colors: Lanes, alphas: Lanes) -> Self {
        Self { colors, alphas, holders: None }
    }

    #[inline(always)]
    pub(super) fn all_have(self, alpha: u8) -> bool {
        let Some(holders) = self.holders else {
            return self.alphas.equals(Lanes::splat(alpha.into()));
        };
        (holders & Lanes::splat_pairs(ALPHA_BYTE))
            .equals(Lanes::splat_pairs(u32::from(alpha) << 24))
    }
}

/// Lays pixels with any alphas. It is `None` over a canvas that is not opaque, which needs division.
#[inline(always)]
pub(super) fn composite<C: Color>(under: Lanes, over: Pixels) -> Option<Lanes> {
    let alpha_bytes = Lanes::splat_pairs(ALPHA_BYTE);
    if C::KEEPS_ALPHA && !(under & alpha_bytes).equals(alpha_bytes) {
        return None;
    }
    if C::BITS == 16 && C::green_bits() == 6 {
        return Some(mix_fields::<C>(under, over));
    }
    if C::KEEPS_ALPHA {
        return Some(mix_bytes(under, over));
    }
    // Bits that a format has no use for are cleared where two colours are mixed, and only there.
    let (mixed, unused) = match C::BITS {
        16 => (mix_fields::<C>(under, over), Lanes::splat(0x8000)),
        _ => (mix_bytes(under, over), alpha_bytes),
    };
    let unmixed = (under & over.alphas.where_equal(Lanes::splat(0)))
        | (over.colors & over.alphas.where_equal(Lanes::splat(255)));
    Some(unused.select(unmixed, mixed))
}

#[inline(always)]
fn mix_bytes(under: Lanes, Pixels { colors: over, alphas, .. }: Pixels) -> Lanes {
    // The even bytes are mixed apart from the odd ones, so that each product has a lane to itself.
    let low_bytes = Lanes::splat(0xFF);
    let remainders = alphas ^ low_bytes;
    let even = ((over & low_bytes) * alphas + (under & low_bytes) * remainders).div_255();
    let odd = ((over >> 8) * alphas + (under >> 8) * remainders).div_255();
    even | odd << 8
}

#[inline(always)]
fn mix_fields<C: Color>(under: Lanes, Pixels { colors, alphas, .. }: Pixels) -> Lanes {
    let (under, over) = (low_byte_first::<C>(under), low_byte_first::<C>(colors));
    let (green_bits, last_shift) = (C::green_bits(), 5 + C::green_bits());
    let biased = biased_field(under, over, alphas, (0, 5))
        + biased_field(under, over, alphas, (5, green_bits))
        + biased_field(under, over, alphas, (last_shift, 5));
    let biases = BIAS.wrapping_mul(1 + (1 << 5) + (1 << last_shift));
    low_byte_first::<C>(biased - Lanes::splat(biases))
}

/// Moves a field by its share of the difference, which takes one product and not two, and by [`BIAS`].
#[inline(always)]
fn biased_field(under: Lanes, over: Lanes, alphas: Lanes, (shift, bits): (u8, u8)) -> Lanes {
    let ones = Lanes::splat((1 << bits) - 1);
    let (under, over) = ((under >> shift) & ones, (over >> shift) & ones);
    let biased_step = ((over - under) * alphas + Lanes::splat(BIAS * 255)).div_255();
    // A shift of the quotient alone would be merged with its division, in lanes of 32 bits.
    (under + biased_step) << shift
}

/// Converts between the format's order of bytes and the target's.
#[inline(always)]
fn low_byte_first<C: Color>(pixels: Lanes) -> Lanes {
    if C::is_high_byte_first() { pixels << 8 | pixels >> 8 } else { pixels }
}
