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
#[cfg(feature = "embedded-graphics-0_8")]
pub(crate) mod pull;
mod reader;

use self::bookmarks::Bookmark;
use self::reader::{Reader, Stretch, TRANSPARENT};
use super::own_colors::OwnColors;
use crate::pixels::encoding::Alpha;
use crate::pixels::format::{Format, Pixel};
use crate::pixels::image::Image;
use crate::pixels::index::{PixelIndex, widen};
use crate::pixels::lent::Lent;
use crate::pixels::plane::composite;
use crate::pixels::run::Run;
use crate::pixels::sink::Sink;

struct Footer {
    color_count: PixelIndex,
    numbered: PixelIndex,
    hot: usize,
    length_bits: u8,
    has_bookmarks: bool,
}

impl Footer {
    /// Returns what comes before the footer, and the footer.
    #[inline(always)]
    fn split_from(data: &[u8]) -> Option<(&[u8], Self)> {
        let (body, &[low, middle, high, numbered, hot, length_bits]) = data.split_last_chunk()?;
        let footer = Self {
            color_count: u32::from_le_bytes([low, middle, high, 0]) as PixelIndex,
            numbered: numbered.into(),
            hot: hot.into(),
            // It is never more than 7. The mask shows the compiler that shifting by it is safe.
            length_bits: length_bits & 7,
            has_bookmarks: length_bits & 0x80 != 0,
        };
        Some((body, footer))
    }

    /// Returns the codes from which `row` is soonest reached, and where they start.
    #[inline(always)]
    fn codes_for<'a>(
        &self,
        bytes: &'a [u8],
        height: u16,
        row: usize,
    ) -> Option<(&'a [u8], Bookmark)> {
        if !self.has_bookmarks {
            return Some((bytes, Bookmark::default()));
        }
        let (codes, bookmark) = bookmarks::split(bytes, height.into(), row)?;
        Some((codes.get(bookmark.offset..)?, bookmark))
    }
}

#[inline(always)]
pub(super) fn decode<F: Format, E, A: Alpha, S: Sink<F::Color>>(
    image: &Image<'_, F, E, A>,
    sink: &mut S,
) {
    let Some((body, footer)) = Footer::split_from(image.data) else { return };
    let colors = OwnColors::of(image, footer.color_count);
    let rows = sink.rows();
    let rest = body.get(colors.end..).unwrap_or_default();
    let Some((codes, start)) = footer.codes_for(rest, image.shape.height, rows.start) else {
        return;
    };
    let mut reader = Reader::new(&footer, codes, start.fresh);
    let width = usize::from(image.shape.width);

    // A row starts at column 0, unless a transparent run from above goes on into it.
    let mut x = 0;
    // Rows that are not visible must still be read, to find where the next one's codes start.
    for _ in start.row..rows.start {
        while x < width {
            let Some((_, len)) = reader.next() else { return };
            x += len;
        }
        x -= width;
    }
    for y in rows {
        let whole_row = Run { x: 0, y, len: width };
        if !S::CLIPS
            && sink.try_in_place(
                whole_row,
                #[inline(always)]
                |row, _| x = paint_row::<F, A>(row, x, &mut reader, &colors).unwrap_or(0),
            )
        {
            continue;
        }
        while x < width {
            let Some((stretch, len)) = reader.next() else { return };
            let run = Run { x, y, len };
            x += len;
            match stretch {
                Stretch::Plain(TRANSPARENT) => {}
                Stretch::Plain(color) => match colors.get::<A>(color - 1) {
                    (pixel, u8::MAX) => sink.fill(run, pixel),
                    translucent => sink.soft(run, |_| translucent),
                },
                Stretch::Varied(first) => {
                    sink.soft(run, |along| colors.get::<A>(first - 1 + widen(along)));
                }
            }
        }
        x -= width;
    }
}

/// Paints a whole row from column `x`, and returns the column at which the next row's codes start.
#[inline(always)]
fn paint_row<F: Format, A: Alpha>(
    mut row: Lent<'_, Pixel<F>>,
    x: usize,
    reader: &mut Reader<'_>,
    colors: &OwnColors<'_, F>,
) -> Option<usize> {
    if row.take(x).is_none() {
        return Some(x - row.len());
    }
    while row.len() > 0 {
        let (stretch, len) = reader.next()?;
        let Some(run) = row.take(len) else { return Some(len - row.len()) };
        match stretch {
            Stretch::Plain(TRANSPARENT) => {}
            Stretch::Plain(color) => match colors.get::<A>(color - 1) {
                (pixel, u8::MAX) => run.fill(pixel),
                translucent => run.update(|_, under| composite::<F::Color>(under, translucent)),
            },
            Stretch::Varied(first) => run.update(|along, under| {
                composite::<F::Color>(under, colors.get::<A>(first - 1 + widen(along)))
            }),
        }
    }
    Some(0)
}
