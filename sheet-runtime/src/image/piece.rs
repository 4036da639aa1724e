//! What passes from a layout to a target.
//!
//! A layout knows how pixels are stored and nothing of where they go, and a target the reverse.

use super::block::Block;
use super::shape::Shape;
use super::window::{Area, Window};
use crate::format::{Color, Format, Pixel};

/// A rect of an image. A layout yields its pieces in reading order, and no two overlap.
pub(crate) trait Piece<F: Format>: Copy {
    /// Whether it is a *run*, which lies in one of the window's rows. Else it is the whole image.
    const IS_RUN: bool;
    /// Whether every piece of its type is opaque.
    const IS_OPAQUE: bool = false;

    fn area(&self) -> Area;

    /// The colour and the alpha of a stored pixel that is in its area.
    fn pixel(&self, x: usize, y: usize) -> (Pixel<F>, u8);

    /// What it is made of, for a target that can do better than ask for each pixel.
    #[inline(always)]
    fn content(&self) -> Content<'_, F> {
        Content::Varied
    }

    /// The part of its area that is in `window`, if any is.
    #[inline(always)]
    fn part_in(&self, window: &Window) -> Option<Area> {
        if !Self::IS_RUN {
            return Some(window.area());
        }
        let columns = &window.columns;
        let run = self.area();
        let (x, end) = (run.x.max(columns.start), (run.x + run.width).min(columns.end));
        (x < end).then(|| Area { x, width: end - x, ..run })
    }
}

pub(crate) enum Content<'a, F: Format> {
    /// A run of one colour, with its alpha.
    Color(Pixel<F>, u8),
    Block(Block<'a, F>),
    /// A block whose pixels are to be changed on the way.
    Shaded(Block<'a, F>, Shading<F::Color>),
    /// Nothing more is known of it.
    Varied,
}

/// An opacity and a tint.
#[derive(Clone, Copy)]
pub(crate) struct Shading<C: Color> {
    pub(crate) opacity: u8,
    /// It is opaque.
    pub(crate) tint: C::Pixel,
    /// How far each colour moves to the tint, out of 255.
    pub(crate) strength: u8,
}

/// Where pieces go.
pub(crate) trait Target<F: Format> {
    /// It is never empty, and lies within the image.
    fn window(&self) -> &Window;

    /// Takes all of an image's pieces that are in the window's rows.
    fn put<P: Piece<F>>(self, pieces: impl Iterator<Item = P> + Clone);
}

/// Where pieces come from: an image, or one whose colours are changed on the way.
pub(crate) trait Source {
    type Format: Format;

    fn shape(&self) -> &Shape;

    fn put_on(&self, target: impl Target<Self::Format>);
}

impl<S: Source> Source for &S {
    type Format = S::Format;

    #[inline(always)]
    fn shape(&self) -> &Shape {
        S::shape(self)
    }

    #[inline(always)]
    fn put_on(&self, target: impl Target<S::Format>) {
        S::put_on(self, target);
    }
}
