//! Where a sprite lies on its page, and how to put it back together.

use crate::geometry::flip::Flip;
use crate::geometry::orientation::Orientation;
use crate::geometry::rect::{Insets, Rect, saturate};

/// How the packer turned a sprite's pixels when it stored them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Rotation {
    /// Stored upright.
    #[default]
    None,
    /// Stored a quarter turn clockwise.
    Clockwise,
    /// Stored a quarter turn counter-clockwise.
    CounterClockwise,
    /// Stored upside down.
    Half,
}

impl Rotation {
    /// The turn that makes the stored pixels upright again.
    pub(crate) const fn undoing(self) -> Orientation {
        match self {
            Self::None => Orientation::Upright,
            Self::Clockwise => Orientation::CounterClockwise,
            Self::CounterClockwise => Orientation::Clockwise,
            Self::Half => Orientation::Half,
        }
    }
}

/// All that the atlas says about one sprite, in the same terms for every format.
///
/// A packer may cut away a sprite's transparent border and turn what is left. The sprite as the
/// artist drew it is the *untrimmed box*, of [`size`](Self::size). What remains is stored at
/// [`rect`](Self::rect), and belongs at [`offset`](Self::offset) in that box.
///
/// ```
/// # sheet_runtime::include_sheet!("assets/atlas.xml");
/// use sheet_runtime::{Flip, Rect};
///
/// let frame = atlas::Sprite::Flame1.frame();
/// assert_eq!((frame.size(), frame.offset()), ((8, 12), (1, 0)));
/// assert_eq!(frame.dest(100, 50, Flip::None), Rect::new(101, 50, 6, 8));
/// assert_eq!(frame.dest(100, 50, Flip::Vertical), Rect::new(101, 54, 6, 8));
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Frame {
    pub(crate) rect: Rect,
    pub(crate) page: u16,
    pub(crate) rotation: Rotation,
    pub(crate) flip: Flip,
    pub(crate) offset: (i32, i32),
    pub(crate) size: (u32, u32),
    pub(crate) pivot: Option<(f32, f32)>,
    pub(crate) nine_slice: Option<Insets>,
}

impl Frame {
    /// Makes an upright, untrimmed frame on page 0, such as a [`Grid`](crate::Grid)'s cell.
    #[must_use]
    pub const fn from_rect(rect: Rect) -> Self {
        Self {
            rect,
            page: 0,
            rotation: Rotation::None,
            flip: Flip::None,
            offset: (0, 0),
            size: (rect.w, rect.h),
            pivot: None,
            nine_slice: None,
        }
    }

    /// Sets the pivot, in pixels from the top left of the untrimmed box.
    #[must_use]
    pub const fn with_pivot(self, x: f32, y: f32) -> Self {
        Self { pivot: Some((x, y)), ..self }
    }

    /// Sets the borders that stretching keeps.
    #[must_use]
    pub const fn with_nine_slice(self, borders: Insets) -> Self {
        Self { nine_slice: Some(borders), ..self }
    }

    /// Returns the stored pixels' place on the page, as they lie there.
    #[must_use]
    pub const fn rect(&self) -> Rect {
        self.rect
    }

    /// Returns the page's index in the module's `PAGES`.
    #[must_use]
    pub const fn page(&self) -> usize {
        self.page as usize
    }

    /// Returns how the stored pixels were turned from upright.
    #[must_use]
    pub const fn rotation(&self) -> Rotation {
        self.rotation
    }

    /// Returns the mirroring that the atlas asks for.
    ///
    /// [`dest`](Self::dest), [`uv`](Self::uv) and [`quad`](Self::quad) apply it already.
    #[must_use]
    pub const fn flip(&self) -> Flip {
        self.flip
    }

    /// Returns the top left of the upright, trimmed pixels in the untrimmed box.
    #[must_use]
    pub const fn offset(&self) -> (i32, i32) {
        self.offset
    }

    /// Returns the size of the untrimmed box.
    #[must_use]
    pub const fn size(&self) -> (u32, u32) {
        self.size
    }

    /// Returns the size of the stored pixels once they are upright.
    #[must_use]
    pub const fn trimmed_size(&self) -> (u32, u32) {
        match self.rotation {
            Rotation::None | Rotation::Half => (self.rect.w, self.rect.h),
            Rotation::Clockwise | Rotation::CounterClockwise => (self.rect.h, self.rect.w),
        }
    }

    /// Returns the pivot, in pixels from the top left of the untrimmed box. It may lie outside.
    #[must_use]
    pub const fn pivot(&self) -> Option<(f32, f32)> {
        self.pivot
    }

    /// Returns the borders that keep their size when the sprite is stretched.
    #[must_use]
    pub const fn nine_slice(&self) -> Option<Insets> {
        self.nine_slice
    }

    /// Returns where the trimmed pixels go when the untrimmed box has its top left at (`x`, `y`).
    #[must_use]
    pub const fn dest(&self, x: i32, y: i32, flip: Flip) -> Rect {
        const fn start(at: i32, offset: i32, trimmed: u32, size: u32, flipped: bool) -> i32 {
            let offset = offset as i64;
            let inside = if flipped { size as i64 - trimmed as i64 - offset } else { offset };
            saturate(at as i64 + inside)
        }
        let flip = self.flip.then(flip);
        let (w, h) = self.trimmed_size();
        Rect::new(
            start(x, self.offset.0, w, self.size.0, flip.is_horizontal()),
            start(y, self.offset.1, h, self.size.1, flip.is_vertical()),
            w,
            h,
        )
    }

    /// Returns `[u, v]` for the top left, top right, bottom right and bottom left of
    /// [`dest`](Self::dest), on a page of the given size. `v` is 0 at the top of the page.
    #[must_use]
    pub const fn uv(&self, page_size: (u32, u32), flip: Flip) -> [[f32; 2]; 4] {
        let (width, height) = (page_size.0 as f32, page_size.1 as f32);
        let left = self.rect.x as f32 / width;
        let right = self.rect.right() as f32 / width;
        let top = self.rect.y as f32 / height;
        let bottom = self.rect.bottom() as f32 / height;
        // The corners go clockwise from the top left. A turn or a flip only reorders them.
        let [a, b, c, d] = [[left, top], [right, top], [right, bottom], [left, bottom]];
        let [a, b, c, d] = match self.rotation {
            Rotation::None => [a, b, c, d],
            Rotation::Clockwise => [b, c, d, a],
            Rotation::Half => [c, d, a, b],
            Rotation::CounterClockwise => [d, a, b, c],
        };
        match self.flip.then(flip) {
            Flip::None => [a, b, c, d],
            Flip::Horizontal => [b, a, d, c],
            Flip::Vertical => [d, c, b, a],
            Flip::Both => [c, d, a, b],
        }
    }

    /// Returns [`rect`](Self::rect) with `y` measured up from the bottom of the page.
    #[must_use]
    pub const fn rect_y_up(&self, page_height: u32) -> Rect {
        Rect { y: saturate(page_height as i64 - self.rect.bottom()), ..self.rect }
    }
}
