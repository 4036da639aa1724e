//! How an image is stretched along one axis, and which of it is visible.
//!
//! A *position* counts stored pixels in the order that they have on the screen, so flipping changes
//! only which stored pixel a position stands for. An *edge* counts pixels of the screen from the
//! stretched image's start. It always fits a `u32`, wherever the image is.

use core::iter::repeat_with;
use core::num::NonZeroU32;
use core::ops::Range;

use crate::geometry::borders::{Part, share_out};

/// An axis that is stretched evenly within each of `N` sections.
pub(crate) struct Axis<const N: usize> {
    pub(super) sections: [Section; N],
    pub(super) is_flipped: bool,
    /// The number of stored pixels.
    len: usize,
    /// Where on the screen edge 0 is. It wraps if that is far outside.
    start: i32,
    /// The edges between which the screen shows the image.
    window: Range<u32>,
    /// The positions of which the screen shows at least a part.
    visible: Range<usize>,
}

/// Pixels that each become `whole + remainder / divisor` pixels of the screen.
#[derive(Clone, Copy)]
pub(super) struct Section {
    /// The position of its first pixel, which is negative if that was trimmed away.
    first: i32,
    /// The position after its last pixel.
    end: i32,
    first_edge: u32,
    whole: u32,
    remainder: u32,
    divisor: NonZeroU32,
}

impl Axis<1> {
    /// `len` stored pixels become `scale` pixels each, from `start` on the screen.
    #[inline]
    pub(crate) fn scaled(
        start: i64,
        len: u16,
        scale: u16,
        is_flipped: bool,
        screen: Range<i32>,
    ) -> Option<Self> {
        let section = Section {
            first: 0,
            end: len.into(),
            first_edge: 0,
            whole: scale.into(),
            remainder: 0,
            divisor: NonZeroU32::MIN,
        };
        Self::clipped([section], start, len, is_flipped, screen)
    }
}

impl Axis<3> {
    /// An untrimmed box of `size`, which has `len` stored pixels from `offset`, becomes `dest_len`
    /// pixels from `start` on the screen. Its borders keep their size if there is room.
    ///
    /// Each pixel of the screen takes the stored pixel that its own first edge falls in.
    pub(crate) fn nine_slice(
        (offset, len): (u16, u16),
        size: u16,
        (near, far): (u16, u16),
        (start, dest_len): (i32, u32),
        screen: Range<i32>,
    ) -> Option<Self> {
        let parts = share_out(size.into(), (near.into(), far.into()), dest_len);
        let mut first = -i32::from(offset);
        let mut first_edge = 0;
        let sections = parts.map(|Part { source, dest }| {
            let dest = dest as u32;
            let divisor = NonZeroU32::new(source as u32).unwrap_or(NonZeroU32::MIN);
            let section = Section {
                first,
                end: first + source as i32,
                first_edge,
                whole: dest / divisor,
                remainder: dest % divisor,
                divisor,
            };
            first = section.end;
            first_edge += dest;
            section
        });
        Self::clipped(sections, start.into(), len, false, screen)
    }
}

impl<const N: usize> Axis<N> {
    /// Only a scaled image has one section, and all its pixels have one size.
    const IS_SCALED: bool = N == 1;

    /// Returns `None` if no stored pixel is within `screen`.
    fn clipped(
        sections: [Section; N],
        start: i64,
        len: u16,
        is_flipped: bool,
        screen: Range<i32>,
    ) -> Option<Self> {
        let mut axis = Self {
            sections,
            is_flipped,
            len: len.into(),
            start: start as i32,
            window: distance(start, screen.start)..distance(start, screen.end),
            visible: 0..0,
        };
        if axis.window.is_empty() {
            return None;
        }
        let first = axis.first_to_reach(axis.window.start + 1)?.saturating_sub(1);
        let end = axis.first_to_reach(axis.window.end).unwrap_or(axis.len);
        axis.visible = first..end;
        (first < end).then_some(axis)
    }

