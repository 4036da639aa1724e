//! A part of a frame, as a rect of its page and a rect of the screen.

use crate::frame::{Flip, Frame, Rotation};
use crate::pixels::effects::Orientation;
use crate::rect::Rect;

/// Pixels of a page, and the rect of the screen that they are stretched over. Neither is empty.
/// From [`Frame::nine_slice_quads`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Quad {
    /// The page's index in the module's `PAGES`.
    pub page: usize,
    /// The pixels, as they lie on the page.
    pub source: Rect,
    /// How they are turned and mirrored before they are stretched.
    pub orientation: Orientation,
    /// The rect that they then fill.
    pub dest: Rect,
}

impl Quad {
    /// Returns `[u, v]` for the top left, top right, bottom right and bottom left of
    /// [`dest`](Self::dest), on a page of the given size. `v` is 0 at the top of the page.
    #[must_use]
    pub const fn uv(&self, page_size: (u32, u32)) -> [[f32; 2]; 4] {
        let mut frame = Frame::from_rect(self.source);
        if self.orientation.swaps_axes() {
            // Undoing this turn and mirroring the result makes rows of the columns.
            frame.rotation = Rotation::CounterClockwise;
            frame.flip = Flip::Horizontal;
        }
        frame.uv(page_size, self.orientation.flip())
    }
}

impl Frame {
    /// The stored pixels that show in `area` of the untrimmed box, with their place in that box.
    pub(crate) fn part(&self, area: Rect) -> Option<Quad> {
        let trimmed = self.dest(0, 0, Flip::None);
        let dest = trimmed.intersection(area)?;
        let (to_upright, to_stored) = match self.rotation {
            Rotation::None => (Orientation::Upright, Orientation::Upright),
            Rotation::Clockwise => (Orientation::CounterClockwise, Orientation::Clockwise),
            Rotation::CounterClockwise => (Orientation::Clockwise, Orientation::CounterClockwise),
            Rotation::Half => (Orientation::Half, Orientation::Half),
        };
        let flip = Orientation::from(self.flip);
        let x = dest.x.saturating_sub(trimmed.x);
        let y = dest.y.saturating_sub(trimmed.y);
        let stored = turn(Rect { x, y, ..dest }, self.trimmed_size(), flip.then(to_stored));
        Some(Quad {
            page: self.page(),
            source: stored.translate(self.rect.x, self.rect.y),
            orientation: to_upright.then(flip),
            dest,
        })
    }
}

/// Where `rect` goes when the box of `size` that it is in is turned, and keeps its top left.
pub(crate) fn turn(rect: Rect, size: (u32, u32), orientation: Orientation) -> Rect {
    let (rect, size) = if orientation.swaps_axes() {
        (Rect::new(rect.y, rect.x, rect.h, rect.w), (size.1, size.0))
    } else {
        (rect, size)
    };
    let in_box = Frame { offset: (rect.x, rect.y), size, ..Frame::from_rect(rect) };
    in_box.dest(0, 0, orientation.flip())
}
