//! Where the parts of a sprite, such as its slices, are once it is drawn.

use super::frame::Frame;
use crate::geometry::options::{Anchor, DrawOptions};
use crate::geometry::rect::{Rect, saturate};

impl Frame {
    /// Returns where a rect of the untrimmed box, such as a slice's
    /// [bounds](crate::SliceKey::bounds), is when the sprite is drawn at (`x`, `y`) with `options`.
    ///
    /// It holds the pixels that [`Canvas::draw_with`](crate::Canvas::draw_with) draws for that rect.
    ///
    /// ```
    /// sheet_runtime::include_sheet!("assets/rocket.json");
    /// use sheet_runtime::{DrawOptions, Flip, Rect};
    ///
    /// let sprite = rocket::Sprite::Rocket0;
    /// let hull = sprite.slice(rocket::Slice::Hull).unwrap().bounds();
    /// let diving = DrawOptions::new().with_flip(Flip::Vertical);
    /// assert_eq!(hull, Rect::new(4, 1, 8, 13));
    /// assert_eq!(sprite.frame().place_rect(hull, 100, 50, diving), Rect::new(104, 52, 8, 13));
    /// ```
    #[must_use]
    pub const fn place_rect(&self, rect: Rect, x: i32, y: i32, options: DrawOptions) -> Rect {
        let flip = options.flip();
        let scale = options.scale() as i64;
        let (anchor_x, anchor_y) = self.anchor_point(options);
        let left =
            if flip.is_horizontal() { anchor_x - rect.right() } else { rect.x as i64 - anchor_x };
        let top =
            if flip.is_vertical() { anchor_y - rect.bottom() } else { rect.y as i64 - anchor_y };
        let left = x as i64 + left * scale;
        let top = y as i64 + top * scale;
        Rect::from_edges(left, top, left + rect.w as i64 * scale, top + rect.h as i64 * scale)
    }

    /// Returns where a point of the untrimmed box, such as a slice's
    /// [pivot](crate::SliceKey::pivot), is when the sprite is drawn at (`x`, `y`) with `options`.
    ///
    /// A point is a corner between pixels, as a pivot is. So a sword that is drawn there with the
    /// same flip, and anchored at its own pivot, stays in the hand.
    #[must_use]
    pub const fn place_point(
        &self,
        point: (i32, i32),
        x: i32,
        y: i32,
        options: DrawOptions,
    ) -> (i32, i32) {
        let placed = self.place_rect(Rect::new(point.0, point.1, 0, 0), x, y, options);
        (placed.x, placed.y)
    }

    /// The point of the untrimmed box that goes at the position given.
    const fn anchor_point(&self, options: DrawOptions) -> (i64, i64) {
        let flip = options.flip();
        match (options.anchor(), self.pivot) {
            // The corner that the flip brings to the top left.
            (Anchor::TopLeft, _) => (
                if flip.is_horizontal() { self.size.0 as i64 } else { 0 },
                if flip.is_vertical() { self.size.1 as i64 } else { 0 },
            ),
            (Anchor::Pivot, Some((x, y))) => (nearest(x) as i64, nearest(y) as i64),
            (Anchor::Pivot, None) => (0, 0),
        }
    }
}

/// Rounds as an image's pivot is rounded: a half goes up. `core` has no `floor`.
const fn nearest(value: f32) -> i32 {
    let towards_zero = value as i32;
    let rest = value - towards_zero as f32;
    saturate(towards_zero as i64 + (rest >= 0.5) as i64 - (rest < -0.5) as i64)
}
