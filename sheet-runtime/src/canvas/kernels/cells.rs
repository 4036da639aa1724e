//! Copying a map's tiles, in columns of a fixed width.
//!
//! A tile's rows are short, so checking the bounds of each and choosing a loop for its length would
//! cost a Cortex-M0 more than its pixels do. Here both are done once, and a column's row then takes
//! four instructions besides its pixels'.
#![expect(unsafe_code, reason = "a rect's bounds are checked once, and not at each of its rows")]

use core::hint::black_box;
use core::marker::PhantomData;
use core::slice;

use super::{HAS_VECTORS, copy};
use crate::format::Word;
use crate::image::window::shown;
use crate::support::checked::{require, saturated};

/// A rect of a buffer. Its sides and its pitch fit a `u16`, and its height is not 0.
pub(crate) struct Band {
    /// The index of its first word, and that after its last.
    start: usize,
    end: usize,
    pitch: usize,
    width: usize,
    height: usize,
}

impl Band {
    /// Returns `None` if it has no row, or would end past any buffer.
    #[inline(always)]
    pub(crate) fn new(start: usize, pitch: u16, (width, height): (u16, u16)) -> Option<Self> {
        let len = u32::from(height.checked_sub(1)?) * u32::from(pitch) + u32::from(width);
        let end = start.checked_add(len.try_into().ok()?)?;
        Some(Self { start, end, pitch: pitch.into(), width: width.into(), height: height.into() })
    }

    #[inline(always)]
    pub(crate) fn has_columns(&self, first: usize, count: usize) -> bool {
        self.width.checked_sub(first).is_some_and(|room| count <= room)
    }

    /// Starts on tiles of one size, side by side from `column`, which show from their `first_row`.
    #[inline(always)]
    pub(crate) fn filler<'a, W>(
        &self,
        buffer: &'a mut [W],
        (column, first_row): (usize, u16),
        (width, height): (u16, u16),
    ) -> Option<Filler<'a, W>> {
        let room = self.width.checked_sub(column)?;
        require(self.end <= buffer.len())?;
        require(u32::from(first_row) + self.height as u32 <= height.into())?;
        let tile_len = usize::from(width).checked_mul(height.into())?;
        Some(Filler {
            to: buffer.as_mut_ptr().wrapping_add(self.start + column),
            room,
            pitch: self.pitch,
            size: (width.into(), self.height),
            tile_len,
            from: usize::from(first_row) * usize::from(width),
            buffer: PhantomData,
        })
    }

    /// What shows of whole rows of `pixels`, whose corner is counted from the band's own.
    #[inline(always)]
    pub(crate) fn part<'a, W>(
        &self,
        buffer: &'a mut [W],
        (left, top): (i32, i32),
        pixels: &'a [W],
        (width, height): (u16, u16),
    ) -> Option<Columns<'a, W>> {
        let rows = shown(top, height, 0..self.height as i32, false)?;
        let columns = shown(left, width, 0..self.width as i32, false)?;
        require(self.end <= buffer.len())?;
        require(saturated(u32::from(width) * u32::from(height)) <= pixels.len())?;
        let to = self.start + top.max(0) as usize * self.pitch + left.max(0) as usize;
        Some(Columns {
            to: buffer.as_mut_ptr().wrapping_add(to),
            from: pixels.as_ptr().wrapping_add(rows.start * usize::from(width) + columns.start),
            pitch: self.pitch,
            stride: width.into(),
            width: columns.end - columns.start,
            height: rows.end - rows.start,
            slices: PhantomData,
        })
    }
}

/// The cells of a band that are yet to be filled, from left to right.
pub(crate) struct Filler<'a, W> {
    /// The next cell's first word, in a buffer that holds the whole band.
    to: *mut W,
    /// The band's columns from there.
    room: usize,
    pitch: usize,
    /// Of what shows of a tile.
    size: (usize, usize),
    /// The words of a tile, among which all those rows are, and the first of them that shows.
    tile_len: usize,
    from: usize,
    buffer: PhantomData<&'a mut [W]>,
}

impl<W: Word> Filler<'_, W> {
    /// Whether the band has all of the next cell.
    #[inline(always)]
    pub(crate) fn has_room(&self) -> bool {
        self.size.0 <= self.room
    }

    /// Copies an opaque tile to the next cell. Returns `None` unless that has room, and the tile has
    /// as many pixels as a cell.
    #[inline(always)]
    pub(crate) fn put(&mut self, pixels: &[W]) -> Option<()> {
        require(self.has_room())?;
        require(pixels.len() == self.tile_len)?;
        let Self { to, pitch, size: (width, height), .. } = *self;
        (self.to, self.room) = (to.wrapping_add(width), self.room - width);
        let from = pixels.as_ptr().wrapping_add(self.from);
        let columns =
            Columns { to, from, pitch, stride: width, width, height, slices: PhantomData };
        // The width is a constant in most worlds, and then only its own loop is linked.
        match width {
            8 => columns.copy_at_once::<8, 4>(),
            16 => columns.copy_at_once::<16, 8>(),
            24 => columns.copy_at_once::<24, 12>(),
            32 => columns.copy_at_once::<32, 16>(),
            _ => columns.copy(),
        }
        Some(())
    }
}

