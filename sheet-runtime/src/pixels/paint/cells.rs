//! Drawing a map's upright tiles with no decoder and no sink.
//!
//! A strip shows so few rows of a tile that setting those up would cost more than copying them.

use core::ops::Range;

use super::rows::{self, HAS_VECTORS};
use crate::pixels::cast;
use crate::pixels::decode::{self, spans};
use crate::pixels::encoding::{Alpha, Encoding};
use crate::pixels::format::Format;
use crate::pixels::image::Image;
use crate::pixels::index::narrow;
use crate::pixels::layout::Layout;
use crate::pixels::spans::Spans;
use crate::pixels::surface::Surface;
use crate::pixels::word::Word;

/// Draws an image if its pixels need only be copied, and tells whether it did.
#[inline(always)]
pub(in crate::pixels) fn try_draw<F: Format, E: Encoding, A: Alpha>(
    surface: &mut Surface<'_, F::Color>,
    image: &Image<'_, F, E, A>,
    x: i32,
    y: i32,
) -> bool {
    let is_opaque = image.layout == Layout::Opaque;
    let has_opaque_spans = E::HAS_SPANS && !A::BLENDS && image.layout == Layout::Spans;
    if !decode::stores_words::<F>() || !(is_opaque || has_opaque_spans) {
        return false;
    }
    let shape = image.shape;
    let visible = surface.visible;
    // Where a sum overflows, the tile is past the last pixel that any canvas shows.
    let Some(top) = y.checked_add(shape.top.into()) else { return true };
    let Some(rows) = shown(top, shape.height, visible.top..visible.bottom) else { return true };
    let Some(left) = x.checked_add(shape.left.into()) else { return true };
    let Some(columns) = shown(left, shape.width, visible.left..visible.right) else { return true };

    let width = usize::from(shape.width);
    let pitch = narrow(surface.pitch);
    let first = narrow(surface.index(left, top));
    let pixels = cast::words(image.data);
    if is_opaque {
        let start = first.wrapping_add(rows.start.wrapping_mul(pitch)).wrapping_add(columns.start);
        let Some(buffer) = surface.buffer.get_mut(start..) else { return true };
        let Some(pixels) = pixels.get(rows.start * width + columns.start..rows.end * width) else {
            return true;
        };
        Steps { pitch, stride: width }.copy(buffer, pixels, columns.end - columns.start);
        return true;
    }
    let Some(spans) = spans::of(image.data) else { return true };
    let Some((spans, pixels)) = from_row(rows.start, spans, pixels) else { return true };
    let place = rows::Place { first, pitch, end: rows.end };
    if columns.end - columns.start == width {
        rows::copy_spans(surface.buffer, place, spans, pixels);
    } else {
        copy_cut_spans(surface.buffer, place, columns, spans, pixels);
    }
    true
}

/// Which of `len` pixels from `start` are visible, if any is.
#[inline(always)]
fn shown(start: i32, len: u16, visible: Range<i32>) -> Option<Range<usize>> {
    let first = start.max(visible.start);
    let skipped = first.wrapping_sub(start) as u32;
    if first >= visible.end || skipped >= u32::from(len) {
        return None;
    }
    let room = visible.end.wrapping_sub(start) as u32;
    Some(skipped as usize..room.min(len.into()) as usize)
}

/// Leaves out the spans above `row`, and their pixels.
#[inline(always)]
fn from_row<'a, W>(
    row: usize,
    mut spans: Spans<'a>,
    pixels: &'a [W],
) -> Option<(Spans<'a>, &'a [W])> {
    let mut skipped = 0_usize;
    while let Some(span) = spans.peek()
        && span.y < row
    {
        skipped = skipped.wrapping_add(span.len);
        spans.next();
    }
    Some((spans, pixels.get(skipped..)?))
}

