//! The stored list of an image's spans. `decode::spans` explains the layout that it is part of.
//!
//! | Bytes | Field of a span, as a little-endian `u16` |
//! |---|---|
//! | 0, 1 | `x` |
//! | 2, 3 | `y` |
//! | 4, 5 | the length |
//!
//! Spans are sorted by `y` and then by `x`.

use super::run::Run;

/// The spans that have yet to be read. A length comes out as it is stored, with any flag in it.
#[derive(Clone, Copy)]
pub(crate) struct Spans<'a> {
    fields: &'a [u16],
}

impl<'a> Spans<'a> {
    #[inline(always)]
    pub(super) fn new(fields: &'a [u16]) -> Self {
        Self { fields }
    }

    /// The stored form of one span of `len` pixels at the top left.
    #[inline(always)]
    pub(super) fn fields_of_row(len: u16) -> [u16; 3] {
        [0, 0, len.to_le()]
    }

    /// Passes the opaque spans that are above `row`, and returns how many pixels they have.
    #[inline(always)]
    pub(super) fn skip_to_row(&mut self, row: usize) -> usize {
        let mut skipped = 0_usize;
        while let Some(span) = self.clone().next()
            && span.y < row
        {
            skipped = skipped.wrapping_add(span.len);
            self.next();
        }
        skipped
    }
}

impl Iterator for Spans<'_> {
    type Item = Run;

    #[inline(always)]
    fn next(&mut self) -> Option<Run> {
        let [x, y, len, rest @ ..] = self.fields else { return None };
        self.fields = rest;
        Some(Run {
            x: u16::from_le(*x).into(),
            y: u16::from_le(*y).into(),
            len: u16::from_le(*len).into(),
        })
    }
}
