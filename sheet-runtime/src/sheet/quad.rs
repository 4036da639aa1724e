//! A part of a frame, as a rect of its page and a rect of the screen.

use super::frame::{Frame, Rotation};
use crate::geometry::flip::Flip;
use crate::geometry::orientation::Orientation;
use crate::geometry::rect::Rect;

/// Pixels of a page, and the rect of the screen that they are stretched over. From
/// [`Frame::quad`] and [`Frame::nine_slice_quads`].
///
/// An engine takes it as corners, from [`uv`](Self::uv), or as a [`placement`](Self::placement).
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
    /// Returns the quad that draws it upright, with the top left of its untrimmed box at (`x`, `y`).
    ///
    /// Both of its rects are empty if the sprite has no pixels.
    ///
    /// ```
    /// sheet_runtime::include_sheet!("assets/atlas.xml");
    /// use sheet_runtime::{Flip, Rect};
    ///
    /// let quad = atlas::Sprite::Flame1.frame().quad(100, 50, Flip::None);
    /// assert_eq!((quad.page, quad.dest), (0, Rect::new(101, 50, 6, 8)));
    /// ```
    #[must_use]
    pub const fn quad(&self, x: i32, y: i32, flip: Flip) -> Quad {
        let mirroring = Orientation::from_parts(false, self.flip.then(flip));
        let orientation = self.rotation.undoing().then(mirroring);
        Quad { page: self.page(), source: self.rect, orientation, dest: self.dest(x, y, flip) }
    }

    /// The stored pixels that show in `area` of the untrimmed box, with their place in that box.
    pub(crate) fn part(&self, area: Rect) -> Option<Quad> {
        let whole = self.quad(0, 0, Flip::None);
        let dest = whole.dest.intersection(area)?;
        let x = dest.x.saturating_sub(whole.dest.x);
        let y = dest.y.saturating_sub(whole.dest.y);
        let stored = turn(Rect { x, y, ..dest }, self.trimmed_size(), whole.orientation.inverse());
        Some(Quad { source: stored.translate(self.rect.x, self.rect.y), dest, ..whole })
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
