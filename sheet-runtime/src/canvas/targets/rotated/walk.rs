//! The steps that are taken on the screen, and how many of them lead to a piece.

use core::ops::Range;

use super::transform::{PIXEL, POSITION_BITS, Places};
use crate::format::index::PixelIndex;
use crate::image::window::Area;

/// A pixel of the screen, and where its centre is in the image. It is also a step between two.
#[derive(Clone, Copy)]
pub(super) struct Point {
    pub(super) x: i32,
    pub(super) y: i32,
    /// In the buffer, unless that has pages.
    pub(super) index: PixelIndex,
    /// In stored pixels, with [`POSITION_BITS`].
    pub(super) column: i64,
    pub(super) row: i64,
}

impl Point {
    #[inline(always)]
    pub(super) fn plus(self, step: Self, count: i32) -> Self {
        Self {
            x: self.x.wrapping_add(step.x.wrapping_mul(count)),
            y: self.y.wrapping_add(step.y.wrapping_mul(count)),
            index: self.index.wrapping_add(step.index.wrapping_mul(count as PixelIndex)),
            column: self.column.wrapping_add(step.column.wrapping_mul(count.into())),
            row: self.row.wrapping_add(step.row.wrapping_mul(count.into())),
        }
    }
}

/// One of the four directions of the screen. Its steps count from the centre of the rotation.
pub(super) struct Way {
    pub(super) step: Point,
    places: Places,
    /// The steps that lead to visible pixels.
    visible: Range<i64>,
}

impl Way {
    /// To the right or down, where the rotation is about `center`.
    #[inline(always)]
    pub(super) fn new(step: Point, places: Places, center: i32, visible: Range<i32>) -> Self {
        let steps_to = |place: i32| i64::from(place) - i64::from(center);
        Self { step, places, visible: steps_to(visible.start)..steps_to(visible.end) }
    }

    pub(super) fn reverse_if(&mut self, is_reversed: bool) {
        if !is_reversed {
            return;
        }
        let Places { first, by_column, by_row } = self.places;
        self.step = self.step.plus(self.step, -2);
        self.places = Places { first: PIXEL - first, by_column: -by_column, by_row: -by_row };
        self.visible = 1 - self.visible.end..1 - self.visible.start;
    }

    /// Tells whether any step leads to a visible pixel of the image, whose pixels are `area`.
    pub(super) fn meets(&self, area: Area) -> bool {
        self.steps_within(area).is_some()
    }

    /// The steps to the first visible pixel that a rect of stored pixels reaches into, and the number
    /// of such pixels, if there are any.
    #[cfg_attr(target_pointer_width = "64", inline(always))]
    pub(super) fn steps_within(&self, area: Area) -> Option<(i32, u32)> {
        let Places { first, by_column, by_row } = self.places;
        let times = |step: i64, count: usize| step.wrapping_mul(count as i64);
        let corner =
            first.wrapping_add(times(by_column, area.x)).wrapping_add(times(by_row, area.y));
        let (across, down) = (times(by_column, area.width), times(by_row, area.height));
        let near = corner.wrapping_add(across.min(0)).wrapping_add(down.min(0));
        let far = corner.wrapping_add(across.max(0)).wrapping_add(down.max(0));
        let start = (near >> POSITION_BITS).max(self.visible.start);
        let end = (far.wrapping_add(PIXEL - 1) >> POSITION_BITS).min(self.visible.end);
        (start < end).then_some((start as i32, (end - start) as u32))
    }
}
