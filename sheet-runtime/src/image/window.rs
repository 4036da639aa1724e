//! Clipping. Everything here is measured from the top left of an image's stored pixels.

use core::ops::Range;

/// A rect of stored pixels.
#[derive(Clone, Copy)]
pub(crate) struct Area {
    pub(crate) x: usize,
    pub(crate) y: usize,
    pub(crate) width: usize,
    pub(crate) height: usize,
}

impl Area {
    #[inline(always)]
    pub(crate) fn columns(self) -> Range<usize> {
        self.x..self.x + self.width
    }

    #[inline(always)]
    pub(crate) fn rows(self) -> Range<usize> {
        self.y..self.y + self.height
    }
}

/// The stored pixels that a target shows.
#[derive(Clone)]
pub(crate) struct Window {
    pub(crate) columns: Range<usize>,
    pub(crate) rows: Range<usize>,
}

impl Window {
    /// One that shows all of `area`, unless that is empty.
    pub(crate) fn over(area: Area) -> Option<Self> {
        let window = Self { columns: area.columns(), rows: area.rows() };
        (area.width > 0 && area.height > 0).then_some(window)
    }

    #[inline(always)]
    pub(crate) fn area(&self) -> Area {
        let Self { columns, rows } = self;
        let (width, height) = (columns.end - columns.start, rows.end - rows.start);
        Area { x: columns.start, y: rows.start, width, height }
    }
}

/// Which of `len` pixels from `start` on the screen are `visible`, if any is. With `is_reversed`,
/// the last of them is at `start`.
#[inline(always)]
pub(crate) fn shown(
    start: i32,
    len: u16,
    visible: Range<i32>,
    is_reversed: bool,
) -> Option<Range<usize>> {
    let first = start.max(visible.start);
    let end = start.saturating_add(len.into()).min(visible.end);
    if first >= end {
        return None;
    }
    let (first, end) = (first.wrapping_sub(start) as usize, end.wrapping_sub(start) as usize);
    let len = usize::from(len);
    Some(if is_reversed { len - end..len - first } else { first..end })
}
