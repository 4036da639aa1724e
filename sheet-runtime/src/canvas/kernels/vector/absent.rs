//! Stands in for the vector loops on other targets, where every pixel is left to the plain ones.

use crate::format::Color;

#[inline(always)]
pub(super) fn blend_bytes<C: Color>(_row: &mut [C::Pixel], _source: &[C::Pixel]) -> usize {
    0
}

#[inline(always)]
pub(super) fn blend_fields<C: Color, const MIRRORED: bool>(
    _row: &mut [C::Pixel],
    _source: &[C::Pixel],
    _alphas: &[u8],
    _len: usize,
) -> bool {
    false
}
