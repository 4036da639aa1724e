//! Looking up indices of four bits two at a time, in a table that has the pixels of every byte.

use crate::format::Word;
use crate::support::checked::at;

/// The two pixels of each byte, in their order on the screen.
pub(crate) type Pairs<W> = [[W; 2]; 256];

/// Paints `row` from the index at `first` of `bytes`. Out of line, it leaves the registers to the
/// loop over the spans.
#[inline(never)]
pub(crate) fn row<W: Word, const MIRRORED: bool>(
    row: &mut [W],
    bytes: &[u8],
    first: usize,
    pairs: &Pairs<W>,
) {
    // Either end may be half of a byte. To paint both alone, whether they are or not, needs no branch.
    let single = |index: usize| {
        let half = (index + usize::from(MIRRORED)) % 2;
        Some(at(pairs.as_flattened(), 2 * usize::from(*bytes.get(index / 2)?) + half))
    };
    let len = row.len();
    let Some(to_last) = len.checked_sub(1) else { return };
    let Some(pixel) = single(first) else { return };
    put::<_, MIRRORED>(row, 0, pixel);
    let Some(pixel) = single(first + to_last) else { return };
    put::<_, MIRRORED>(row, to_last, pixel);

    let halves = first % 2;
    let row = match MIRRORED {
        true => row.get_mut(..len - halves).map(|row| row.as_rchunks_mut().1),
        false => row.get_mut(halves..).map(|row| row.as_chunks_mut().0),
    };
    let Some(row) = row else { return };
    let Some(bytes) = bytes.get(first / 2 + halves..) else { return };
    let Some(bytes) = bytes.get(..row.len()) else { return };
    whole_bytes::<W, MIRRORED>(row, bytes, pairs);
}

/// Each range of lengths has a fixed number of blocks, which may overlap, so short rows need no loop.
#[inline(always)]
fn whole_bytes<W: Word, const MIRRORED: bool>(row: &mut [[W; 2]], bytes: &[u8], pairs: &Pairs<W>) {
    let len = bytes.len();
    if len > 12 {
        let mut start = 0;
        while start + 4 < len {
            block::<W, MIRRORED>(row, bytes, start, pairs);
            start += 4;
        }
    } else if len > 4 {
        block::<W, MIRRORED>(row, bytes, 0, pairs);
        if len > 8 {
            block::<W, MIRRORED>(row, bytes, 4, pairs);
        }
    } else if len < 4 {
        // The first, the middle and the last cover each of these lengths.
        one::<W, MIRRORED>(row, bytes, 0, pairs);
        one::<W, MIRRORED>(row, bytes, len / 2, pairs);
        return one::<W, MIRRORED>(row, bytes, len.wrapping_sub(1), pairs);
    }
    block::<W, MIRRORED>(row, bytes, len - 4, pairs);
}

/// Paints the four bytes from `start`.
#[inline(always)]
fn block<W: Word, const MIRRORED: bool>(
    row: &mut [[W; 2]],
    bytes: &[u8],
    start: usize,
    pairs: &Pairs<W>,
) {
    let Some(bytes) = bytes.get(start..start + 4) else { return };
    let first = if MIRRORED { row.len() - start - 4 } else { start };
    let Some(row) = row.get_mut(first..first + 4) else { return };
    one::<W, MIRRORED>(row, bytes, 0, pairs);
    one::<W, MIRRORED>(row, bytes, 1, pairs);
    one::<W, MIRRORED>(row, bytes, 2, pairs);
    one::<W, MIRRORED>(row, bytes, 3, pairs);
}

#[inline(always)]
fn one<W: Word, const MIRRORED: bool>(
    row: &mut [[W; 2]],
    bytes: &[u8],
    along: usize,
    pairs: &Pairs<W>,
) {
    if let Some(&byte) = bytes.get(along) {
        put::<_, MIRRORED>(row, along, at(pairs, byte.into()));
    }
}

/// Sets the item that is `along` from the start, or with `MIRRORED`, from the end.
#[inline(always)]
fn put<T, const MIRRORED: bool>(row: &mut [T], along: usize, item: T) {
    if let Some(to) = row.get_mut(if MIRRORED { row.len().wrapping_sub(along + 1) } else { along })
    {
        *to = item;
    }
}