/// The columns of a rect that are yet to be painted.
///
/// From `to` there are `height` rows of `width` words, `pitch` apart, within a buffer that it borrows.
/// The same holds of `from` and `stride`, in the pixels. The height is not 0.
pub(crate) struct Columns<'a, W> {
    to: *mut W,
    from: *const W,
    pitch: usize,
    stride: usize,
    width: usize,
    height: usize,
    slices: PhantomData<(&'a mut [W], &'a [W])>,
}

impl<W: Word> Columns<'_, W> {
    #[inline(always)]
    pub(crate) fn copy(self) {
        if !HAS_VECTORS {
            return self.put_all(|to, pixel| *to = pixel);
        }
        let Self { to, from, pitch, stride, width, height, .. } = self;
        for y in 0..height {
            let (to, from) = (to.wrapping_add(y * pitch), from.wrapping_add(y * stride));
            // SAFETY: both are at one of the rect's rows, which has `width` words within its slice.
            let (row, source) = unsafe {
                (slice::from_raw_parts_mut(to, width), slice::from_raw_parts(from, width))
            };
            copy::row::<W, false>(row, source);
        }
    }

    /// Copies the pixels that are not `key`.
    #[inline(always)]
    pub(crate) fn copy_unless(self, key: W) {
        self.put_all(|to, pixel| {
            if pixel != key {
                *to = pixel;
            }
        });
    }

    /// The same columns, two to a word, if their pixels have 16 bits and every row is aligned.
    #[inline(always)]
    fn in_pairs(&mut self) -> Option<Columns<'_, u32>> {
        let Self { to, from, pitch, stride, width, height, .. } = *self;
        let starts = to.addr() | from.addr() | (pitch | stride).wrapping_mul(2);
        (size_of::<W>() == 2 && starts.is_multiple_of(4)).then_some(Columns {
            to: to.cast(),
            from: from.cast(),
            pitch: pitch / 2,
            stride: stride / 2,
            width: width / 2,
            height,
            slices: PhantomData,
        })
    }

    /// Paints each row of the next `N` columns. Returns `false` if there are not so many.
    #[inline(always)]
    fn paint<const N: usize>(&mut self, paint: impl Fn(&mut [W; N], &[W; N])) -> bool {
        let Some(later) = self.width.checked_sub(N) else { return false };
        let Self { mut to, mut from, mut height, .. } = *self;
        loop {
            // SAFETY: both are at one of the rect's rows, which has at least `N` aligned words within
            // its slice. Any bits are a valid word, and neither reference outlives the call.
            let (row, source) = unsafe { (&mut *to.cast(), &*from.cast()) };
            paint(row, source);
            (to, from) = (to.wrapping_add(self.pitch), from.wrapping_add(self.stride));
            // This keeps `opt-level = 3` from unrolling the loop.
            black_box(());
            height -= 1;
            if height == 0 {
                break;
            }
        }
        (self.to, self.from) = (self.to.wrapping_add(N), self.from.wrapping_add(N));
        self.width = later;
        true
    }

    /// Copies `WIDTH` columns, which are `PAIRS` words if they can go in pairs.
    #[inline(always)]
    fn copy_at_once<const WIDTH: usize, const PAIRS: usize>(mut self) {
        if !HAS_VECTORS && let Some(mut pairs) = self.in_pairs() {
            pairs.paint::<PAIRS>(copy_array);
        } else {
            self.paint::<WIDTH>(copy_array);
        }
    }

    #[inline(always)]
    fn put_all(mut self, put: impl Fn(&mut W, W) + Copy) {
        while self.paint::<8>(|row, source| put_array(row, source, put)) {}
        self.paint::<4>(|row, source| put_array(row, source, put));
        self.paint::<2>(|row, source| put_array(row, source, put));
        self.paint::<1>(|row, source| put_array(row, source, put));
    }
}

#[inline(always)]
fn copy_array<W: Word, const WIDTH: usize>(row: &mut [W; WIDTH], source: &[W; WIDTH]) {
    // A Cortex-M loads four aligned words with one instruction.
    if HAS_VECTORS || align_of::<W>() == 4 {
        *row = *source;
    } else {
        put_array(row, source, |to, pixel| *to = pixel);
    }
}

/// Puts up to 32 pixels.
#[inline(always)]
fn put_array<W: Word, const WIDTH: usize>(
    row: &mut [W; WIDTH],
    source: &[W; WIDTH],
    put: impl Fn(&mut W, W),
) {
    // It is unrolled by hand, since a copy of the whole array would become a call to `memcpy`.
    macro_rules! put_pixels {
        ($($index:literal)*) => {$(
            if let (Some(to), Some(from)) = (row.get_mut($index), source.get($index)) {
                put(to, from.by_value());
            }
        )*};
    }
    put_pixels!(0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15);
    put_pixels!(16 17 18 19 20 21 22 23 24 25 26 27 28 29 30 31);
}
