//! Copying and filling whole words.

use super::lanes::{Bytes, Lanes};
use crate::format::{Word, cast};

/// The words in a vector.
pub(super) const fn count<W>() -> usize {
    size_of::<Bytes>() / size_of::<W>()
}

/// For a word of 8, 16 or 32 bits.
#[inline(always)]
pub(super) fn repeated<W: Word>(word: W) -> Lanes {
    match size_of::<W>() {
        1 => Lanes::splat(word.into() as u16 * 0x0101),
        2 => Lanes::splat(word.into() as u16),
        _ => Lanes::splat_pairs(word.into()),
    }
}

/// Turns words of 16 or 32 bits round, with `MIRRORED`.
#[inline(always)]
pub(super) fn in_order<W, const MIRRORED: bool>(words: Lanes) -> Lanes {
    match (MIRRORED, size_of::<W>()) {
        (false, _) => words,
        (true, 2) => words.reversed_pairs().swapped_in_pairs(),
        (true, _) => words.reversed_pairs(),
    }
}

#[inline(always)]
fn doubled<W>(words: Lanes) -> (Lanes, Lanes) {
    if size_of::<W>() == 2 { words.doubled() } else { words.doubled_pairs() }
}

/// All ones in those words of 16 or 32 bits that equal `key`.
#[inline(always)]
pub(super) fn where_key<W: Word>(words: Lanes, key: W) -> Lanes {
    let keys = repeated(key);
    if size_of::<W>() == 2 { words.where_equal(keys) } else { words.where_equal_pairs(keys) }
}

/// Copies the words of `source` that are not `key`, each to `SCALE` of `row`, and returns whether it
/// did. It can if `source` is one or two vectors.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(crate) fn copy<W: Word, const SCALE: usize, const MIRRORED: bool>(
    row: &mut [W],
    source: &[W],
    key: Option<W>,
) -> bool {
    if const { !matches!((size_of::<W>(), SCALE), (2 | 4, 1 | 2)) } {
        return false;
    }
    let (row, _) = cast::bytes_mut(row).as_chunks_mut();
    match cast::bytes(source).as_chunks() {
        ([only], []) => copy_one::<W, SCALE, MIRRORED>(row, only, key),
        ([first, second], []) => {
            let Some((left, right)) = row.split_at_mut_checked(SCALE) else { return false };
            copy_one::<W, SCALE, MIRRORED>(left, if MIRRORED { second } else { first }, key);
            copy_one::<W, SCALE, MIRRORED>(right, if MIRRORED { first } else { second }, key);
        }
        _ => return false,
    }
    true
}

#[inline(always)]
fn copy_one<W: Word, const SCALE: usize, const MIRRORED: bool>(
    row: &mut [Bytes],
    source: &Bytes,
    key: Option<W>,
) {
    let words = in_order::<W, MIRRORED>(Lanes::load(source));
    match row {
        [only] if SCALE == 1 => store(only, words, key),
        [left, right] if SCALE == 2 => {
            let doubled = doubled::<W>(words);
            store(left, doubled.0, key);
            store(right, doubled.1, key);
        }
        _ => {}
    }
}

#[inline(always)]
fn store<W: Word>(to: &mut Bytes, mut words: Lanes, key: Option<W>) {
    if let Some(key) = key {
        words = where_key(words, key).select(Lanes::load(to), words);
    }
    *to = words.to_bytes();
}

/// Lists every pair of words of 16 or 32 bits, by the index of its first and then that of its second.
/// With `SWAPPED`, each has its second first.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(crate) fn pair_up<W: Word, const SWAPPED: bool>(pairs: &mut [[W; 2]; 256], words: &[W; 16]) {
    const EVEN_LANES: Lanes = Lanes::new([!0, 0, !0, 0, !0, 0, !0, 0]);
    const EVEN_PAIRS: Lanes = Lanes::new([!0, !0, 0, 0, !0, !0, 0, 0]);
    let even = if size_of::<W>() == 2 { EVEN_LANES } else { EVEN_PAIRS };
    let firsts = if SWAPPED { even ^ Lanes::splat(!0) } else { even };
    let (seconds, _) = cast::bytes(words).as_chunks();
    for (row, &first) in pairs.as_chunks_mut::<16>().0.iter_mut().zip(words) {
        let (row, _) = cast::bytes_mut(row.as_flattened_mut()).as_chunks_mut::<16>();
        for ([left, right], seconds) in row.as_chunks_mut().0.iter_mut().zip(seconds) {
            let doubled = doubled::<W>(Lanes::load(seconds));
            *left = firsts.select(repeated(first), doubled.0).to_bytes();
            *right = firsts.select(repeated(first), doubled.1).to_bytes();
        }
    }
}

/// Fills a row of at least four words, and returns whether it did.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(crate) fn fill<W: Word>(row: &mut [W], color: W) -> bool {
    if size_of::<W>() == 3 {
        return false;
    }
    let (row, colors) = (cast::bytes_mut(row), repeated(color).to_bytes());
    match row.len() {
        ..8 => fill_ends::<4>(row, &colors),
        8..16 => fill_ends::<8>(row, &colors),
        16..=32 => fill_ends::<16>(row, &colors),
        _ => {
            for block in row.as_chunks_mut::<32>().0 {
                fill_ends::<16>(block, &colors);
            }
            let Some(last) = row.last_chunk_mut::<32>() else { return false };
            fill_ends::<16>(last, &colors);
        }
    }
    true
}

/// Fills a row of `N` to `2 * N` bytes, as its first `N` and its last `N`.
#[inline(always)]
fn fill_ends<const N: usize>(row: &mut [u8], colors: &Bytes) {
    let Some(colors) = colors.first_chunk::<N>() else { return };
    if let Some(first) = row.first_chunk_mut() {
        *first = *colors;
    }
    if let Some(last) = row.last_chunk_mut() {
        *last = *colors;
    }
}
