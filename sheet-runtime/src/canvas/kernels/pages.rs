//! Drawing on pages eight rows at a time. A page is a row of bytes that each hold a column of eight
//! pixels, with the top one in the low bit.

use super::bits::reversed;
use super::pixels::set_bits;
use super::place::Place;
use crate::format::index::{PixelIndex, narrow, widen};
use crate::format::{Color, plane};
use crate::image::window::Area;
use crate::support::checked::{at, range_mut};

/// Copies `part` of an image.
///
/// `pixels` and `mask` are pages of `width` bytes. With no mask, every pixel is copied.
#[inline(always)]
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
        let Some(bytes) = buffer.get_mut(band.first_byte..) else { return };
        let Some(bytes) = bytes.get_mut(..part.width) else { return };
        let Some(values) = two_pages(pixels, first, width, part.width) else { return };
        let Some(chosen) = two_pages(mask.unwrap_or(pixels), first, width, part.width) else {
            return;
        };
        for (along, byte) in bytes.iter_mut().enumerate() {
            let x = if MIRRORED { part.width - 1 - along } else { along };
            let in_band = |(upper, lower)| {
                let column = (u32::from(at(upper, x)) | u32::from(at(lower, x)) << 8) >> (y % 8);
                match place.is_upside_down {
                    true => reversed::<C>(column) >> (8 - band.height) << band.shift,
                    false => column << band.shift,
                }
            };
            let drawn = if mask.is_some() { in_band(chosen) } else { 0xFF };
            set_bits(byte, drawn & band.bits(), in_band(values));
        }
        rows = if place.is_upside_down { rows.start..y } else { y + band.height..rows.end };
    }
}

/// `len` bytes from `first`, and those below them. Below the last page, whose band needs none, the
/// same bytes stand in.
#[inline(always)]
fn two_pages(pages: &[u8], first: usize, width: usize, len: usize) -> Option<(&[u8], &[u8])> {
    let upper = pages.get(first..)?;
    let lower = upper.get(width..).filter(|lower| lower.len() >= len).unwrap_or(upper);
    Some((upper.get(..len)?, lower.get(..len)?))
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

    #[inline(always)]
    fn bits(&self) -> u32 {
        ((1 << self.height) - 1) << self.shift
    }
}
