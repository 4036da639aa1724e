//! Copying rows of whole words.

use super::place::Rows;
use super::{HAS_VECTORS, blocks};
use crate::format::Word;
use crate::support::checked::{range, range_mut};

/// From this many bytes, `memcpy`'s wider vectors repay its call.
const LONG_ROW: usize = 256;

/// The loops that copy rows. It is a constant wherever it is used, so only that one is linked.
#[derive(Clone, Copy)]
pub(crate) enum Copier {
    /// One that is out of line, so that it has all of a Cortex-M0's few registers.
    Shared,
    /// The same within the caller's loop over runs.
    InLine,
}

impl Copier {
    #[inline(always)]
    pub(crate) fn copy<W: Word, const MIRRORED: bool>(
        self,
        rows: &Rows,
        buffer: &mut [W],
        pixels: &[W],
    ) {
        match self {
            Self::InLine => each_row::<W, MIRRORED, true>(rows, buffer, pixels),
            Self::Shared => shared::<W, MIRRORED>(rows, buffer, pixels),
        }
    }
}

#[inline(never)]
fn shared<W: Word, const MIRRORED: bool>(rows: &Rows, buffer: &mut [W], pixels: &[W]) {
    each_row::<W, MIRRORED, false>(rows, buffer, pixels);
}

#[inline(always)]
fn each_row<W: Word, const MIRRORED: bool, const BY_16: bool>(
    rows: &Rows,
    buffer: &mut [W],
    pixels: &[W],
) {
    rows.each(
        buffer,
        pixels,
        #[inline(always)]
        |to, from| {
            if HAS_VECTORS || MIRRORED {
                row::<W, MIRRORED>(to, from)
            } else {
                unrolled::<W, BY_16>(to, from)
            }
        },
    );
}

/// Copies the pixels that are not `key`. It is out of line for the sake of registers too.
#[inline(never)]
pub(crate) fn keyed_rows<W: Word, const MIRRORED: bool>(
    rows: &Rows,
    buffer: &mut [W],
    pixels: &[W],
    key: W,
) {
    rows.each(
        buffer,
        pixels,
        #[inline(always)]
        |row, source| {
            if MIRRORED || (HAS_VECTORS && matches!(size_of::<W>(), 2 | 4)) {
                blocks::copy::<W, 1, MIRRORED>(row, source, Some(key));
            } else if HAS_VECTORS {
                for (to, &from) in row.iter_mut().zip(source) {
                    // Writing every pixel needs no branch.
                    *to = if from == key { *to } else { from };
                }
            } else {
                keyed_unrolled(row, source, key);
            }
        },
    );
}

/// Copies `source` to a row of the same length.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(crate) fn row<W: Word, const MIRRORED: bool>(row: &mut [W], source: &[W]) {
    let len = row.len();
    if len != source.len() {
        return;
    }
    if MIRRORED || len < 4 {
        blocks::copy::<W, 1, MIRRORED>(row, source, None);
    } else if len < 8 {
        ends::<W, 4>(row, source);
    } else if len <= 16 {
        ends::<W, 8>(row, source);
    } else if len <= 32 {
        ends::<W, 16>(row, source);
    } else if len <= 48 {
        // At `opt-level = "s"`, a block of over 64 bytes would be a call to `memcpy`.
        ends::<W, 16>(row, source);
        ends::<W, 16>(range_mut(row, 16, 16), range(source, 16, 16));
    } else if len <= 64 && size_of::<W>() * 64 < LONG_ROW {
        ends::<W, 32>(row, source);
    } else {
        row.copy_from_slice(source);
    }
}

/// Copies `source` to the pixels that are `step` apart from `index`. The step may wrap.
#[inline(always)]
pub(crate) fn column<W: Word>(buffer: &mut [W], mut index: usize, step: usize, source: &[W]) {
    for &pixel in source {
        let Some(to) = buffer.get_mut(index) else { return };
        *to = pixel;
        index = index.wrapping_add(step);
    }
}

/// Copies a row of `N` to `2 * N` pixels, as its first `N` and its last `N`.
#[inline(always)]
fn ends<W: Word, const N: usize>(row: &mut [W], source: &[W]) {
    if let (Some(to), Some(from)) = (row.first_chunk_mut::<N>(), source.first_chunk()) {
        *to = *from;
    }
    if let (Some(to), Some(from)) = (row.last_chunk_mut::<N>(), source.last_chunk()) {
        *to = *from;
    }
}

/// `BY_16` takes more code, and spares most spans the cost of starting and ending a loop.
#[inline(always)]
fn unrolled<W: Word, const BY_16: bool>(mut row: &mut [W], mut source: &[W]) {
    // Copies one pixel for each pair of names, and steps past them. A copy of a whole array would
    // become a call to `memcpy`.
    macro_rules! copy_pixels {
        ($($to:ident = $from:ident),*) => {
            let ([$($to,)* to_rest @ ..], [$($from,)* from_rest @ ..]) = (row, source) else { return };
            $(*$to = $from.by_value();)*
            row = to_rest;
            source = from_rest;
        };
    }
    while row.len() >= if BY_16 { 16 } else { 8 } {
        copy_pixels!(t0 = f0, t1 = f1, t2 = f2, t3 = f3, t4 = f4, t5 = f5, t6 = f6, t7 = f7);
        if BY_16 {
            copy_pixels!(t0 = f0, t1 = f1, t2 = f2, t3 = f3, t4 = f4, t5 = f5, t6 = f6, t7 = f7);
            // This keeps `opt-level = 3` from unrolling the loop again.
            core::hint::black_box(());
        }
    }
    if row.len() >= 8 {
        copy_pixels!(t0 = f0, t1 = f1, t2 = f2, t3 = f3, t4 = f4, t5 = f5, t6 = f6, t7 = f7);
    }
    if row.len() >= 4 {
        copy_pixels!(t0 = f0, t1 = f1, t2 = f2, t3 = f3);
    }
    if row.len() >= 2 {
        copy_pixels!(t0 = f0, t1 = f1);
    }
    if let ([to, ..], [from, ..]) = (row, source) {
        *to = from.by_value();
    }
}

#[inline(always)]
fn keyed_unrolled<W: Word>(mut row: &mut [W], mut source: &[W], key: W) {
    let copy = |to: &mut W, from: W| {
        if from != key {
            *to = from.by_value();
        }
    };
    while row.len() >= 4 {
        let ([t0, t1, t2, t3, to_rest @ ..], [f0, f1, f2, f3, from_rest @ ..]) = (row, source)
        else {
            return;
        };
        copy(t0, *f0);
        copy(t1, *f1);
        copy(t2, *f2);
        copy(t3, *f3);
        row = to_rest;
        source = from_rest;
    }
    for (to, &from) in row.iter_mut().zip(source) {
        copy(to, from);
    }
}
