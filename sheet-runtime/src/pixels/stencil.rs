//! Drawing whole rows of alphas in one colour, with no decoder and no sink.
//!
//! A glyph has so few pixels that setting those up would cost more than drawing it.

use core::ops::Range;

use super::canvas::Canvas;
use super::format::{Color, Format};
use super::index::{PixelIndex, narrow, widen};
use super::plane::{self, composite, set_bits};
use super::surface::Surface;
use super::word::Word;
use crate::checked::range;

/// Rows of alphas, each of which starts on a new byte, with the leftmost in the high bits.
#[derive(Clone, Copy)]
pub(crate) struct Stencil {
    /// It may go on past the last row.
    pub(crate) rows: &'static [u8],
    pub(crate) width: u16,
    pub(crate) height: u16,
}

/// The part of a stencil that is visible.
struct Part {
    bytes: &'static [u8],
    /// The bytes in a row.
    stride: usize,
    columns: Range<usize>,
    rows: Range<usize>,
    /// The buffer's column and row for the part's first pixel.
    column: PixelIndex,
    row: PixelIndex,
}

impl<C: Color> Canvas<'_, C> {
    /// The rows of the screen that drawing can change.
    #[inline(always)]
    pub(crate) fn visible_rows(&self) -> Range<i32> {
        self.surface.visible.top..self.surface.visible.bottom
    }

    /// Draws a stencil of the format `F` in an opaque colour, with its top left at (`x`, `y`).
    #[inline(always)]
    pub(crate) fn draw_stencil<F: Format>(
        &mut self,
        stencil: Stencil,
        x: i32,
        y: i32,
        color: C::Pixel,
    ) {
        let surface = &mut self.surface;
        let visible = surface.visible;
        let Some(columns) = shown(x, stencil.width, visible.left..visible.right) else { return };
        let Some(rows) = shown(y, stencil.height, visible.top..visible.bottom) else { return };
        let (column, row) = surface.column_and_row(x.max(visible.left), y.max(visible.top));
        let stride = plane::row_words::<F>(stencil.width.into());
        let part = Part { bytes: stencil.rows, stride, columns, rows, column, row };
        if F::BITS == 1 && (C::BITS == 1 || C::BITS >= 8) {
            draw_bits(surface, &part, color);
        } else {
            draw_alphas::<F, C>(surface, &part, color);
        }
    }
}

/// Which of `len` pixels from `start` are visible, if any is.
#[inline(always)]
fn shown(start: i32, len: u16, visible: Range<i32>) -> Option<Range<usize>> {
    let first = start.max(visible.start);
    let end = start.saturating_add(len.into()).min(visible.end);
    if first >= end {
        return None;
    }
    Some(first.wrapping_sub(start) as usize..end.wrapping_sub(start) as usize)
}

/// The loop that suits every format and every canvas.
#[inline(always)]
fn draw_alphas<F: Format, C: Color>(surface: &mut Surface<'_, C>, part: &Part, color: C::Pixel) {
    // Multiplying by 0xFF, 0x55 or 0x11 repeats 1, 2 or 4 bits across a byte.
    let repeat = u8::MAX / (u8::MAX >> 8usize.saturating_sub(F::BITS));
    let mut row = part.row;
    for y in part.rows.clone() {
        let alphas = range(part.bytes, y * part.stride, part.stride);
        let start = plane::index_of::<C>(part.column, row, surface.pitch);
        plane::update::<C>(surface.buffer, start, part.columns.len(), |along, under| {
            let level = plane::field(alphas, widen(part.columns.start + along), F::BITS);
            composite::<C>(under, (color, level * repeat))
        });
        row = row.wrapping_add(1);
    }
}

