//! Blends 32-bit pixels, four at a time. Each has a pair of lanes, and its alpha in the top byte.

use super::lanes::Lanes;
use crate::format::Color;
use crate::format::word::Word;

/// Blends the start of a row, and returns how many pixels that was. It stops at the first block
/// that [`mix`] can't do. Out of line, it leaves the registers to the loop over the spans.
#[inline(never)]
pub(in crate::canvas::kernels) fn blend_bytes<C: Color>(
    row: &mut [C::Pixel],
    source: &[C::Pixel],
) -> usize {
    let mut done = 0;
    let (blocks, rest) = row.as_chunks_mut::<4>();
    let (source_blocks, source_rest) = source.as_chunks::<4>();
    for (to, from) in blocks.iter_mut().zip(source_blocks) {
        let over = load(*from);
        // Most of a sprite is invisible or opaque.
        if !over.has_top_bytes(0) {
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

#[inline(always)]
fn load<W: Word>([a, b, c, d]: [W; 4]) -> Lanes {
    Lanes::from_pairs([a.into(), b.into(), c.into(), d.into()])
}

#[inline(always)]
fn store<W: Word>(pixels: Lanes) -> [W; 4] {
    let [a, b, c, d] = pixels.to_pairs();
    [W::truncate(a), W::truncate(b), W::truncate(c), W::truncate(d)]
}

/// It is `None` over a canvas that is not opaque, which needs division.
#[inline(always)]
fn mix<C: Color>(under: Lanes, over: Lanes) -> Option<Lanes> {
    let color_bytes = Lanes::from_pairs([0x00FF_FFFF; 4]);
    if over.has_top_bytes(u8::MAX) {
        return Some(if C::KEEPS_ALPHA { over } else { over & color_bytes });
    }
    if C::KEEPS_ALPHA && !under.has_top_bytes(u8::MAX) {
        return None;
    }
    // The even bytes are mixed apart from the odd ones, so that each product has a lane to itself.
    let low_bytes = Lanes::splat(0xFF);
    let alpha = (over >> 8).spread_second();
    let remainder = Lanes::splat(255) - alpha;
    let even = ((over & low_bytes) * alpha + (under & low_bytes) * remainder).div_255();
    let odd = ((over >> 8) * alpha + (under >> 8) * remainder).div_255();
    let mixed = even | odd << 8;
    Some(if C::KEEPS_ALPHA {
        mixed | Lanes::from_pairs([0xFF00_0000; 4])
    } else {
        // The unused byte is cleared, except where nothing is drawn.
        mixed & (color_bytes | alpha.where_zero())
    })
}
