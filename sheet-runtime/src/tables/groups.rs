//! A sheet's groups, each of which is a range of its sprites.
//!
//! `starts` has each group's first sprite, and then the number of sprites.

use crate::support::checked::{get_or, range};

/// One group's part of a table that has `width` items for each sprite.
#[must_use]
pub const fn part<'a, T>(table: &'a [T], starts: &[u32], group: usize, width: usize) -> &'a [T] {
    let [start, end] = *range(starts, group, 2) else { return &[] };
    range(table, start as usize * width, (end - start) as usize * width)
}

/// The group that a sprite is in.
#[must_use]
pub const fn part_of(starts: &[u32], sprite: usize) -> usize {
    let (mut group, mut end) = (0, starts.len());
    while end - group > 1 {
        let middle = group + (end - group) / 2;
        if get_or(starts, middle, u32::MAX) <= sprite as u32 {
            group = middle;
        } else {
            end = middle;
        }
    }
    group
}
