//! A quad, in the terms of an engine that flips and rotates a texture's rect.

use super::frame::Frame;
use super::quad::Quad;
use crate::geometry::flip::Flip;
use crate::geometry::orientation::Orientation;
use crate::geometry::rect::{Rect, saturate};

/// A [`Quad`] as three steps: copy `source` to `dest`, flip it in place, then turn it about `dest`'s
/// top left corner. From [`Quad::placement`] or [`Frame::placement`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Placement {
    /// The pixels on the page.
    pub source: Rect,
    /// Their place on the screen before the turn.
    pub dest: Rect,
    /// The turn, clockwise on the screen: -90, 0 or 90.
    pub degrees: i32,
    /// The flip before the turn.
    pub flip: Flip,
}

impl Quad {
    /// Returns what an engine that can flip and turn a texture's rect needs to draw it.
    #[must_use]
    pub const fn placement(&self) -> Placement {
        self.placement_by(match self.orientation {
            Orientation::CounterClockwise => Orientation::CounterClockwise,
            _ => Orientation::Clockwise,
        })
    }

    /// Where its axes are swapped, that is done by `quarter_turn`.
    const fn placement_by(&self, quarter_turn: Orientation) -> Placement {
        let Self { source, orientation, dest, .. } = *self;
        if !orientation.swaps_axes() {
            return Placement { source, dest, degrees: 0, flip: orientation.flip() };
        }
        // Turning about a corner keeps every edge on a whole pixel, which the centre would not.
        let (x, y, degrees) = match quarter_turn {
            Orientation::Clockwise => (saturate(dest.right()), dest.y, 90),
            _ => (dest.x, saturate(dest.bottom()), -90),
        };
        let dest = Rect::new(x, y, dest.h, dest.w);
        Placement { source, dest, degrees, flip: orientation.then(quarter_turn.inverse()).flip() }
    }
}

impl Frame {
    /// Returns the [placement](Quad::placement) of its [`quad`](Self::quad).
    #[must_use]
    pub const fn placement(&self, x: i32, y: i32, flip: Flip) -> Placement {
        self.quad(x, y, flip).placement_by(self.rotation.undoing())
    }
}
