//! Stands in for the vector loops on other targets, where every pixel is left to the plain ones.

use crate::format::{Color, Format, Pixel, Word};
use crate::image::block::Block;
use crate::image::piece::Shading;

pub(crate) const IS_PRESENT: bool = false;

pub(crate) type Chunk = u32;

#[inline(always)]
pub(crate) fn lay_block<F: Format, const MIRRORED: bool>(
    _row: (&mut [Pixel<F>], usize),
    _block: (&Block<'_, F>, bool),
    _first: (usize, usize),
    _shading: Option<Shading<F::Color>>,
) -> usize {
    0
}

#[inline(always)]
pub(crate) fn lay_color<C: Color>(_row: (&mut [C::Pixel], usize), _pixel: (C::Pixel, u8)) -> usize {
    0
}

#[inline(always)]
pub(crate) fn copy<W: Word, const SCALE: usize, const MIRRORED: bool>(
    _row: &mut [W],
    _source: &[W],
    _key: Option<W>,
) -> bool {
    false
}

#[inline(always)]
pub(crate) fn fill<W: Word>(_row: &mut [W], _color: W) -> bool {
    false
}

#[inline(always)]
pub(crate) fn pair_up<W: Word, const SWAPPED: bool>(_pairs: &mut [[W; 2]; 256], _words: &[W; 16]) {}
