//! Reads the codes of the layout of runs, one at a time.

use core::slice;

use crate::format::index::{PixelIndex, widen};

const FRESH: usize = 253;
const AGAIN: usize = 254;
const MANY_FRESH: usize = 255;

const TRANSPARENT: PixelIndex = 0;

/// The numbers of the colours that one code draws.
#[derive(Clone, Copy)]
pub(super) enum Colors {
    /// One colour, which may be [`TRANSPARENT`].
    One(PixelIndex),
    /// A pixel each of the colours from this one up.
    From(PixelIndex),
}

/// The numbers of the footer that say what a code means.
pub(super) struct Numbering {
    pub(super) numbered: u8,
    pub(super) hot: u8,
    /// It is at most 7.
    pub(super) length_bits: u8,
}

/// The codes that are left, and what they need to know of those before.
#[derive(Clone)]
pub(super) struct Reader<'a> {
    bytes: slice::Iter<'a, u8>,
    hot: usize,
    hot_codes: usize,
    length_bits: u8,
    last_color: PixelIndex,
    last_fresh: PixelIndex,
}

impl<'a> Reader<'a> {
    /// `fresh` is the number of fresh colours that were drawn before `bytes`.
    #[inline(always)]
    pub(super) fn new(numbering: Numbering, bytes: &'a [u8], fresh: PixelIndex) -> Self {
        let Numbering { numbered, hot, length_bits } = numbering;
        Self {
            bytes: bytes.iter(),
            hot: hot.into(),
            hot_codes: usize::from(hot) << length_bits,
            length_bits,
            last_color: TRANSPARENT,
            last_fresh: PixelIndex::from(numbered) + fresh,
        }
    }

    #[inline(always)]
    fn byte(&mut self) -> Option<usize> {
        self.bytes.next().map(|&byte| usize::from(byte))
    }

    /// Returns what the next code draws, and over how many pixels.
    #[inline(always)]
    pub(super) fn next(&mut self) -> Option<(Colors, usize)> {
        let code = self.byte()?;
        let mut len = 1;
        if code < self.hot_codes {
            let length_mask = (1 << self.length_bits) - 1;
            self.last_color = widen(code >> self.length_bits);
            len += code & length_mask;
            if code & length_mask == length_mask {
                len += self.byte()?;
            }
        } else if code < FRESH {
            self.last_color = widen(code - self.hot_codes + self.hot);
        } else if code == AGAIN {
            len += self.byte()?;
        } else if code == MANY_FRESH {
            len += self.byte()?;
            let first = self.last_fresh + 1;
            self.last_fresh += widen(len);
            self.last_color = self.last_fresh;
            return Some((Colors::From(first), len));
        } else {
            self.last_fresh += 1;
            self.last_color = self.last_fresh;
        }
        Some((Colors::One(self.last_color), len))
    }
}
