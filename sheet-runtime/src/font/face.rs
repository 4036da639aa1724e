//! All of a font but its pictures: which glyph a character has, and how far it moves the pen.

use core::ops::Range;

use super::marks::{is_invisible, stand_in};
use super::numbers::Numbers;

/// Glyphs are numbered in the order of their characters, and the fallback comes last.
#[derive(Clone, Copy, Debug)]
pub struct Face {
    /// From one line's top to the next one's.
    pub line_height: u32,
    /// From a line's top down to its baseline.
    pub base: i32,
    /// How many runs of consecutive characters it has.
    pub run_count: u16,
    /// The code point that each run starts with. They rise.
    pub run_firsts: Numbers,
    /// For each run and one more, its first glyph. Empty where every character is a run by itself.
    pub run_glyphs: Numbers,
    /// The glyphs' classes for breaking lines, as runs. Empty with no Chinese or Japanese.
    pub breaks: &'static [u8],
    /// The longest range of ASCII, which is tried before the search.
    pub common: CharRange,
    /// The fallback's number. In a font that has none, that glyph is blank and has no advance.
    pub fallback: u16,
    /// How far each glyph moves the pen.
    pub advances: Numbers,
    /// For each glyph, its class as the first of a pair, and as the second. Glyphs of one class kern
    /// alike. Empty where each glyph is a class by itself.
    pub pair_classes: Numbers,
    /// For each class and one more, the first pair that starts with it. Empty with no kerning.
    pub pair_starts: Numbers,
    /// Each pair's second class. They rise among the pairs that have the same first one.
    pub pair_seconds: Numbers,
    /// How far each pair moves the pen.
    pub pair_amounts: Numbers,
}

/// Consecutive characters, all of which the font has.
#[derive(Clone, Copy, Debug)]
pub struct CharRange {
    /// The first one's code point.
    pub first: u32,
    /// How many they are.
    pub len: u8,
    /// The first one's glyph.
    pub glyph: u16,
}

impl CharRange {
    #[inline(always)]
    const fn find(&self, character: char) -> Option<usize> {
        let along = (character as u32).wrapping_sub(self.first);
        if along < self.len as u32 {
            Some((self.glyph as usize).wrapping_add(along as usize))
        } else {
            None
        }
    }
}

impl Face {
    /// The character's own glyph.
    #[inline(always)]
    pub(super) const fn find(&self, character: char) -> Option<usize> {
        match self.common.find(character) {
            Some(glyph) => Some(glyph),
            None => self.search(character),
        }
    }

    /// The character's own glyph, or else that of the one which stands in for it.
    pub(super) const fn find_alike(&self, character: char) -> Option<usize> {
        match self.search(character) {
            Some(glyph) => Some(glyph),
            None => match stand_in(character) {
                Some(other) => self.search(other),
                None => None,
            },
        }
    }

    /// What is drawn for a character that is not among the common ones.
    #[inline(never)]
    const fn uncommon_glyph(&self, character: char) -> Option<usize> {
        if is_invisible(character) {
            return None;
        }
        match self.find_alike(character) {
            Some(glyph) => Some(glyph),
            None => Some(self.fallback as usize),
        }
    }

    /// The characters that have glyphs of their own, in order.
    #[cfg(feature = "live")]
    pub(crate) fn characters(&self) -> impl Iterator<Item = char> {
        let codes = (0..self.run_count.into()).flat_map(|run| {
            let first = self.run_firsts.get(run) as u32;
            (first..).take(self.glyphs_of(run).len())
        });
        codes.filter_map(char::from_u32)
    }

    const fn glyphs_of(&self, run: usize) -> Range<usize> {
        let next = run.wrapping_add(1);
        self.run_glyphs.get_or_usual(run, run)..self.run_glyphs.get_or_usual(next, next)
    }

    const fn search(&self, character: char) -> Option<usize> {
        // This finds the last run that starts at or before the character.
        let mut low = 0;
        let mut high = self.run_count as usize;
        while high - low > 1 {
            let middle = low + (high - low) / 2;
            if (character as i32) < self.run_firsts.get(middle) {
                high = middle;
            } else {
                low = middle;
            }
        }
        let glyphs = self.glyphs_of(low);
        let along = (character as u32).wrapping_sub(self.run_firsts.get(low) as u32);
        if low < high && along < glyphs.end.wrapping_sub(glyphs.start) as u32 {
            Some(glyphs.start.wrapping_add(along as usize))
        } else {
            None
        }
    }

    const fn kerning(&self, first: usize, second: usize) -> i32 {
        let first = self.pair_classes.get_or_usual(first.wrapping_mul(2), first);
        let second = self.pair_classes.get_or_usual(second.wrapping_mul(2) | 1, second);
        let mut low = self.pair_starts.get(first) as usize;
        let mut high = self.pair_starts.get(first.wrapping_add(1)) as usize;
        while low < high {
            let middle = low + (high - low) / 2;
            let found = self.pair_seconds.get(middle) as usize;
            if second < found {
                high = middle;
            } else if second > found {
                low = middle + 1;
            } else {
                return self.pair_amounts.get(middle);
            }
        }
        0
    }
}

/// A place in a line, in the font's own pixels from the line's start.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Pen {
    pub(crate) x: i32,
    previous: Option<usize>,
}

/// A glyph, and where the pen was for it.
#[derive(Clone, Copy)]
pub(crate) struct Step {
    pub(crate) glyph: usize,
    pub(crate) x: i32,
}

impl Pen {
    pub(crate) const START: Self = Self { x: 0, previous: None };

    pub(super) const fn is_at_start(&self) -> bool {
        self.previous.is_none()
    }

    /// Moves past a character. An invisible one has no glyph, and changes nothing.
    #[inline(always)]
    pub(crate) const fn step(&mut self, face: &Face, character: char) -> Option<Step> {
        let glyph = match face.common.find(character) {
            Some(glyph) => glyph,
            None => match face.uncommon_glyph(character) {
                Some(glyph) => glyph,
                None => return None,
            },
        };
        let mut x = self.x;
        if !face.pair_starts.bytes.is_empty()
            && let Some(previous) = self.previous
        {
            x = x.saturating_add(face.kerning(previous, glyph));
        }
        *self = Self { x: x.saturating_add(face.advances.get(glyph)), previous: Some(glyph) };
        Some(Step { glyph, x })
    }
}
