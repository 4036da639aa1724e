//! The loops of [`rows`], for a source that is read from its end.

use super::blocks;
use super::rows::{self, HAS_VECTORS};
use crate::pixels::format::Color;
use crate::pixels::plane::composite;
use crate::pixels::word::Word;

/// How many pixels are turned round at a time, to be blended.
const BATCH: usize = 16;

#[inline(always)]
fn update<W: Word>(row: &mut [W], source: &[W], change: impl Fn(W, W) -> W + Copy) {
    if HAS_VECTORS {
        blocks::update::<W, 1, true>(row, source, change);
        return;
    }
    for (to, &from) in row.iter_mut().zip(source.iter().rev()) {
        *to = change(*to, from);
    }
}

#[inline(always)]
pub(super) fn copy<W: Word>(row: &mut [W], source: &[W]) {
    update(row, source, |_, from| from);
}

/// Copies the pixels that are not `key`.
#[inline(always)]
pub(super) fn keyed<W: Word>(row: &mut [W], source: &[W], key: W) {
    update(row, source, |under, from| if from == key { under } else { from });
}

/// Lays pixels that each hold their alpha over a row.
#[inline(always)]
pub(super) fn blend<C: Color>(row: &mut [C::Pixel], source: &[C::Pixel]) {
    if !HAS_VECTORS {
        for (to, &from) in row.iter_mut().zip(source.iter().rev()) {
            *to = composite::<C>(*to, C::split_alpha(from));
        }
        return;
    }
    let mut batch = [C::Pixel::default(); BATCH];
    for (to, from) in row.chunks_mut(BATCH).zip(source.rchunks(BATCH)) {
        let Some(turned) = batch.get_mut(..from.len()) else { return };
        copy(turned, from);
        rows::blend::<C>(to, turned);
    }
}
