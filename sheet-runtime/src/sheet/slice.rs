//! Aseprite's slices.

use crate::geometry::rect::{Insets, Rect};

/// A slice as it stands in one frame: a hit box, a hand's position, a stretchable panel.
///
/// A module whose file has slices gets an `enum Slice`, and `sprite.slice(Slice::Name)`.
///
/// ```
/// sheet_runtime::include_sheet!("assets/rocket.json");
/// use sheet_runtime::{Rect, SliceKey};
///
/// const HULL: Option<SliceKey> = rocket::Sprite::Rocket0.slice(rocket::Slice::Hull);
/// assert_eq!(HULL.map(|hull| hull.bounds()), Some(Rect::new(4, 1, 8, 13)));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct SliceKey {
    pub(crate) bounds: Rect,
    pub(crate) nine_slice: Option<Insets>,
    pub(crate) pivot: Option<(i32, i32)>,
}

impl SliceKey {
    /// Returns its place in the sprite's untrimmed box.
    ///
    /// [`Frame::place_rect`](crate::Frame::place_rect) says where that is in the world.
    #[must_use]
    pub const fn bounds(&self) -> Rect {
        self.bounds
    }

    /// Returns its borders, measured in from [`bounds`](Self::bounds).
    #[must_use]
    pub const fn nine_slice(&self) -> Option<Insets> {
        self.nine_slice
    }

    /// Returns its pivot, in pixels from the top left of the sprite's untrimmed box.
    ///
    /// [`Frame::place_point`](crate::Frame::place_point) says where that is in the world.
    #[must_use]
    pub const fn pivot(&self) -> Option<(i32, i32)> {
        self.pivot
    }
}
