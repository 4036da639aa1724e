//! Drawing alphas of one bit in an ink, in bands of eight columns. Most glyphs are one band.

use super::pixels::set_bits;
use super::place::Place;
use crate::format::index::{PixelIndex, narrow, widen};
use crate::format::{Color, Word, plane};
use crate::image::window::Area;
use crate::support::checked::at;

/// Draws `part` of rows that are `stride` bits apart, on a canvas of one bit or of whole words.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(crate) fn draw<C: Color>(
    buffer: &mut [C::Pixel],
    place: Place,
    part: Area,
    (bytes, stride): (&[u8], PixelIndex),
    ink: C::Pixel,
) {
    let mut columns = part.columns();
    while columns.start < columns.end {
        let x = columns.start;
        let len = (columns.end - x).min(8);
        let band = Band {
            bytes,
            stride,
            next: widen(part.y) * stride + widen(x),
            end: widen(part.rows().end) * stride,
            mask: (0xFF00_u32 >> len) & 0xFF,
        };
        let first = place.start::<C, false>(x, part.y, len);
        let Some(items) = buffer.get_mut(plane::word_of::<C>(first)..) else { return };
        band.draw::<C>(items, plane::word_of::<C>(place.pitch), narrow(first % 8), ink);
        columns.start += len;
    }
}

/// Up to eight visible columns of alphas.
struct Band<'a> {
    bytes: &'a [u8],
    stride: PixelIndex,
    /// The first bit of its next row.
    next: PixelIndex,
    /// The first bit of the image's row below its last.
    end: PixelIndex,
    /// As many of a byte's high bits as it has columns.
    mask: u32,
}

impl Band<'_> {
    /// `items` start at its first pixel, and are `pitch` from one row or page to the next. On one
    /// bit, `shift` is the pixels of the first item that are left of it, or above it.
    #[inline(always)]
    #[expect(clippy::indexing_slicing, reason = "checked just before")]
    fn draw<C: Color>(
        mut self,
        mut items: &mut [C::Pixel],
        pitch: usize,
        shift: usize,
        ink: C::Pixel,
    ) {
        let lit = if ink.into() & 1 == 0 { 0 } else { 0xFF };
        let mut bit_of_page = 1 << shift;
        while self.next < self.end {
            // Its leftmost pixel is in bit 7.
            let row = eight_bits(self.bytes, self.next) & self.mask;
            self.next += self.stride;
            if C::BITS >= 8 {
                for_each_set(items, row, move |pixel| *pixel = ink);
            } else if C::IN_PAGES {
                for_each_set(items, row, move |byte| set_bits(byte, bit_of_page, lit));
                bit_of_page <<= 1;
                if bit_of_page <= 0xFF {
                    continue;
                }
                bit_of_page = 1;
            } else if let [left, rest @ ..] = items {
                set_bits(left, row >> shift, lit);
                if let Some(right) = rest.first_mut() {
                    set_bits(right, row << (8 - shift), lit);
                }
            }
            // With `get_mut`, a Cortex-M0 would also test the pointer for null in every row.
            if pitch > items.len() {
                return;
            }
            items = &mut items[pitch..];
        }
    }
}

/// The bits from `first` on, in the low byte. The bits above that are those before them.
#[inline(always)]
fn eight_bits(bytes: &[u8], first: PixelIndex) -> u32 {
    let index = narrow(first / 8);
    // With the second byte tested first, the compiler needs no test of the other.
    let two_bytes = match bytes.get(index + 1) {
        Some(&second) => u32::from(at(bytes, index)) << 8 | u32::from(second),
        None => u32::from(at(bytes, index)) << 8,
    };
    (two_bytes << (first % 8)) >> 8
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
    } else {
        for_each_of_the_last(items, bits, change);
    }
}

/// The same, where the buffer ends within those eight.
#[cold]
#[inline(never)]
fn for_each_of_the_last<W: Word>(items: &mut [W], bits: u32, change: impl Fn(&mut W)) {
    for (along, item) in items.iter_mut().enumerate() {
        if bits & (0x80 >> along) != 0 {
            change(item);
        }
    }
}
