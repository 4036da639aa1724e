//! Changing each pixel on its way to a target.

use crate::canvas::kernels::{HAS_VECTORS, composite};
use crate::format::{Color, Format, Gray8, Pixel};
use crate::image::piece::{Content, Piece, Shading, Source, Target};
use crate::image::shape::Shape;
use crate::image::window::{Area, Window};

/// A source, a target or a piece whose colours and alphas go through `shade`.
#[derive(Clone, Copy)]
pub(crate) struct Shaded<T, S> {
    pub(crate) inner: T,
    pub(crate) shade: S,
}

/// A change to a pixel's colour and alpha.
pub(crate) trait Shade<C: Color>: Copy {
    fn apply(&self, pixel: (C::Pixel, u8)) -> (C::Pixel, u8);

    /// The same change in a form that a kernel can make, if it has one.
    fn shading(&self) -> Option<Shading<C>>;
}

impl<C: Color> Shade<C> for Shading<C> {
    #[inline]
    fn apply(&self, (color, alpha): (C::Pixel, u8)) -> (C::Pixel, u8) {
        // Laying a grey over black multiplies it by the alpha, with no division.
        let alpha = Gray8::over(0, alpha, self.opacity);
        (if alpha == 0 { color } else { composite::<C>(color, (self.tint, self.strength)) }, alpha)
    }

    #[inline(always)]
    fn shading(&self) -> Option<Self> {
        Some(*self)
    }
}

impl<T: Source, S: Shade<<T::Format as Format>::Color>> Source for Shaded<T, S> {
    type Format = T::Format;

    fn shape(&self) -> &Shape {
        self.inner.shape()
    }

    fn put_on(&self, target: impl Target<T::Format>) {
        self.inner.put_on(Shaded { inner: target, shade: self.shade });
    }
}

impl<F: Format, T: Target<F>, S: Shade<F::Color>> Target<F> for Shaded<T, S> {
    fn window(&self) -> &Window {
        self.inner.window()
    }

    fn put<P: Piece<F>>(self, pieces: impl Iterator<Item = P> + Clone) {
        let Self { inner: target, shade } = self;
        target.put(pieces.map(move |inner| Shaded { inner, shade }));
    }
}

impl<F: Format, P: Piece<F>, S: Shade<F::Color>> Piece<F> for Shaded<P, S> {
    const IS_RUN: bool = P::IS_RUN;

    #[inline(always)]
    fn area(&self) -> Area {
        self.inner.area()
    }

    #[inline]
    fn pixel(&self, x: usize, y: usize) -> (Pixel<F>, u8) {
        self.shade.apply(self.inner.pixel(x, y))
    }

    #[inline(always)]
    fn content(&self) -> Content<'_, F> {
        match (self.inner.content(), self.shade.shading()) {
            (Content::Color(color, alpha), _) => {
                let (color, alpha) = self.shade.apply((color, alpha));
                Content::Color(color, alpha)
            }
            // On a microcontroller, the kernels for blocks would be more code than they are worth.
            (Content::Block(block), Some(shading)) if HAS_VECTORS => match shading {
                Shading { opacity: u8::MAX, strength: 0, .. } => Content::Block(block),
                _ => Content::Shaded(block, shading),
            },
            _ => Content::Varied,
        }
    }
}
