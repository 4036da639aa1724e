//! The bands that were read last, in a ring of the caller's bytes. The oldest make room for a new one.
//!
//! Each has a label of two words: its number, and then its length, its layout and its key. Its bytes
//! follow, padded to a multiple of 4.

use core::ops::Range;

use super::header::Entry;
use crate::format::cast;
use crate::support::checked::{at, range, range_mut};

pub(super) const LABEL_WORDS: usize = 2;

/// A band that is on the shelf.
pub(super) struct Kept<'a> {
    pub(super) bytes: &'a [u8],
    pub(super) layout: u8,
    pub(super) key: u8,
}

pub(super) struct Shelf<'a> {
    words: &'a mut [u32],
    /// The newer bands lie before this.
    next: usize,
    /// Those from before the ring last went round.
    older: Range<usize>,
}

impl<'a> Shelf<'a> {
    pub(super) const fn new(words: &'a mut [u32]) -> Self {
        Self { words, next: 0, older: 0..0 }
    }

    pub(super) fn can_hold(&self, len: u32) -> bool {
        let words = len.div_ceil(4) + LABEL_WORDS as u32;
        usize::try_from(words).is_ok_and(|words| words <= self.words.len())
    }

    /// The position of a band's label.
    #[inline]
    pub(super) fn find(&self, band: u32) -> Option<usize> {
        self.find_in(0..self.next, band).or_else(|| self.find_in(self.older.clone(), band))
    }

    fn find_in(&self, mut labels: Range<usize>, band: u32) -> Option<usize> {
        while !labels.is_empty() {
            if at(self.words, labels.start) == band {
                return Some(labels.start);
            }
            labels.start = self.after(labels.start);
        }
        None
    }

    #[inline(always)]
    fn after(&self, label: usize) -> usize {
        label + LABEL_WORDS + words_in(at(self.words, label + 1) as u16)
    }

    #[inline]
    pub(super) fn get(&self, label: usize) -> Kept<'_> {
        let [low, high, layout, key] = at(self.words, label + 1).to_le_bytes();
        let rest = self.words.get(label + LABEL_WORDS..).unwrap_or_default();
        Kept {
            bytes: range(cast::bytes(rest), 0, u16::from_le_bytes([low, high]).into()),
            layout,
            key,
        }
    }

    /// Frees the place of the next band, and returns it. The shelf [can hold](Self::can_hold) it.
    #[inline]
    pub(super) fn make_room(&mut self, len: u16) -> &mut [u8] {
        let needed = LABEL_WORDS + words_in(len);
        if self.next + needed > self.words.len() {
            self.older = 0..self.next;
            self.next = 0;
        }
        while !self.older.is_empty() && self.older.start < self.next + needed {
            self.older.start = self.after(self.older.start);
        }
        cast::bytes_mut(range_mut(self.words, self.next + LABEL_WORDS, words_in(len)))
    }

    /// Labels the band that has been read into that place, and returns the label's position.
    #[inline]
    pub(super) fn keep(&mut self, band: u32, entry: Entry) -> usize {
        let label = self.next;
        if let [number, facts] = range_mut(self.words, label, LABEL_WORDS) {
            let [low, high] = entry.len.to_le_bytes();
            *number = band;
            *facts = u32::from_le_bytes([low, high, entry.layout, entry.key]);
            self.next = self.after(label);
        }
        label
    }

    /// Forgets every band, and returns all the room.
    pub(super) fn clear(&mut self) -> &mut [u8] {
        (self.next, self.older) = (0, 0..0);
        cast::bytes_mut(self.words)
    }
}

#[inline(always)]
fn words_in(len: u16) -> usize {
    len.div_ceil(4).into()
}
