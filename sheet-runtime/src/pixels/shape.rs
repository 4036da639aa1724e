//! The rect of an image that is stored, and where it lands on the screen.

use super::options::{Anchor, DrawOptions};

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

impl Shape {
    /// Where the top left of the stored pixels' rect goes, for an image that is drawn at (`x`, `y`).
    #[inline]
    pub(super) const fn corner(
        &self,
        x: i32,
        y: i32,
        pivot: (i32, i32),
        options: DrawOptions,
    ) -> (i64, i64) {
        let (pivot_x, pivot_y) = match options.anchor() {
            Anchor::TopLeft => (None, None),
            Anchor::Pivot => (Some(pivot.0), Some(pivot.1)),
        };
        let flip = options.flip();
        let right = from_anchor(self.left, self.width, self.size.0, pivot_x, flip.is_horizontal());
        let down = from_anchor(self.top, self.height, self.size.1, pivot_y, flip.is_vertical());
        let scale = options.scale() as i64;
        (x as i64 + right * scale, y as i64 + down * scale)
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