/// Copies the parts of opaque spans that are in `columns`.
#[inline(never)]
fn copy_cut_spans<W: Word>(
    buffer: &mut [W],
    rows::Place { first, pitch, end }: rows::Place,
    columns: Range<usize>,
    spans: Spans<'_>,
    mut pixels: &[W],
) {
    for span in spans {
        let Some((source, rest)) = pixels.split_at_checked(span.len) else { return };
        pixels = rest;
        if span.y >= end {
            return;
        }
        let from = span.x.max(columns.start);
        let to = (span.x + span.len).min(columns.end);
        if from >= to {
            continue;
        }
        let start = first.wrapping_add(span.y.wrapping_mul(pitch)).wrapping_add(from);
        let Some(source) = source.get(from - span.x..to - span.x) else { return };
        let Some(row) = buffer.get_mut(start..start.wrapping_add(source.len())) else { continue };
        if HAS_VECTORS { rows::copy(row, source) } else { rows::copy_unrolled(row, source) }
    }
}

/// The pixels from one row of an opaque tile to the next.
#[derive(Clone, Copy)]
struct Steps {
    /// In the buffer.
    pitch: usize,
    /// In the tile.
    stride: usize,
}

impl Steps {
    /// Copies the first `width` columns of every row of `pixels`. It goes in bands of fixed widths,
    /// so that no row needs a loop of its own.
    #[inline(always)]
    fn copy<W: Word>(self, mut buffer: &mut [W], mut pixels: &[W], mut width: usize) {
        loop {
            let copied = match width {
                16.. => self.copy_wide_band(buffer, pixels),
                8.. => self.copy_band::<W, 8>(buffer, pixels),
                4.. => self.copy_band::<W, 4>(buffer, pixels),
                2.. => self.copy_band::<W, 2>(buffer, pixels),
                _ => self.copy_band::<W, 1>(buffer, pixels),
            };
            if width <= copied {
                return;
            }
            width -= copied;
            buffer = buffer.get_mut(copied..).unwrap_or_default();
            pixels = pixels.get(copied..).unwrap_or_default();
        }
    }

    /// Copies the first 16 columns, four bytes at a time if every row is aligned for that.
    #[inline(always)]
    fn copy_wide_band<W: Word>(self, buffer: &mut [W], pixels: &[W]) -> usize {
        if !HAS_VECTORS
            && size_of::<W>() == 2
            && (self.pitch | self.stride) & 1 == 0
            && let Some((buffer, pixels)) = cast::both_as_u32(buffer, pixels)
        {
            let in_pairs = Self { pitch: self.pitch / 2, stride: self.stride / 2 };
            return 2 * in_pairs.copy_band::<u32, 8>(buffer, pixels);
        }
        self.copy_band::<W, 16>(buffer, pixels)
    }

    /// Copies the first `N` columns, and returns `N`.
    ///
    /// It is kept out of line so that it has all of a Cortex-M0's few registers.
    #[inline(never)]
    fn copy_band<W: Word, const N: usize>(self, mut buffer: &mut [W], mut pixels: &[W]) -> usize {
        while let Some(source) = pixels.first_chunk::<N>()
            && let Some(row) = buffer.first_chunk_mut::<N>()
        {
            copy_array(row, source);
            let Some(below) = pixels.get(self.stride..) else { break };
            pixels = below;
            let Some(below) = buffer.get_mut(self.pitch..) else { break };
            buffer = below;
        }
        N
    }
}

/// Copies up to 16 pixels.
#[inline(always)]
fn copy_array<W: Word, const N: usize>(row: &mut [W; N], source: &[W; N]) {
    if HAS_VECTORS {
        *row = *source;
        return;
    }
    // It is unrolled by hand, since a copy of the whole array would become a call to `memcpy`.
    macro_rules! copy_pixels {
        ($($index:literal)*) => {$(
            if let (Some(to), Some(from)) = (row.get_mut($index), source.get($index)) {
                *to = rows::by_value(*from);
            }
        )*};
    }
    copy_pixels!(0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15);
}
