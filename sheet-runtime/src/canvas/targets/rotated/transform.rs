//! Where a rotated image's pixels are on the screen, and back, in fixed point.

use crate::geometry::angle::{Angle, FRACTION_BITS};
use crate::geometry::orientation::swapped;
use crate::geometry::rect::{Rect, saturate};
use crate::image::shape::{Pose, Shape};
use crate::image::window::Area;

/// The bits after the point in a position, which is a sine times a number of half pixels.
pub(super) const POSITION_BITS: u32 = FRACTION_BITS + 1;
pub(super) const PIXEL: i64 = 1 << POSITION_BITS;
/// The bits after the point in a length along one of the image's axes.
pub(crate) const LENGTH_BITS: u32 = 16;

/// Where stored pixels lie along an axis of the screen, before they are rotated. Both numbers have
/// [`LENGTH_BITS`].
#[derive(Clone, Copy)]
pub(crate) struct Side {
    /// From the centre of the rotation to their near edge.
    pub(crate) start: i64,
    /// From each edge to the next.
    pub(crate) step: i64,
}

/// Where the columns, or the rows, of the stored pixels lie.
#[derive(Clone, Copy)]
pub(super) struct Axis {
    /// The direction on the screen in which they go. It has a length of one, with [`FRACTION_BITS`].
    unit: (i64, i64),
    /// As in a [`Side`], but in that direction.
    start: i64,
    step: i64,
}

impl Axis {
    const fn new(side: Side, len: u16, (x, y): (i32, i32), is_reversed: bool) -> Self {
        let Side { start, step } = side;
        if is_reversed {
            Self { unit: (-x as i64, -y as i64), start: -start - len as i64 * step, step }
        } else {
            Self { unit: (x as i64, y as i64), start, step }
        }
    }

    /// Half of a length in its direction, with [`POSITION_BITS`].
    const fn half_of(self, length: i64) -> (i64, i64) {
        // One product of the whole length could overflow.
        let whole = length >> LENGTH_BITS;
        let fraction = length & ((1 << LENGTH_BITS) - 1);
        let (x, y) = self.unit;
        (x * whole + ((x * fraction) >> LENGTH_BITS), y * whole + ((y * fraction) >> LENGTH_BITS))
    }

    /// The way to the middle of `len` pixels from `first`, and from there to their end.
    const fn middle_and_reach(self, first: usize, len: usize) -> ((i64, i64), (i64, i64)) {
        let length = len as i64 * self.step;
        (self.half_of(2 * (self.start + first as i64 * self.step) + length), self.half_of(length))
    }

    /// How many stored pixels along it the centre of a pixel of the screen is, for the pixel whose
    /// top left is the centre of the rotation, and how that changes with a step to the right and a
    /// step down. All three have [`POSITION_BITS`].
    #[inline]
    pub(super) fn measure(self) -> Option<[i64; 3]> {
        let (x, y) = self.unit;
        let past_start = x + y - (self.start << (POSITION_BITS - LENGTH_BITS));
        let in_steps = |length: i64| {
            if self.step == 1 << LENGTH_BITS {
                return Some(length);
            }
            let fraction =
                (length.checked_rem(self.step)? << LENGTH_BITS).checked_div(self.step)?;
            Some((length.checked_div(self.step)? << LENGTH_BITS).wrapping_add(fraction))
        };
        Some([in_steps(past_start)?, in_steps(2 * x)?, in_steps(2 * y)?])
    }
}

/// Where the corners of stored pixels are along an axis of the screen, from the centre of the rotation.
/// All three have [`POSITION_BITS`].
#[derive(Clone, Copy)]
pub(super) struct Places {
    /// The first pixel's first corner.
    pub(super) first: i64,
    /// From a corner to that of the next column, and of the next row.
    pub(super) by_column: i64,
    pub(super) by_row: i64,
}

#[derive(Clone, Copy)]
pub(crate) struct Transform {
    pub(super) columns: Axis,
    pub(super) rows: Axis,
    /// The point of the screen that it is rotated about.
    pub(super) center: (i32, i32),
}

impl Transform {
    /// Rotates a pose that counts from `center`.
    #[inline]
    pub(crate) const fn new(shape: &Shape, pose: Pose, center: (i32, i32), angle: Angle) -> Self {
        let step = (pose.scale as i64) << LENGTH_BITS;
        let across = Side { start: (saturate(pose.left) as i64) << LENGTH_BITS, step };
        let down = Side { start: (saturate(pose.top) as i64) << LENGTH_BITS, step };
        Self::stretched(shape, pose, (across, down), center, angle)
    }

    /// The same, with the pose's place and scale replaced by those of two sides.
    #[inline]
    pub(crate) const fn stretched(
        shape: &Shape,
        pose: Pose,
        (across, down): (Side, Side),
        center: (i32, i32),
        angle: Angle,
    ) -> Self {
        let (cos, sin) = angle.cos_sin();
        let (width, height) = pose.size(shape);
        let across = Axis::new(across, width, (cos, sin), pose.flip.is_horizontal());
        let down = Axis::new(down, height, (-sin, cos), pose.flip.is_vertical());
        let (columns, rows) = swapped((across, down), pose.swaps_axes);
        Self { columns, rows, center }
    }

    /// Smoothing spreads each pixel by half of one on every side. This is the transform and the area of
    /// the cells that lie between the pixels' centres, and that cover all of that.
    pub(crate) const fn between_centers(mut self, area: Area) -> (Self, Area) {
        if area.width == 0 || area.height == 0 {
            return (self, area);
        }
        self.columns.start -= self.columns.step / 2;
        self.rows.start -= self.rows.step / 2;
        let (width, height) = (area.width.saturating_add(1), area.height.saturating_add(1));
        (self, Area { width, height, ..area })
    }

    /// Across the screen, and down it.
    #[inline]
    pub(super) const fn places(&self) -> (Places, Places) {
        let (columns, rows) = (self.columns, self.rows);
        let (left, top) = (columns.half_of(2 * columns.start), rows.half_of(2 * rows.start));
        let (by_column, by_row) = (columns.half_of(2 * columns.step), rows.half_of(2 * rows.step));
        (
            Places { first: left.0 + top.0, by_column: by_column.0, by_row: by_row.0 },
            Places { first: left.1 + top.1, by_column: by_column.1, by_row: by_row.1 },
        )
    }

    /// The pixels of the screen that a rect of stored pixels reaches into.
    pub(crate) const fn bounds(&self, area: Area) -> Rect {
        if area.width == 0 || area.height == 0 {
            return Rect::EMPTY;
        }
        let (across, across_reach) = self.columns.middle_and_reach(area.x, area.width);
        let (down, down_reach) = self.rows.middle_and_reach(area.y, area.height);
        let x = self.center.0 as i64 * PIXEL + across.0 + down.0;
        let y = self.center.1 as i64 * PIXEL + across.1 + down.1;
        let reach_x = across_reach.0.abs() + down_reach.0.abs();
        let reach_y = across_reach.1.abs() + down_reach.1.abs();
        Rect::from_edges(
            (x - reach_x) >> POSITION_BITS,
            (y - reach_y) >> POSITION_BITS,
            (x + reach_x + PIXEL - 1) >> POSITION_BITS,
            (y + reach_y + PIXEL - 1) >> POSITION_BITS,
        )
    }
}