    /// The first position that starts at `edge` or after. The end of the image counts as one.
    fn first_to_reach(&self, edge: u32) -> Option<usize> {
        if self.edge(self.len) < edge {
            return None;
        }
        let mut low = 0;
        let mut high = self.len;
        while low < high && self.edge(low) < edge {
            let middle = low + (high - low) / 2;
            if self.edge(middle) < edge {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        Some(low)
    }

    /// The edge at which a position starts.
    #[inline]
    fn edge(&self, position: usize) -> u32 {
        let mut sections = self.sections.iter().rev();
        let section = sections.find(|section| Self::IS_SCALED || section.first <= position as i32);
        section.map_or(0, |section| section.edge::<N>(position).0)
    }

    /// The visible pixels of the screen that each position of `section` covers, from `position` on.
    /// It finds them without dividing.
    #[inline(always)]
    pub(super) fn widths(
        &self,
        section: Section,
        position: usize,
    ) -> impl Iterator<Item = u32> + use<N> {
        let (edge, mut fraction) = section.edge::<N>(position);
        let mut hidden = self.window.start.saturating_sub(edge);
        repeat_with(move || {
            fraction += section.remainder;
            let carries = fraction >= section.divisor.get();
            if carries {
                fraction -= section.divisor.get();
            }
            section.whole + u32::from(carries) - core::mem::take(&mut hidden)
        })
    }

    /// The scale, unless this is an axis of a nine-slice.
    #[inline(always)]
    pub(super) fn scale(&self) -> Option<u32> {
        self.sections.first().filter(|_| Self::IS_SCALED).map(|section| section.whole)
    }

    /// Where on the screen the first stored pixel starts. It wraps if that is far outside.
    pub(super) fn first_pixel(&self) -> i32 {
        self.start.wrapping_add_unsigned(self.edge(self.stored(0..1).start))
    }

    /// Where on the screen a visible stored pixel is, at a scale of 1.
    #[inline(always)]
    pub(super) fn place_of(&self, stored: usize) -> i32 {
        self.start.wrapping_add(self.stored(stored..stored + 1).start as i32)
    }

    pub(super) fn is_all_visible(&self) -> bool {
        self.visible == (0..self.len)
    }

    /// The stored pixels that are visible.
    #[inline]
    pub(super) fn visible(&self) -> Range<usize> {
        self.stored(self.visible.clone())
    }

    /// The stored pixels at some positions. It is its own inverse.
    #[inline(always)]
    pub(super) fn stored(&self, positions: Range<usize>) -> Range<usize> {
        if Self::IS_SCALED && self.is_flipped {
            self.len.saturating_sub(positions.end)..self.len.saturating_sub(positions.start)
        } else {
            positions
        }
    }

    /// The visible pixels of the screen that some stored pixels cover.
    #[inline(always)]
    pub(super) fn cover(&self, stored: Range<usize>) -> Range<i32> {
        let on_screen = |position| {
            let edge = self.edge(position).max(self.window.start).min(self.window.end);
            self.start.wrapping_add_unsigned(edge)
        };
        let positions = self.stored(stored);
        on_screen(positions.start)..on_screen(positions.end)
    }
}

impl Section {
    /// Those of `positions` that are in the section.
    #[inline(always)]
    pub(super) fn share_of(self, positions: &Range<usize>) -> Range<usize> {
        let first = self.first.max(0) as usize;
        let end = self.end.max(0) as usize;
        positions.start.max(first)..positions.end.min(end)
    }

    /// Whether each of its pixels becomes one of the screen.
    #[inline(always)]
    pub(super) fn keeps_its_size(self) -> bool {
        self.whole == 1 && self.remainder == 0
    }

    /// The edge at which a position starts, in an axis of `N` sections, and the fraction of a pixel
    /// that is left over, in units of `1 / divisor`.
    #[inline(always)]
    fn edge<const N: usize>(self, position: usize) -> (u32, u32) {
        let count = (position as i32 - self.first) as u32;
        let edge = self.first_edge + count * self.whole;
        // Starting just short of a whole pixel rounds every edge up.
        let fraction = self.divisor.get() - 1;
        if Axis::<N>::IS_SCALED || self.remainder == 0 {
            return (edge, fraction);
        }
        let fraction = fraction + count * self.remainder;
        (edge + fraction / self.divisor, fraction % self.divisor)
    }
}

/// How far `place` is past `start`, or the nearest `u32` to that.
// Rust 1.95 can build wrong code for AVR at `opt-level = "s"` where a clamp of an `i64` is inlined.
// `tests/targets/avr` draws through this one.
#[cfg_attr(target_arch = "avr", inline(never))]
#[cfg_attr(not(target_arch = "avr"), inline)]
fn distance(start: i64, place: i32) -> u32 {
    (i64::from(place) - start).clamp(0, u32::MAX.into()) as u32
}
