//! Drawing on pages eight rows at a time. A page is a row of bytes that each hold a column of eight
//! pixels, with the top one in the low bit.

use super::chunk;
use super::pixels::set_bits;
use super::place::Place;
use super::vector::Chunk;
use crate::format::index::{PixelIndex, narrow, widen};
use crate::format::{Color, cast, plane};
use crate::image::window::Area;
use crate::support::checked::range_mut;

/// Copies `part` of an image.
///
/// `pixels` and `mask` are pages of `width` bytes. With no mask, every pixel is copied.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(crate) fn copy<C: Color, const MIRRORED: bool>(
    buffer: &mut [C::Pixel],
    place: Place,
    part: Area,
    (pixels, width): (&[u8], usize),
    mask: Option<&[u8]>,
) {
    let mut rows = part.rows();
    while rows.start < rows.end {
        let topmost = if place.is_upside_down { rows.end - 1 } else { rows.start };
        let start = place.start::<C, MIRRORED>(part.x, topmost, part.width);
        let band = Band::at(start, widen(rows.end - rows.start));
        // The band shows the image's rows from `y`.
        let y = if place.is_upside_down { rows.end - band.height } else { rows.start };
        let first = y / 8 * width + part.x;
        let Some(bytes) = cast::bytes_mut(buffer).get_mut(band.first_byte..) else { return };
        let Some(bytes) = bytes.get_mut(..chunk::room(part.width, bytes.len())) else { return };
        let Some(values) = two_pages(pixels, first, width, part.width) else { return };
        let Some(chosen) = two_pages(mask.unwrap_or(pixels), first, width, part.width) else {
            return;
        };
        for number in 0..part.width.div_ceil(chunk::LEN) {
            let along = number * chunk::LEN;
            let count = if chunk::LEN == 1 { 1 } else { (part.width - along).min(chunk::LEN) };
            let x = if MIRRORED { part.width - along - count } else { along };
            let rows = (y % 8, place.is_upside_down);
            let mut drawn = chunk::first_bits(8 * count) & chunk::repeated(band.bits() as u8);
            if mask.is_some() {
                drawn &= band.columns::<C, MIRRORED>(chosen, (x, count), rows);
            }
            let values = band.columns::<C, MIRRORED>(values, (x, count), rows);
            chunk::set_bits(bytes, along, drawn, values);
        }
        rows = if place.is_upside_down { rows.start..y } else { y + band.height..rows.end };
    }
}

/// At least `len` bytes from `first`, and those below them. Below the last page, whose band needs
/// none, the same bytes stand in.
#[inline(always)]
fn two_pages(pages: &[u8], first: usize, width: usize, len: usize) -> Option<(&[u8], &[u8])> {
    let upper = pages.get(first..)?;
    let lower = upper.get(width..).filter(|lower| lower.len() >= len).unwrap_or(upper);
    Some((upper.get(..chunk::room(len, upper.len()))?, lower.get(..chunk::room(len, lower.len()))?))
}

/// Sets a visible rect, whose top left is at `place`.
pub(crate) fn fill<C: Color>(
    buffer: &mut [C::Pixel],
    Place { column, mut row, pitch, .. }: Place,
    (width, height): (usize, PixelIndex),
    color: C::Pixel,
) {
    let lit = if color.into() & 1 == 0 { 0 } else { 0xFF };
    let end = row.saturating_add(height);
    while row < end {
        let band = Band::at(plane::index_of::<C>(column, row, pitch), end - row);
        for byte in range_mut(buffer, band.first_byte, width) {
            set_bits(byte, band.bits(), lit);
        }
        row += widen(band.height);
    }
}

/// Some neighbouring rows of one page.
struct Band {
    first_byte: usize,
    /// The bit of its top row.
    shift: usize,
    height: usize,
}

impl Band {
    /// The rows from the pixel at `index` to the bottom of its page, but at most `rows_left`.
    #[inline(always)]
    fn at(index: PixelIndex, rows_left: PixelIndex) -> Self {
        let shift = index % 8;
        let height = (8 - shift).min(rows_left);
        Self { first_byte: narrow(index / 8), shift: narrow(shift), height: narrow(height) }
    }

    /// `count` columns from `x` of two pages, a byte each, with the rows from the bit `top` moved to
    /// its own. The other bits are any.
    #[inline(always)]
    fn columns<C: Color, const MIRRORED: bool>(
        &self,
        (upper, lower): (&[u8], &[u8]),
        (x, count): (usize, usize),
        (top, is_upside_down): (usize, bool),
    ) -> Chunk {
        let (upper, lower) = (chunk::read(upper, x), chunk::read(lower, x));
        let mut columns = if chunk::LEN == 1 {
            (upper | lower << 8) >> top
        } else {
            // A shift moves bits into the next byte, so each page's are picked out.
            let from_upper = chunk::repeated(0xFF >> top);
            (upper >> top) & from_upper | (lower << (8 - top)) & !from_upper
        };
        if is_upside_down {
            columns = chunk::reversed_in_bytes::<C>(columns) >> (8 - self.height);
        }
        columns <<= self.shift;
        if MIRRORED {
            chunk::reversed_bytes(columns >> (8 * (chunk::LEN - count)))
        } else {
            columns
        }
    }

    #[inline(always)]
    fn bits(&self) -> u32 {
        ((1 << self.height) - 1) << self.shift
    }
}
