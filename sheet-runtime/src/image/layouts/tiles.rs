//! The layout of the Game Boy Advance's tiles.
//!
//! The image is padded to whole tiles of 8 x 8, which come left to right and then top to bottom.
//! A tile is 8 rows of 8 indices. Of two that share a byte, the left one is the low nibble. Index 0
//! is transparent, and the others count from the start of a bank, whose number is the image's `key`.

use crate::format::index::widen;
use crate::format::{Format, Pixel};
use crate::image::block::alpha_of;
use crate::image::piece::Piece;
use crate::image::texels::Texels;
use crate::image::value::Image;
use crate::image::window::Area;

const SIDE: usize = 8;
const BANK_LEN: u8 = 16;

#[derive(Clone, Copy)]
pub(super) struct Tiles<'a, F: Format> {
    area: Area,
    texels: Texels<'a, F>,
    bank_start: u8,
}

#[inline(always)]
pub(super) fn piece<'a, F: Format, E, A>(image: &Image<'a, F, E, A>) -> Tiles<'a, F> {
    let bank_start = (image.key as u8).wrapping_mul(BANK_LEN);
    Tiles { area: image.shape.area(), texels: Texels::of(image), bank_start }
}

impl<F: Format> Piece<F> for Tiles<'_, F> {
    const IS_RUN: bool = false;

    #[inline(always)]
    fn area(&self) -> Area {
        self.area
    }

    #[inline(always)]
    fn pixel(&self, x: usize, y: usize) -> (Pixel<F>, u8) {
        let tile = widen(y / SIDE) * widen(self.area.width.div_ceil(SIDE)) + widen(x / SIDE);
        // A field is read from the high nibble first, so each pixel changes places with its neighbour.
        let column = if F::BITS == 4 { (x % SIDE) ^ 1 } else { x % SIDE };
        let index = self.texels.value(tile * widen(SIDE * SIDE) + widen(y % SIDE * SIDE + column));
        (self.texels.color_of(u32::from(self.bank_start) | index), alpha_of(index != 0))
    }
}
