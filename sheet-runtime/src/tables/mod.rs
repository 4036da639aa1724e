//! The tables that generated code is made of. `sheet-build`'s `emit` module writes them.
//!
//! They arrive as byte strings, which compile many times faster than lists of numbers.

pub mod clips;
pub mod frames;
pub mod images;
pub mod layout;
pub mod names;
pub mod slices;

use crate::{Page, Rect, UnknownName};

/// `slice.get(index).copied()`, for constants.
#[inline]
#[must_use]
#[expect(clippy::indexing_slicing, reason = "checked on the same line")]
pub const fn get<T: Copy>(slice: &[T], index: usize) -> Option<T> {
    if index < slice.len() { Some(slice[index]) } else { None }
}

/// The item at `index`, or else `fallback`.
#[inline]
#[must_use]
pub const fn get_or<T: Copy>(slice: &[T], index: usize, fallback: T) -> T {
    match get(slice, index) {
        Some(item) => item,
        None => fallback,
    }
}

/// `&slice[start..start + len]`, or nothing.
#[inline]
#[must_use]
pub const fn range<T>(slice: &[T], start: usize, len: usize) -> &[T] {
    match slice.split_at_checked(start) {
        Some((_, rest)) => match rest.split_at_checked(len) {
            Some((range, _)) => range,
            None => &[],
        },
        None => &[],
    }
}

/// `value as usize`, or the largest there is on a 16-bit target.
#[inline]
#[must_use]
pub const fn saturated(value: u32) -> usize {
    if value as usize as u32 == value { value as usize } else { usize::MAX }
}

/// Decodes little-endian `u16`s while compiling.
#[must_use]
#[expect(clippy::indexing_slicing, reason = "the loop ends at N")]
pub const fn halves<const N: usize>(mut bytes: &[u8]) -> [u16; N] {
    let mut table = [0; N];
    let mut index = 0;
    while let ([a, b, rest @ ..], true) = (bytes, index < N) {
        table[index] = *a as u16 | (*b as u16) << 8;
        (bytes, index) = (rest, index + 1);
    }
    table
}

/// Decodes little-endian `u32`s while compiling.
#[must_use]
#[expect(clippy::indexing_slicing, reason = "the loop ends at N")]
pub const fn words<const N: usize>(mut bytes: &[u8]) -> [u32; N] {
    let mut table = [0; N];
    let mut index = 0;
    while let ([a, b, c, d, rest @ ..], true) = (bytes, index < N) {
        table[index] = *a as u32 | (*b as u32) << 8 | (*c as u32) << 16 | (*d as u32) << 24;
        (bytes, index) = (rest, index + 1);
    }
    table
}

/// Decodes rects of four little-endian 24-bit numbers while compiling.
#[must_use]
#[expect(clippy::indexing_slicing, reason = "the loop ends at N")]
pub const fn rects<const N: usize>(mut bytes: &[u8]) -> [Rect; N] {
    let mut table = [Rect::EMPTY; N];
    let mut index = 0;
    // No helper: each call is slow in constant evaluation, and counts towards its step limit.
    while let ([a, b, c, d, e, f, g, h, i, j, k, l, rest @ ..], true) = (bytes, index < N) {
        table[index] = Rect {
            x: *a as i32 | (*b as i32) << 8 | (*c as i32) << 16,
            y: *d as i32 | (*e as i32) << 8 | (*f as i32) << 16,
            w: *g as u32 | (*h as u32) << 8 | (*i as u32) << 16,
            h: *j as u32 | (*k as u32) << 8 | (*l as u32) << 16,
        };
        (bytes, index) = (rest, index + 1);
    }
    table
}

/// Finds the first index that goes with `id`, in sorted `[id, index]` pairs. For an id that is not
/// there, it returns an index past every end.
#[must_use]
pub const fn find_id(pairs: &[u32], id: u32) -> usize {
    let (mut low, mut high) = (0, pairs.len() / 2);
    while low < high {
        let middle = low + (high - low) / 2;
        if get_or(pairs, middle * 2, id) < id { low = middle + 1 } else { high = middle }
    }
    match *range(pairs, low * 2, 2) {
        [found, index] if found == id => index as usize,
        _ => usize::MAX,
    }
}

/// The items from one of `starts` to the next, in a table with `width` items for each sprite.
#[must_use]
pub const fn part<'a, T>(table: &'a [T], starts: &[u32], part: usize, width: usize) -> &'a [T] {
    match *range(starts, part, 2) {
        [start, end] => range(table, start as usize * width, (end - start) as usize * width),
        _ => &[],
    }
}

/// The part that `index` is in.
#[must_use]
pub const fn part_of(starts: &[u32], index: usize) -> usize {
    let mut part = 0;
    while get_or(starts, part + 1, u32::MAX) <= index as u32 {
        part += 1;
    }
    part
}

/// Makes a page.
#[must_use]
pub const fn new_page<B>(
    file: Option<&'static str>,
    size: Option<(u32, u32)>,
    is_premultiplied: bool,
    color_key: Option<[u8; 3]>,
    bytes: B,
) -> Page<B> {
    Page { file, size, is_premultiplied, color_key, bytes }
}

/// The error of `FromStr`.
pub const UNKNOWN_NAME: UnknownName = UnknownName;

/// One of a table's `N`-byte records.
#[inline]
pub(crate) const fn record<const N: usize>(table: &[u8], index: usize) -> Option<&[u8; N]> {
    range(table, index.saturating_mul(N), N).first_chunk()
}

/// A sprite's record in a column that has one for each sprite, one for all of them, or none.
#[inline]
pub(crate) const fn cell<const N: usize>(column: &[u8], index: usize) -> Option<&[u8; N]> {
    record(column, if column.len() == N { 0 } else { index })
}

#[inline]
pub(crate) const fn u16_at(bytes: &[u8], at: usize) -> u16 {
    match range(bytes, at, 2).first_chunk() {
        Some(bytes) => u16::from_le_bytes(*bytes),
        None => 0,
    }
}

#[inline]
pub(crate) const fn u32_at(bytes: &[u8], at: usize) -> u32 {
    match range(bytes, at, 4).first_chunk() {
        Some(bytes) => u32::from_le_bytes(*bytes),
        None => 0,
    }
}
