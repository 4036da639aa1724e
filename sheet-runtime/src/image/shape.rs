//! The rect of an image that is stored, and where it lands on the screen.

use super::window::Area;
use crate::geometry::flip::Flip;
use crate::geometry::options::{Anchor, DrawOptions};
use crate::geometry::orientation::{Orientation, swapped};
use crate::geometry::rect::Rect;

/// The stored pixels' place in the untrimmed box. They always lie inside it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Shape {
    pub(crate) left: u16,
    pub(crate) top: u16,
    pub(crate) width: u16,
    pub(crate) height: u16,
    /// The size of the untrimmed box.
    pub(crate) size: (u16, u16),
}

/// Where stored pixels lie on the screen's grid.
#[derive(Clone, Copy)]
pub(crate) struct Pose {
    /// The top left of their rect.
    pub(crate) left: i64,
    pub(crate) top: i64,
    /// Whether their rows go down the screen.
    pub(crate) swaps_axes: bool,
    /// Along the screen's axes.
    pub(crate) flip: Flip,
    pub(crate) scale: u16,
}

impl Shape {
    /// All of the stored pixels.
    #[inline(always)]
    pub(crate) const fn area(&self) -> Area {
        Area { x: 0, y: 0, width: self.width as usize, height: self.height as usize }
    }

    /// Turns the untrimmed box and the pivot, and then puts the anchor at (`x`, `y`).
    #[inline]
    pub(crate) const fn pose(
        &self,
        (x, y): (i32, i32),
        pivot: (i32, i32),
        options: DrawOptions,
        orientation: Orientation,
    ) -> Pose {
        let (pivot_x, pivot_y) = match options.anchor() {
            Anchor::TopLeft => (None, None),
            Anchor::Pivot => (Some(pivot.0), Some(pivot.1)),
        };
        let swaps_axes = orientation.swaps_axes();
        let flip = orientation.flip().then(options.flip());
        let (reverses_x, reverses_y) =
            swapped((flip.is_horizontal(), flip.is_vertical()), swaps_axes);
        let along_x = from_anchor(self.left, self.width, self.size.0, pivot_x, reverses_x);
        let along_y = from_anchor(self.top, self.height, self.size.1, pivot_y, reverses_y);
        let (right, down) = swapped((along_x, along_y), swaps_axes);
        let scale = options.scale();
        let (left, top) = (x as i64 + right * scale as i64, y as i64 + down * scale as i64);
        Pose { left, top, swaps_axes, flip, scale }
    }
}

impl Pose {
    /// The stored pixels that lie across the screen, and down it.
    #[inline]
    pub(crate) const fn size(&self, shape: &Shape) -> (u16, u16) {
        swapped((shape.width, shape.height), self.swaps_axes)
    }

    pub(crate) const fn bounds(&self, shape: &Shape) -> Rect {
        let (width, height) = self.size(shape);
        let right = self.left + width as i64 * self.scale as i64;
        let bottom = self.top + height as i64 * self.scale as i64;
        Rect::from_edges(self.left, self.top, right, bottom)
    }
}

/// How far past the anchor the stored pixels begin, on one axis. They take `len` pixels from
/// `start`, in a box of `size`. With no `pivot`, the anchor is the box's near edge.
const fn from_anchor(start: u16, len: u16, size: u16, pivot: Option<i32>, is_flipped: bool) -> i64 {
    let start = start as i64;
    let end = start + len as i64;
    match (pivot, is_flipped) {
        (None, false) => start,
        (None, true) => size as i64 - end,
        (Some(pivot), false) => start - pivot as i64,
        (Some(pivot), true) => pivot as i64 - end,
    }
}
