//! Drawing on pages eight rows at a time. A page is a row of bytes that each hold a column of eight
//! pixels, with the top one in the low bit.

use core::ops::Range;

use super::bits::reversed;
use crate::checked::{at, range_mut};
use crate::pixels::format::Color;
use crate::pixels::index::{PixelIndex, narrow, widen};
use crate::pixels::plane::{self, set_bits};
use crate::pixels::surface::Surface;
use crate::rect::Rect;

/// Where an image's pixels go in a buffer of pages, whose rows are not evenly spaced.
#[derive(Clone, Copy)]
pub(super) struct Place {
    /// The buffer's column and row for the image's first pixel. They wrap if it is outside.
    pub(super) column: PixelIndex,
    pub(super) row: PixelIndex,
    pub(super) pitch: PixelIndex,
    pub(super) is_mirrored: bool,
    pub(super) is_upside_down: bool,
}

impl Place {
    /// The index in the buffer of a visible pixel of the image.
    #[inline(always)]
    pub(super) fn index<C: Color>(self, x: usize, y: usize) -> PixelIndex {
        let step = |from: PixelIndex, count: usize, is_backwards: bool| {
            if is_backwards {
                from.wrapping_sub(widen(count))
            } else {
                from.wrapping_add(widen(count))
            }
        };
        let column = step(self.column, x, self.is_mirrored);
        let row = step(self.row, y, self.is_upside_down);
        plane::index_of::<C>(column, row, self.pitch)
    }
}

/// Copies the visible `columns` and `rows` of an image.
///
/// `pixels` and `mask` are pages of `width` bytes. With no mask, every pixel is copied.
#[inline(always)]
pub(super) fn copy<C: Color>(
    buffer: &mut [C::Pixel],
    place: Place,
    (columns, mut rows): (Range<usize>, Range<usize>),
    pixels: &[u8],
    mask: Option<&[u8]>,
    width: usize,
) {
    let leftmost = if place.is_mirrored { columns.end - 1 } else { columns.start };
    while rows.start < rows.end {
        let topmost = if place.is_upside_down { rows.end - 1 } else { rows.start };
        let band = Band::at(place.index::<C>(leftmost, topmost), widen(rows.end - rows.start));
        // The band shows the image's rows from `y`.
        let y = if place.is_upside_down { rows.end - band.height } else { rows.start };
        let in_band = |pages, x| {
            let column = eight_rows(pages, width, x, y);
            if place.is_upside_down {
                reversed::<C>(column) >> (8 - band.height) << band.shift
            } else {
                column << band.shift
            }
        };
        let bytes = range_mut(buffer, band.first_byte, columns.len());
        for (along, byte) in bytes.iter_mut().enumerate() {
            let x = if place.is_mirrored { leftmost - along } else { leftmost + along };
            let drawn = mask.map_or(0xFF, |mask| in_band(mask, x)) & band.bits();
            set_bits(byte, drawn, in_band(pixels, x));
        }
        rows = if place.is_upside_down { rows.start..y } else { y + band.height..rows.end };
    }
}

/// Sets every pixel of a rect that is visible.
pub(in crate::pixels) fn fill<C: Color>(surface: &mut Surface<'_, C>, rect: Rect, color: C::Pixel) {
    let lit = if color.into() & 1 == 0 { 0 } else { 0xFF };
    let (column, mut row) = surface.column_and_row(rect.x, rect.y);
    let end = row.saturating_add(rect.h as PixelIndex);
    while row < end {
        let band = Band::at(plane::index_of::<C>(column, row, surface.pitch), end - row);
        for byte in range_mut(surface.buffer, band.first_byte, rect.w as usize) {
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

/// The eight pixels from (`x`, `y`) down, in the low byte.
#[inline(always)]
fn eight_rows(pages: &[u8], width: usize, x: usize, y: usize) -> u32 {
    let upper = y / 8 * width + x;
    let two_pages = u32::from(at(pages, upper)) | u32::from(at(pages, upper + width)) << 8;
    two_pages >> (y % 8)
}
