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

use self::bookmarks::Bookmark;
use super::own_colors::OwnColors;
use crate::pixels::encoding::Alpha;
use crate::pixels::format::Format;
use crate::pixels::image::Image;
use crate::pixels::index::{PixelIndex, widen};
use crate::pixels::run::Run;
use crate::pixels::sink::Sink;

const FRESH: usize = 253;
const AGAIN: usize = 254;
const MANY_FRESH: usize = 255;

const TRANSPARENT: PixelIndex = 0;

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
    let Some((code_bytes, start)) = footer.codes_for(rest, image.shape.height, rows.start) else {
        return;
    };
    let mut codes = code_bytes.iter().map(|&byte| usize::from(byte));

    let hot_codes = footer.hot << footer.length_bits;
    let length_mask = (1 << footer.length_bits) - 1;
    let width = usize::from(image.shape.width);
    let mut color = TRANSPARENT;
    let mut last_fresh = footer.numbered + start.fresh;
    let (mut x, mut y) = (0, start.row);

    while let Some(code) = codes.next() {
        let mut len = 1;
        if code < hot_codes {
            color = widen(code >> footer.length_bits);
            len += code & length_mask;
            if code & length_mask == length_mask {
                len += codes.next().unwrap_or(0);
            }
        } else if code < FRESH {
            color = widen(code - hot_codes + footer.hot);
        } else if code == AGAIN {
            len += codes.next().unwrap_or(0);
        } else {
            if code == MANY_FRESH {
                len += codes.next().unwrap_or(0);
            }
            last_fresh += widen(len);
            color = last_fresh;
        }

        if color != TRANSPARENT && (!S::CLIPS || y >= rows.start) {
            let run = Run { x, y, len };
            if code == MANY_FRESH {
                // `color` is the last of them.
                let first = color - widen(len);
                sink.soft(run, |along| colors.get::<A>(first + widen(along)));
            } else {
                match colors.get::<A>(color - 1) {
                    (pixel, u8::MAX) => sink.fill(run, pixel),
                    translucent => sink.soft(run, |_| translucent),
                }
            }
        }

        x += len;
        while x >= width {
            x -= width;
            y += 1;
            if y >= rows.end {
                return;
            }
        }
    }
}
