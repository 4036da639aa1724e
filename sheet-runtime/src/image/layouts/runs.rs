//! The layout of runs of one colour, most of which take one byte.
//!
//! | Bytes | Holds |
//! |---|---|
//! | some | the colours: see [`own_colors`](super::own_colors) |
//! | the rest | the codes, for the pixels in reading order |
//! | some, or none | [`bookmarks`] |
//! | 3 | the number of colours, little-endian |
//! | 1 | `numbered` |
//! | 1 | `hot` |
//! | 1 | `length_bits`, and in the top bit, whether there are bookmarks |
//!
//! Colour 0 is transparent, and is not stored. Colour 1 is the first in the list. The encoder sorts
//! a sprite's colours into three kinds, by how often it uses them:
//!
//! - Colours below `hot` have a code for each of several lengths.
//! - The others up to `numbered` have one code each.
//! - The rest are *fresh*. They are listed again at each use, so a code need only say "the next".
//!
//! | Code | Draws | The byte after it |
//! |---|---|---|
//! | below `hot << length_bits` | the colour in its high bits, for one pixel more than its low `length_bits` bits | adds to the length, if those bits are all set |
//! | from there to 252 | one pixel of a colour, counting up from `hot` | |
//! | 253 | one pixel of the next fresh colour | |
//! | 254 | more of the last colour | the length, less one |
//! | 255 | one pixel each of the next fresh colours | their number, less one |
//!
//! Only a transparent run goes on into the next row, and one at the very end may be left out.

mod bookmarks;
mod reader;

use core::ops::Range;

use self::bookmarks::Bookmark;
use self::reader::{Colors, Numbering, Reader};
use super::own_colors::OwnColors;
use crate::encoding::Alpha;
use crate::format::index::{PixelIndex, widen};
use crate::format::{Format, Pixel};
use crate::image::piece::{Content, Piece};
use crate::image::texels::Texels;
use crate::image::value::Image;
use crate::image::window::Area;

/// What one code draws.
#[derive(Clone, Copy)]
pub(super) struct Run<'a, F: Format, A> {
    area: Area,
    numbers: Colors,
    colors: OwnColors<'a, F, A>,
}

#[derive(Clone)]
pub(super) struct Runs<'a, F: Format, A> {
    reader: Reader<'a>,
    colors: OwnColors<'a, F, A>,
    width: usize,
    /// Where the next code starts. It is past the width after a transparent run that goes on.
    x: usize,
    rows: Range<usize>,
}

#[inline(always)]
pub(super) fn pieces<'a, F: Format, E, A: Alpha>(
    image: &Image<'a, F, E, A>,
    rows: Range<usize>,
) -> Option<Runs<'a, F, A>> {
    let (body, &[low, middle, high, numbered, hot, last]) = image.data.split_last_chunk()?;
    let color_count = u32::from_le_bytes([low, middle, high, 0]) as PixelIndex;
    let (colors, rest) = OwnColors::split_from(image, body, color_count)?;
    let (codes, start) = match last & 0x80 {
        0 => (rest, Bookmark::default()),
        _ => bookmarks::split(rest, image.shape.height.into(), rows.start)?,
    };
    let numbering = Numbering { numbered, hot, length_bits: last & 7 };
    let mut reader = Reader::new(numbering, codes.get(start.offset..)?, start.fresh);

    // Rows that are not visible must still be read, to find where the next one's codes start.
    let width = usize::from(image.shape.width);
    let mut x = 0;
    for _ in start.row..rows.start {
        while x < width {
            x += reader.next()?.1;
        }
        x -= width;
    }
    Some(Runs { reader, colors, width, x, rows })
}

impl<'a, F: Format, A: Alpha> Runs<'a, F, A> {
    #[inline(always)]
    fn read(&mut self, y: usize) -> Option<Run<'a, F, A>> {
        let (numbers, width) = self.reader.next()?;
        let area = Area { x: self.x, y, width, height: 1 };
        self.x += width;
        Some(Run { area, numbers, colors: self.colors })
    }
}

impl<F: Format, A: Alpha> Run<'_, F, A> {
    /// It is `None` for a transparent run, whose colour 0 wraps round to one that the list lacks.
    #[inline(always)]
    fn color(&self, along: usize) -> Option<(Pixel<F>, u8)> {
        match self.numbers {
            Colors::One(number) => self.colors.get(number.wrapping_sub(1)),
            Colors::From(first) => self.colors.get(first - 1 + widen(along)),
        }
    }
}

impl<'a, F: Format, A: Alpha> Iterator for Runs<'a, F, A> {
    type Item = Run<'a, F, A>;

    #[inline(always)]
    fn next(&mut self) -> Option<Self::Item> {
        while !self.rows.is_empty() {
            if self.x >= self.width {
                self.x -= self.width;
                self.rows.start += 1;
            } else if let run = self.read(self.rows.start)?
                && run.color(0).is_some()
            {
                return Some(run);
            }
        }
        None
    }

    /// With a loop for each row, a target finds the row's place once for all of its runs.
    #[inline(always)]
    fn fold<B, Visit: FnMut(B, Self::Item) -> B>(mut self, mut state: B, mut visit: Visit) -> B {
        for y in self.rows.clone() {
            while self.x < self.width {
                let Some(run) = self.read(y) else { return state };
                if run.color(0).is_some() {
                    state = visit(state, run);
                }
            }
            self.x -= self.width;
        }
        state
    }
}

impl<F: Format, A: Alpha> Piece<F> for Run<'_, F, A> {
    const IS_RUN: bool = true;

    #[inline(always)]
    fn area(&self) -> Area {
        self.area
    }

    #[inline(always)]
    fn pixel(&self, x: usize, _: usize) -> (Pixel<F>, u8) {
        self.color(x - self.area.x).unwrap_or_default()
    }

    #[inline(always)]
    fn content(&self) -> Content<'_, F> {
        match (self.numbers, self.color(0)) {
            (Colors::One(_), Some((color, alpha))) => Content::Color(color, alpha),
            (Colors::From(first), _) if Texels::<F>::ARE_WORDS => {
                self.colors.block(first - 1, self.area.x).map_or(Content::Varied, Content::Block)
            }
            _ => Content::Varied,
        }
    }
}
