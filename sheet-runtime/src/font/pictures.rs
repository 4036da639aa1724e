//! What a font has for its glyphs: their pixels, or their places on its pages.
//!
//! They are two types, so that a program which uses one links no table of the other.

use core::fmt;
use core::marker::PhantomData;

use super::numbers::Numbers;
use super::stored::{ImageTables, Stored};
use crate::encoding::{Alpha, Encoding, Fastest};
use crate::format::{Format, Pixel};
use crate::geometry::flip::Flip;
use crate::geometry::rect::Rect;
use crate::image::layout::Layout;
use crate::image::shape::Shape;
use crate::image::value::Image;
use crate::sheet::frame::Frame;
use crate::support::checked::{range, saturated};
use crate::support::records::{record, u32_at};
use crate::support::sealed::Sealed;
use crate::tables::frames::Frames;

/// What a [`Font`](super::Font) has for its glyphs: [`GlyphImages`] or [`GlyphFrames`]. Sealed.
pub trait Pictures: Copy + fmt::Debug + Sealed + 'static {
    /// From the pen, at the line's top, to where a glyph's picture is drawn.
    #[doc(hidden)]
    fn offset(&self, glyph: usize) -> (i32, i32);

    /// The part of a glyph's picture that has pixels, from its top left.
    #[doc(hidden)]
    fn ink(&self, glyph: usize) -> Rect;
}

/// Each glyph's [`Frame`], for an engine that has the font's pages as textures.
#[derive(Clone, Copy)]
pub struct GlyphFrames {
    /// Six for each glyph: its offset, and its rect on the page.
    places: Numbers,
    frames: Frames<'static>,
}

/// Makes a font's frames, for generated code.
#[must_use]
pub const fn glyph_frames(places: Numbers, frames: Frames<'static>) -> GlyphFrames {
    GlyphFrames { places, frames }
}

impl GlyphFrames {
    const fn field(&self, glyph: usize, field: usize) -> i32 {
        self.places.get(glyph.wrapping_mul(6).wrapping_add(field))
    }

    pub(super) const fn frame(&self, glyph: usize) -> Frame {
        let (x, y) = (self.field(glyph, 2), self.field(glyph, 3));
        let (width, height) = (self.field(glyph, 4), self.field(glyph, 5));
        self.frames.get(glyph, Rect::new(x, y, width as u32, height as u32))
    }
}

impl Sealed for GlyphFrames {}

impl Pictures for GlyphFrames {
    fn offset(&self, glyph: usize) -> (i32, i32) {
        (self.field(glyph, 0), self.field(glyph, 1))
    }

    fn ink(&self, glyph: usize) -> Rect {
        self.frame(glyph).dest(0, 0, Flip::None)
    }
}

impl fmt::Debug for GlyphFrames {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("GlyphFrames").finish_non_exhaustive()
    }
}

/// Each glyph's pixels. The parameters are those of an [`Image`].
#[derive(Clone, Copy)]
pub struct GlyphImages<F: Format, E = Fastest, A = <F as Format>::DefaultAlpha> {
    pub(super) tables: ImageTables,
    palette: &'static [Pixel<F>],
    types: PhantomData<(E, A)>,
}

/// Makes a font's images, for generated code.
#[must_use]
pub const fn glyph_images<F: Format, E, A>(
    tables: ImageTables,
    palette: &'static [Pixel<F>],
) -> GlyphImages<F, E, A> {
    GlyphImages { tables, palette, types: PhantomData }
}

impl<F: Format, E: Encoding, A: Alpha> GlyphImages<F, E, A> {
    #[inline(always)]
    pub(crate) const fn image(&self, glyph: usize) -> Image<'static, F, E, A> {
        let stored = self.tables.stored(glyph);
        let Stored { start, width, height, .. } = stored;
        let (start, layout) = if F::ALPHA_ONLY && E::IS_COMPRESSED {
            (start / 2, if start % 2 == 1 { Layout::AlphaRuns } else { Layout::Packed })
        } else if E::HAS_SPANS || E::IS_PACKED {
            (start, Layout::Packed)
        } else {
            (start, Layout::OwnAlpha)
        };
        let mut image = Image {
            data: self.tables.data_from(start),
            palette: self.palette,
            layout,
            key: 0,
            shape: Shape { left: 0, top: 0, width, height, size: (width, height) },
            pivot: (0, 0),
            insets: [0; 4],
            types: PhantomData,
        };
        // Alphas have only the layouts above, so such a font links no other.
        if !F::ALPHA_ONLY
            && let Some(bytes @ &[layout, key, ..]) = record::<6>(self.tables.layouts, glyph)
        {
            image.layout = Layout::from_code(layout);
            image.key = u32::from_ne_bytes([key; 4]);
            image.data = range(image.data, 0, saturated(u32_at(bytes, 2)));
        }
        image
    }
}

impl<F: Format, E: Encoding, A: Alpha> Sealed for GlyphImages<F, E, A> {}

impl<F: Format, E: Encoding, A: Alpha> Pictures for GlyphImages<F, E, A> {
    fn offset(&self, glyph: usize) -> (i32, i32) {
        let stored = self.tables.stored(glyph);
        (stored.left, stored.top)
    }

    fn ink(&self, glyph: usize) -> Rect {
        let stored = self.tables.stored(glyph);
        Rect::new(0, 0, stored.width.into(), stored.height.into())
    }
}

impl<F: Format, E, A> fmt::Debug for GlyphImages<F, E, A> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter
            .debug_struct("GlyphImages")
            .field("bytes", &self.tables.data.len())
            .finish_non_exhaustive()
    }
}
