//! Drawing on pages eight rows at a time. A page is a row of bytes that each hold a column of eight
//! pixels, with the top one in the low bit.

use core::ops::Range;

use crate::checked::{at, range_mut};
use crate::pixels::format::Color;
use crate::pixels::index::{PixelIndex, narrow, widen};
use crate::pixels::plane;
use crate::pixels::surface::Surface;
use crate::pixels::word::Word;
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

/// Copies the visible `columns` and `rows` of an image that is neither mirrored nor upside down.
///
/// `pixels` and `mask` are pages of `width` bytes. With no mask, every pixel is copied.
#[inline(always)]
pub(super) fn copy<C: Color>(
    buffer: &mut [C::Pixel],
    place: Place,
    (columns, rows): (Range<usize>, Range<usize>),
    pixels: &[u8],
    mask: Option<&[u8]>,
    width: usize,
) {
    let mut y = rows.start;
    while y < rows.end {
        let band = Band::at(place.index::<C>(columns.start, y), widen(rows.end - y));
        let bytes = range_mut(buffer, band.first_byte, columns.len());
        for (byte, x) in bytes.iter_mut().zip(columns.clone()) {
            let mask_bits = mask.map_or(0xFF, |mask| eight_rows(mask, width, x, y));
            let drawn = (mask_bits << band.shift) & band.bits();
            set_bits(byte, drawn, eight_rows(pixels, width, x, y) << band.shift);
        }
        y += band.height;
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

/// Gives the bits of `byte` that are set in `chosen` the values that they have in `values`.
#[inline(always)]
fn set_bits<W: Word>(byte: &mut W, chosen: u32, values: u32) {
    *byte = Word::truncate(((*byte).into() & !chosen) | (values & chosen));
}

/// The eight pixels from (`x`, `y`) down, in the low byte.
#[inline(always)]
fn eight_rows(pages: &[u8], width: usize, x: usize, y: usize) -> u32 {
    let upper = y / 8 * width + x;
    let two_pages = u32::from(at(pages, upper)) | u32::from(at(pages, upper + width)) << 8;
    two_pages >> (y % 8)
}
