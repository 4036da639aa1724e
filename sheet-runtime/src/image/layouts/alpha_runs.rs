//! The layout for shapes of alphas, such as glyphs: runs of blank and of full, with soft pixels
//! between them.
//!
//! It is a stream of bits, high ones first. Four of them are the `low_bits` of blank runs and of full
//! ones, two each. Then each row starts with a bit. If that is set, the row is the one above it again.
//! Else the row's levels follow, until it is whole:
//!
//! | A level | Is written as |
//! |---|---|
//! | of one bit, first in its row | itself |
//! | of one bit, after another | nothing, since they take turns |
//! | of more bits, after a run | itself |
//! | of more bits, elsewhere | 0 if it is blank, or else 1 and itself |
//!
//! A level that is blank or full is a run, and its length less one follows: a 1 for each
//! `1 << low_bits` of that, a 0, and its `low_bits` bits. Any other level is one pixel.

use core::ops::Range;

use crate::format::index::{PixelIndex, narrow, widen};
use crate::format::{Format, Pixel};
use crate::image::piece::{Content, Piece};
use crate::image::texels::Texels;
use crate::image::value::Image;
use crate::image::window::Area;
use crate::support::checked::at;

/// Neighbouring pixels of one alpha, which is not 0.
#[derive(Clone, Copy)]
pub(super) struct Run<F: Format> {
    area: Area,
    ink: Pixel<F>,
    alpha: u8,
}

#[derive(Clone)]
pub(super) struct Runs<'a, F: Format> {
    texels: Texels<'a, F>,
    /// The next bit.
    position: PixelIndex,
    blank_low_bits: u8,
    full_low_bits: u8,
    /// Where the last row that was written out starts. To read it again needs no buffer.
    written_row: PixelIndex,
    /// While a row is read again, where the next one starts.
    after_repeat: Option<PixelIndex>,
    /// The last level of this row.
    before: Option<u8>,
    x: usize,
    y: usize,
    width: usize,
    rows_to_come: Range<usize>,
}

#[inline(always)]
pub(super) fn pieces<'a, F: Format, E, A>(
    image: &Image<'a, F, E, A>,
    rows: Range<usize>,
) -> Runs<'a, F> {
    let width = usize::from(image.shape.width);
    let header = at(image.data, 0);
    let mut runs = Runs {
        texels: Texels::of(image),
        position: 4,
        blank_low_bits: header >> 6,
        full_low_bits: header >> 4 & 3,
        written_row: 0,
        after_repeat: None,
        before: None,
        x: width,
        y: 0,
        width,
        rows_to_come: rows.clone(),
    };
    for _ in 0..rows.start {
        runs.pass_row();
    }
    runs
}

impl<F: Format> Runs<'_, F> {
    const FULL: u8 = u8::MAX >> 8usize.saturating_sub(F::BITS);

    /// The next bits, up to eight. Those past the end are 0.
    #[inline]
    fn take(&mut self, count: usize) -> u8 {
        let (bytes, first) = (self.texels.bytes, narrow(self.position / 8));
        let two_bytes = u32::from(at(bytes, first)) << 8 | u32::from(at(bytes, first + 1));
        let from_position = (two_bytes << (self.position % 8)) & 0xFFFF;
        self.position += widen(count);
        (from_position >> (16 - count)) as u8
    }

    fn start_row(&mut self) {
        if let Some(position) = self.after_repeat.take() {
            self.position = position;
        }
        if self.take(1) == 1 {
            self.after_repeat = Some(self.position);
            self.position = self.written_row;
        } else {
            self.written_row = self.position;
        }
        self.x = 0;
        self.before = None;
    }

    /// A row that is not visible must still be read, to find where the next one starts.
    fn pass_row(&mut self) {
        self.start_row();
        while self.after_repeat.is_none() && self.x < self.width {
            self.read();
        }
        self.x = self.width;
    }

    /// Moves past a run or a soft pixel, and returns its level.
    fn read(&mut self) -> u8 {
        let before = self.before;
        let level = match before {
            None if F::BITS == 1 => self.take(1),
            Some(before) if F::BITS == 1 => before ^ 1,
            Some(before) if before == 0 || before == Self::FULL => self.take(F::BITS),
            _ if self.take(1) == 0 => 0,
            _ => self.take(F::BITS),
        };
        self.before = Some(level);
        self.x += 1;
        if level == 0 || level == Self::FULL {
            let low_bits = if level == 0 { self.blank_low_bits } else { self.full_low_bits };
            while self.take(1) == 1 {
                self.x += 1 << low_bits;
            }
            self.x += usize::from(self.take(low_bits.into()));
        }
        level
    }
}

impl<F: Format> Iterator for Runs<'_, F> {
    type Item = Run<F>;

    #[inline]
    fn next(&mut self) -> Option<Run<F>> {
        loop {
            if self.x >= self.width {
                self.y = self.rows_to_come.next()?;
                self.start_row();
            }
            let x = self.x;
            let level = self.read();
            if level != 0 {
                let (ink, alpha) = self.texels.split(level.into());
                let area = Area { x, y: self.y, width: self.x - x, height: 1 };
                return Some(Run { area, ink, alpha });
            }
        }
    }
}

impl<F: Format> Piece<F> for Run<F> {
    const IS_RUN: bool = true;

    #[inline(always)]
    fn area(&self) -> Area {
        self.area
    }

    #[inline(always)]
    fn pixel(&self, _: usize, _: usize) -> (Pixel<F>, u8) {
        (self.ink, self.alpha)
    }

    #[inline(always)]
    fn content(&self) -> Content<'_, F> {
        Content::Color(self.ink, self.alpha)
    }
}
