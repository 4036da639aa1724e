//! How much of a screen a buffer holds.

use core::marker::PhantomData;

use crate::format::{Color, plane};
use crate::geometry::orientation::Orientation;
use crate::geometry::rect::Rect;

/// The length of a buffer that holds a part in any format: 8 x 8 pixels of one bit.
pub(super) const LEAST_LEN: usize = 8;

/// Cuts rects into parts that fit a buffer, both as they are and turned.
pub(super) struct Parts<C> {
    /// In pixels.
    capacity: u32,
    /// A part's width and height are multiples of these, but for the last.
    steps: (u32, u32),
    format: PhantomData<C>,
}

impl<C: Color> Parts<C> {
    /// `len` is at least [`LEAST_LEN`].
    pub(super) fn new(len: usize, orientation: Orientation) -> Self {
        let per_word = plane::per_word::<C>() as u32;
        let capacity = u32::try_from(len).unwrap_or(u32::MAX).saturating_mul(per_word);
        let steps = if orientation.swaps_axes() { (per_word, per_word) } else { word_size::<C>() };
        Self { capacity, steps, format: PhantomData }
    }

    /// The size of the part at a rect's top left. It has whole rows if it can.
    pub(super) fn first_of(&self, rect: Rect) -> (u32, u32) {
        let (across, down) = self.steps;
        let widest = multiple_below(self.capacity.checked_div(down).unwrap_or(0), across);
        let width = rect.w.min(widest);
        let padded = multiple_below(width.saturating_add(across - 1), across);
        (width, rect.h.min(multiple_below(self.capacity.checked_div(padded).unwrap_or(0), down)))
    }
}

/// The pixels across and down that share an item of a buffer.
const fn word_size<C: Color>() -> (u32, u32) {
    let rows = plane::rows_per_word::<C>();
    ((plane::per_word::<C>() / rows) as u32, rows as u32)
}

/// A panel takes whole bytes, so a window starts and ends between two. `rect` is on the panel.
pub(super) fn in_whole_words<C: Color>(rect: Rect) -> Rect {
    let widened = |start: i32, len: u32, step: u32| {
        let first = multiple_below(start as u32, step);
        (first as i32, multiple_below(start as u32 + len + step - 1, step) - first)
    };
    let (across, down) = word_size::<C>();
    let (x, width) = widened(rect.x, rect.w, across);
    let (y, height) = widened(rect.y, rect.h, down);
    Rect::new(x, y, width, height)
}

/// `step` is a power of two.
const fn multiple_below(number: u32, step: u32) -> u32 {
    number & !(step - 1)
}
