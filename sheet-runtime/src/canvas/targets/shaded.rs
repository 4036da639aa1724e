//! Changing each pixel on its way to a target.

use crate::format::{Format, Pixel};
use crate::image::piece::{Content, Piece, Source, Target};
use crate::image::shape::Shape;
use crate::image::window::{Area, Window};

/// A source, a target or a piece whose colours and alphas go through `shade`.
#[derive(Clone, Copy)]
pub(crate) struct Shaded<T, S> {
    pub(crate) inner: T,
    pub(crate) shade: S,
}

pub(crate) trait Shade<F: Format>: Copy + Fn((Pixel<F>, u8)) -> (Pixel<F>, u8) {}

impl<F: Format, S: Copy + Fn((Pixel<F>, u8)) -> (Pixel<F>, u8)> Shade<F> for S {}

impl<T: Source, S: Shade<T::Format>> Source for Shaded<T, S> {
    type Format = T::Format;

    fn shape(&self) -> &Shape {
        self.inner.shape()
    }

    fn put_on(&self, target: impl Target<T::Format>) {
        self.inner.put_on(Shaded { inner: target, shade: self.shade });
    }
}

impl<F: Format, T: Target<F>, S: Shade<F>> Target<F> for Shaded<T, S> {
    fn window(&self) -> &Window {
        self.inner.window()
    }

    fn put<P: Piece<F>>(self, pieces: impl Iterator<Item = P> + Clone) {
        let Self { inner: target, shade } = self;
        target.put(pieces.map(move |inner| Shaded { inner, shade }));
    }
}

impl<F: Format, P: Piece<F>, S: Shade<F>> Piece<F> for Shaded<P, S> {
    const IS_RUN: bool = P::IS_RUN;

    fn area(&self) -> Area {
        self.inner.area()
    }

    #[inline]
    fn pixel(&self, x: usize, y: usize) -> (Pixel<F>, u8) {
        (self.shade)(self.inner.pixel(x, y))
    }

    #[inline]
    fn content(&self) -> Content<'_, F> {
        let Content::Color(color, alpha) = self.inner.content() else { return Content::Varied };
        let (color, alpha) = (self.shade)((color, alpha));
        Content::Color(color, alpha)
    }
}
