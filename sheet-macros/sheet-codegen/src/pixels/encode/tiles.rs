//! Tiles of 8 x 8, as the Game Boy Advance takes them.

use super::blob::{Blob, Encoded, Layout};

const SIDE: usize = 8;

/// Arranges rows of `width` indices, which count from the start of `bank`.
pub fn encode(indices: &[u8], width: usize, bits: usize, bank: u8) -> Encoded {
    let height = indices.len().checked_div(width).unwrap_or(0);
    let tiles_across = width.div_ceil(SIDE);
    let texels = tiles_across * height.div_ceil(SIDE) * SIDE * SIDE;
    let mut bytes = vec![0; texels * bits / 8];
    let slots = bytes.as_mut_slice();
    let mut at = 0;
    while at < indices.len() {
        let (x, y) = (at % width, at / width);
        let tile = y / SIDE * tiles_across + x / SIDE;
        let first_bit = (tile * SIDE * SIDE + y % SIDE * SIDE + x % SIDE) * bits;
        slots[first_bit / 8] |= indices[at] << (first_bit % 8);
        at += 1;
    }
    Encoded { layout: Layout::Tiles { bank }, blob: Blob { bytes, texels } }
}
