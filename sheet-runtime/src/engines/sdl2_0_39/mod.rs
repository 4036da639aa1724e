//! rust-sdl2 0.39: [`load_pages`] makes textures, and the `draw_` functions draw what a
//! [`Canvas`](crate::Canvas) can. [`Rect`] converts both ways, and [`CopyEx`] holds the arguments of
//! `copy_ex`.
//!
//! Each drawing function takes the textures of the module that its art is from, in the order of
//! `PAGES`, and leaves out whatever is on a page past their end. A `color` multiplies the pixels, so
//! white leaves them as they are.

mod draw;
#[cfg(feature = "maps")]
mod maps;
mod pages;

use ::sdl2_0_39::rect;
use ::sdl2_0_39::render::{Canvas, RenderTarget, Texture};

#[cfg(feature = "fonts")]
pub use self::draw::draw_text;
pub use self::draw::{draw_nine_slice, draw_sprite};
#[cfg(feature = "maps")]
pub use self::maps::{draw_layer, draw_map, draw_objects, draw_tile};
pub use self::pages::{load_pages, page_texture};
use crate::{Flip, Frame, Placement, Rect};

/// SDL has no empty rect, so a side of 0 becomes 1.
impl From<Rect> for rect::Rect {
    fn from(Rect { x, y, w, h }: Rect) -> Self {
        Self::new(x, y, w, h)
    }
}

impl From<rect::Rect> for Rect {
    fn from(rect: rect::Rect) -> Self {
        Self::new(rect.x(), rect.y(), rect.width(), rect.height())
    }
}

/// A [`Placement`] in SDL's types: the arguments of `Canvas::copy_ex`.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct CopyEx {
    /// The pixels on the page.
    pub src: rect::Rect,
    /// Their place on the screen before the turn.
    pub dst: rect::Rect,
    /// The turn, in degrees clockwise.
    pub angle: f64,
    /// The point of `dst` to turn about.
    pub center: rect::Point,
    /// Whether left and right change places before the turn.
    pub flip_horizontal: bool,
    /// Whether top and bottom change places before the turn.
    pub flip_vertical: bool,
}

/// For a part of a nine-slice, from [`Quad::placement`](crate::Quad::placement).
impl From<Placement> for CopyEx {
    fn from(placement: Placement) -> Self {
        Self {
            src: placement.source.into(),
            dst: placement.dest.into(),
            angle: placement.degrees.into(),
            center: rect::Point::new(0, 0),
            flip_horizontal: placement.flip.is_horizontal(),
            flip_vertical: placement.flip.is_vertical(),
        }
    }
}

impl CopyEx {
    /// Puts the top left of the frame's untrimmed box at (`x`, `y`).
    ///
    /// Returns `None` for a frame with no pixels, which SDL would draw as one.
    #[must_use]
    pub fn new(frame: Frame, x: i32, y: i32, flip: Flip) -> Option<Self> {
        let placement = frame.placement(x, y, flip);
        (!placement.source.is_empty()).then(|| placement.into())
    }

    /// Calls `copy_ex` with these arguments.
    ///
    /// # Errors
    ///
    /// SDL's own message, if it fails.
    pub fn draw<T: RenderTarget>(
        &self,
        canvas: &mut Canvas<T>,
        page: &Texture,
    ) -> Result<(), alloc::string::String> {
        canvas.copy_ex(
            page,
            self.src,
            self.dst,
            self.angle,
            self.center,
            self.flip_horizontal,
            self.flip_vertical,
        )
    }
}