/// Draws 1-bit alphas in bands that are one of their bytes wide. Most glyphs are one band.
#[inline(always)]
fn draw_bits<C: Color>(surface: &mut Surface<'_, C>, part: &Part, color: C::Pixel) {
    let mut x = part.columns.start;
    let mut column = part.column;
    while x < part.columns.end {
        let skipped = x % 8;
        let len = (8 - skipped).min(part.columns.end - x);
        let band = Band {
            bytes: range(part.bytes, 0, part.rows.end * part.stride),
            stride: part.stride,
            next: part.rows.start * part.stride + x / 8,
            skipped,
            mask: (0xFF00_u32 >> len) & 0xFF,
        };
        let first = plane::index_of::<C>(column, part.row, surface.pitch);
        let pitch = plane::word_of::<C>(surface.pitch);
        let buffer = surface.buffer.get_mut(plane::word_of::<C>(first)..).unwrap_or_default();
        if C::BITS >= 8 {
            band.on_words(buffer, pitch, color);
        } else {
            let lit = if color.into() & 1 == 0 { 0 } else { 0xFF };
            if C::IN_PAGES {
                band.on_pages(buffer, pitch, narrow(first % 8), lit);
            } else {
                band.on_bits(buffer, pitch, narrow(first % 8), lit);
            }
        }
        x += len;
        column = column.wrapping_add(widen(len));
    }
}

/// Up to eight visible columns of 1-bit alphas.
///
/// Its methods take a buffer that starts at the item of its first pixel, and the items from one
/// row or page to the next. `lit` is the colour of a 1-bit canvas, repeated across a byte.
#[derive(Clone, Copy)]
struct Band {
    /// Up to the end of its last row.
    bytes: &'static [u8],
    stride: usize,
    /// The byte of its next row.
    next: usize,
    /// The high bits of each byte that are left of it.
    skipped: usize,
    /// As many of a byte's high bits as it has columns.
    mask: u32,
}

impl Band {
    /// A row's pixels, with the leftmost in bit 7.
    #[inline(always)]
    fn next_row(&mut self) -> Option<u32> {
        let &byte = self.bytes.get(self.next)?;
        self.next += self.stride;
        Some((u32::from(byte) << self.skipped) & self.mask)
    }

    #[inline(always)]
    fn on_words<W: Word>(mut self, mut buffer: &mut [W], pitch: usize, color: W) {
        while let Some(row) = self.next_row() {
            for_each_set(buffer, row, |pixel| *pixel = color);
            let Some(below) = buffer.get_mut(pitch..) else { return };
            buffer = below;
        }
    }

    /// `shift` is the pixels of its first byte that are left of it.
    #[inline(always)]
    fn on_bits<W: Word>(mut self, mut buffer: &mut [W], pitch: usize, shift: usize, lit: u32) {
        while let Some(row) = self.next_row() {
            let two_bytes = row << (8 - shift);
            match buffer {
                [left, right, ..] => {
                    set_bits(left, two_bytes >> 8, lit);
                    set_bits(right, two_bytes, lit);
                }
                [last] => set_bits(last, two_bytes >> 8, lit),
                [] => return,
            }
            let Some(below) = buffer.get_mut(pitch..) else { return };
            buffer = below;
        }
    }

    /// `shift` is the rows of its first page that are above it.
    #[inline(always)]
    fn on_pages<W: Word>(mut self, mut buffer: &mut [W], pitch: usize, shift: usize, lit: u32) {
        let mut bit = 1 << shift;
        while let Some(row) = self.next_row() {
            for_each_set(buffer, row, |byte| set_bits(byte, bit, lit));
            bit <<= 1;
            if bit > 0xFF {
                let Some(below) = buffer.get_mut(pitch..) else { return };
                buffer = below;
                bit = 1;
            }
        }
    }
}

/// Changes each of the first eight items whose bit is set, from bit 7 down.
#[inline(always)]
fn for_each_set<W: Word>(items: &mut [W], bits: u32, change: impl Fn(&mut W)) {
    // It is unrolled by hand, since firmware is often built for size.
    macro_rules! change_if_set {
        ($($item:ident $bit:literal),*) => {$(
            if bits & (1 << $bit) != 0 {
                change($item);
            }
        )*};
    }
    if let [p0, p1, p2, p3, p4, p5, p6, p7, ..] = items {
        change_if_set!(p0 7, p1 6, p2 5, p3 4);
        if bits & 0xF != 0 {
            change_if_set!(p4 3, p5 2, p6 1, p7 0);
        }
        return;
    }
    for (along, item) in items.iter_mut().enumerate() {
        if bits & (0x80 >> along) != 0 {
            change(item);
        }
    }
}
