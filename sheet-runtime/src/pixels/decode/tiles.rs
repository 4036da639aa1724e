//! The layout of the Game Boy Advance's tiles.
//!
//! The image is padded to whole tiles of 8 x 8, which come left to right and then top to bottom.
//! A tile is 8 rows of 8 indices. Of two that share a byte, the left one is the low nibble. Index 0
//! is transparent, and the others count from the start of a bank, whose number is the image's `key`.

use super::texels::Texels;
use crate::pixels::encoding::{Alpha, Encoding};
use crate::pixels::format::Format;
use crate::pixels::image::Image;
use crate::pixels::index::widen;
use crate::pixels::plane;
use crate::pixels::run::Run;
use crate::pixels::sink::{Sink, alpha_of};

const SIDE: usize = 8;
const BANK_LEN: u8 = 16;

#[inline(always)]
pub(super) fn decode<F: Format, E: Encoding, A: Alpha>(
    image: &Image<'_, F, E, A>,
    sink: &mut impl Sink<F::Color>,
) {
    if !E::HAS_TILES {
        return;
    }
    let texels = Texels::of(image);
    let width = usize::from(image.shape.width);
    let tiles_across = widen(width.div_ceil(SIDE));
    let bank_start = (image.key as u8).wrapping_mul(BANK_LEN);
    for y in sink.rows() {
        let first_tile = widen(y / SIDE) * tiles_across;
        sink.soft(Run { x: 0, y, len: width }, |x| {
            let tile = first_tile + widen(x / SIDE);
            // `field` reads the high nibble first, so each pixel changes places with its neighbour.
            let column = if F::BITS == 4 { (x % SIDE) ^ 1 } else { x % SIDE };
            let place = tile * widen(SIDE * SIDE) + widen(y % SIDE * SIDE + column);
            let index = plane::field(texels.bytes, place, F::BITS);
            (texels.color_of(bank_start | index), alpha_of(index != 0))
        });
    }
}
