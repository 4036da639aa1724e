//! What a program knows of a sprite whose pixels are in a bundle.

use core::fmt;

use super::grid::{Grid, Part};
use crate::canvas::surface::Edges;
use crate::effects::{Angle, Effects};
use crate::encoding::{Alpha, Encoding};
use crate::format::{AlphaOnly, Color, Format, Pixel};
use crate::geometry::options::DrawOptions;
use crate::geometry::rect::{Insets, Rect};
use crate::image::value::Image;
use crate::image::window::{Window, shown};
use crate::support::records::{record, u32_at};

/// Implemented by the `ExternalArt` of every module that has the option `external`, and by nothing else.
pub trait Module: Copy + fmt::Debug + 'static {
    /// The format of its pixels.
    type Format: Format;
    /// How they are stored.
    type Encoding: Encoding;
    /// Whether they blend.
    type Alpha: Alpha;

    #[doc(hidden)]
    const ID: [u32; 2];
    /// A band has at most 2 to this power of pixels.
    #[doc(hidden)]
    const AREA_BITS: u32;
}

/// An image with all but its bytes and their layout.
pub(crate) type Outline<M, F> = Image<'static, F, <M as Module>::Encoding, <M as Module>::Alpha>;

/// A sprite or a glyph of the module `M`, as an [`Image`] is of a linked one. Making it reads nothing.
#[derive(Clone, Copy)]
pub struct Picture<M: Module, F: Format = <M as Module>::Format> {
    pub(crate) outline: Outline<M, F>,
    pub(crate) first_band: u32,
}

/// Makes a sprite's picture, for generated code. `first_bands` has a `u32` for each sprite.
#[inline]
#[must_use]
pub const fn picture<M: Module>(
    outline: Outline<M, M::Format>,
    first_bands: &[u8],
    index: usize,
) -> Picture<M> {
    let first_band = match record::<4>(first_bands, index) {
        Some(bytes) => u32_at(bytes, 0),
        None => 0,
    };
    Picture { outline, first_band }
}

impl<M: Module, F: Format> Picture<M, F> {
    /// See [`Image::size`].
    #[must_use]
    pub const fn size(&self) -> (u32, u32) {
        self.outline.size()
    }

    /// See [`Image::bounds`].
    #[must_use]
    pub const fn bounds(&self, x: i32, y: i32, options: DrawOptions) -> Rect {
        self.outline.bounds(x, y, options)
    }

    /// See [`Image::rotated_bounds`].
    #[must_use]
    pub const fn rotated_bounds(
        &self,
        x: i32,
        y: i32,
        angle: Angle,
        effects: Effects<F::Color>,
    ) -> Rect {
        self.outline.rotated_bounds(x, y, angle, effects)
    }

    /// See [`Image::with_pivot`].
    #[must_use]
    pub const fn with_pivot(self, x: i32, y: i32) -> Self {
        Self { outline: self.outline.with_pivot(x, y), ..self }
    }

    /// See [`Image::with_nine_slice`].
    #[must_use]
    pub const fn with_nine_slice(self, insets: Insets) -> Self {
        Self { outline: self.outline.with_nine_slice(insets), ..self }
    }

    /// Iterates over the bands that show in `view`, when it is drawn upright at (`x`, `y`).
    ///
    /// Each draws its own part of the picture, when it is given the picture's position.
    pub fn bands(self, x: i32, y: i32, view: Rect) -> impl Iterator<Item = Band<M, F>> + Clone {
        let parts =
            self.window_in(x, y, Edges::of(view)).map(|window| self.grid().parts_in(&window));
        parts.into_iter().flatten().map(move |part| Band(self.part(part)))
    }

    #[inline(always)]
    pub(super) fn window_in(&self, x: i32, y: i32, view: Edges) -> Option<Window> {
        let shape = &self.outline.shape;
        let rows = shown(y.saturating_add(shape.top.into()), shape.height, view.rows(), false)?;
        let columns =
            shown(x.saturating_add(shape.left.into()), shape.width, view.columns(), false)?;
        Some(Window { columns, rows })
    }

    #[inline(always)]
    pub(crate) fn grid(&self) -> Grid {
        Grid::of(self.outline.shape, M::AREA_BITS)
    }

    #[inline(always)]
    pub(crate) fn part(&self, Part { number, shape }: Part) -> Self {
        Self {
            outline: Image { shape, ..self.outline },
            first_band: self.first_band.wrapping_add(number),
        }
    }
}

impl<M: Module, F: AlphaOnly> Picture<M, F> {
    /// Gives a picture of alphas its ink. See [`Image::tinted`].
    #[must_use]
    pub fn tinted<C: Color>(self, color: C::Pixel) -> Picture<M, F::Tinted<C>> {
        Picture { outline: self.outline.tinted::<C>(color), first_band: self.first_band }
    }
}

impl<M: Module, F: crate::format::Indexed> Picture<M, F> {
    /// See [`Image::with_palette`].
    #[must_use]
    pub const fn with_palette(self, palette: &'static [Pixel<F>]) -> Self {
        Self { outline: self.outline.with_palette(palette), ..self }
    }
}

impl<M: Module, F: Format> fmt::Debug for Picture<M, F> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("Picture").field("size", &self.size()).finish_non_exhaustive()
    }
}

/// A part of a picture that is read at once. From [`Picture::bands`].
#[derive(Clone, Copy, Debug)]
pub struct Band<M: Module, F: Format = <M as Module>::Format>(Picture<M, F>);

impl<M: Module, F: Format> Band<M, F> {
    pub(super) const fn number(&self) -> u32 {
        self.0.first_band
    }
}

/// What an [`External`](super::External) can draw: its module's sprites, a [`Picture`] or a [`Band`].
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not in a bundle",
    note = "a module's sprites are only with the option `external`; a canvas draws the others itself"
)]
pub trait ToPicture: Copy {
    /// The module's `ExternalArt`.
    type Module: Module;
    /// The format of its pixels.
    type Format: Format;

    /// Returns its picture.
    fn to_picture(self) -> Picture<Self::Module, Self::Format>;
}

impl<M: Module, F: Format> ToPicture for Picture<M, F> {
    type Module = M;
    type Format = F;

    #[inline]
    fn to_picture(self) -> Self {
        self
    }
}

impl<M: Module, F: Format> ToPicture for Band<M, F> {
    type Module = M;
    type Format = F;

    #[inline]
    fn to_picture(self) -> Picture<M, F> {
        self.0
    }
}
