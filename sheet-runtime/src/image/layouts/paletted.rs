//! The layout of a sprite's own few colours, and a short index for each pixel.
//!
//! | Bytes | Holds |
//! |---|---|
//! | some | the colours: see [`own_colors`](super::own_colors) |
//! | the rest | an index for each pixel, high bits first, with no padding between rows |
//! | 1 | the number of colours |
//! | 1 | the bits in an index: 1, 2, 4 or 8 |
//!
//! An index past the last colour is transparent.

use super::own_colors::OwnColors;
use crate::encoding::Alpha;
use crate::format::index::widen;
use crate::format::{Format, Pixel, plane};
use crate::image::piece::Piece;
use crate::image::value::Image;
use crate::image::window::Area;

#[derive(Clone, Copy)]
pub(super) struct Paletted<'a, F: Format, A> {
    area: Area,
    colors: OwnColors<'a, F, A>,
    indices: &'a [u8],
    index_bits: u8,
}

#[inline(always)]
pub(super) fn piece<'a, F: Format, E, A: Alpha>(
    image: &Image<'a, F, E, A>,
) -> Option<Paletted<'a, F, A>> {
    let (body, &[color_count, index_bits @ (1 | 2 | 4 | 8)]) = image.data.split_last_chunk()?
    else {
        return None;
    };
    let (colors, indices) = OwnColors::split_from(image, body, color_count.into())?;
    Some(Paletted { area: image.shape.area(), colors, indices, index_bits })
}

impl<F: Format, A: Alpha> Piece<F> for Paletted<'_, F, A> {
    const IS_RUN: bool = false;

    #[inline(always)]
    fn area(&self) -> Area {
        self.area
    }

    #[inline(always)]
    fn pixel(&self, x: usize, y: usize) -> (Pixel<F>, u8) {
        let place = widen(y) * widen(self.area.width) + widen(x);
        let index = plane::field(self.indices, place, self.index_bits.into());
        self.colors.get(index.into()).unwrap_or_default()
    }
}
