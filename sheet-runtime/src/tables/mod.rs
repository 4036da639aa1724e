//! The tables that generated code is made of. `sheet-build`'s `emit` module writes them.
//!
//! They arrive as byte strings, which compile many times faster than lists of numbers.

pub mod frames;
pub mod images;
pub mod names;
pub mod slices;

use crate::timeline::Pace;
use crate::{Direction, Page, Rect, Timeline, UnknownName};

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

/// Finds the index that goes with `id`, in `[id, index]` pairs sorted by id.
#[must_use]
pub const fn find_id(pairs: &[u32], id: u32) -> Option<usize> {
    let (mut low, mut high) = (0, pairs.len() / 2);
    while low < high {
        let middle = low + (high - low) / 2;
        match *range(pairs, middle * 2, 2) {
            [found, index] if found == id => return Some(index as usize),
            [found, _] if found < id => low = middle + 1,
            _ => high = middle,
        }
    }
    None
}

/// Makes a page.
#[must_use]
pub const fn page<B>(file: Option<&'static str>, size: Option<(u32, u32)>, bytes: B) -> Page<B> {
    Page { file, size, bytes }
}

/// Makes the timeline of `steps` steps that each last `ticks`.
#[must_use]
pub const fn even_timeline(steps: u32, playback: Playback, ticks: u32) -> Timeline {
    timeline(steps, playback, Pace::Even { ticks, count: steps })
}

/// Makes a timeline from the tick at which each step ends.
#[must_use]
pub const fn uneven_timeline(steps: u32, playback: Playback, ends: &'static [u8]) -> Timeline {
    timeline(steps, playback, Pace::Uneven { ends })
}

/// The direction, the repeats and the ticks in a millisecond.
pub type Playback = (Direction, u16, u16);

const fn timeline(steps: u32, (direction, repeat, ticks_per_ms): Playback, pace: Pace) -> Timeline {
    Timeline { steps, direction, repeat, ticks_per_ms, pace }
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
