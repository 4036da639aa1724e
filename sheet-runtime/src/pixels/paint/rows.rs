//! The innermost loops. Each takes two rows of one length.

use crate::pixels::format::{Color, Word};
use crate::pixels::plane::composite;

/// Whether fixed-size blocks of pixels become vector instructions.
const HAS_VECTORS: bool =
    cfg!(any(target_feature = "sse2", target_feature = "neon", target_feature = "simd128"));

#[inline(always)]
pub(in crate::pixels) fn copy<W: Word>(row: &mut [W], source: &[W]) {
    if row.len() == source.len() {
        row.copy_from_slice(source);
    }
}

#[inline(always)]
pub(super) fn fill<W: Word>(row: &mut [W], color: W) {
    row.fill(color)
}

#[inline(always)]
pub(super) fn keyed<W: Word>(row: &mut [W], source: &[W], key: W) {
    let _ = HAS_VECTORS;
    for (to, &from) in row.iter_mut().zip(source) {
        *to = if from == key { *to } else { from };
    }
}

#[inline(always)]
pub(super) fn blend<C: Color>(row: &mut [C::Pixel], source: &[C::Pixel]) {
    for (to, &from) in row.iter_mut().zip(source) {
        *to = composite::<C>(*to, C::split_alpha(from));
    }
}
