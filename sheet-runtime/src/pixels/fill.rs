//! Filling a short row, on a target with vectors. A loop would spend longer on starting and ending.

use super::word::Word;

#[inline(always)]
pub(super) fn fill_in_blocks<W: Word>(row: &mut [W], color: W) {
    let len = row.len();
    if len < 4 {
        fill_short(row, color);
    } else if len <= 8 {
        fill_ends::<W, 4>(row, color);
    } else if len <= 16 {
        fill_ends::<W, 8>(row, color);
    } else if len <= 32 {
        fill_ends::<W, 16>(row, color);
    } else if len <= 64 {
        fill_ends::<W, 32>(row, color);
    } else {
        row.fill(color);
    }
}

/// Fills a row of up to three pixels. Its first, its middle and its last cover each of those
/// lengths, with no branch to mispredict.
#[inline(always)]
fn fill_short<W: Word>(row: &mut [W], color: W) {
    for index in [0, row.len() / 2, row.len().wrapping_sub(1)] {
        if let Some(pixel) = row.get_mut(index) {
            *pixel = color;
        }
    }
}

/// Fills a row of `N` to `2 * N` pixels.
#[inline(always)]
fn fill_ends<W: Word, const N: usize>(row: &mut [W], color: W) {
    // The second copy is from the first, or the compiler would store some pixels one at a time.
    let Some(first) = row.first_chunk_mut() else { return };
    *first = [color; N];
    let block = *first;
    if let Some(last) = row.last_chunk_mut() {
        *last = block;
    }
}
