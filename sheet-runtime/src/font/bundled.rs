//! Drawing text in a font whose glyphs are in a bundle.

use core::fmt::Arguments;

use super::draw::DrawsOn;
use super::face::Step;
use super::glyphs::{Glyph, place};
use super::options::TextOptions;
use super::pictures::{GlyphImages, Pictures};
use super::setting::Setting;
use super::typeface::Font;
use crate::canvas::buffer::Canvas;
use crate::external::{Error, External, Module, Picture, Storage};
use crate::format::Color;
use crate::geometry::options::DrawOptions;
use crate::geometry::rect::Rect;
use crate::support::sealed::Sealed;

/// Each glyph's box, and where its pixels are in the bundle of the module `M`.
#[derive(Clone, Copy, Debug)]
pub struct BundledGlyphs<M: Module>(GlyphImages<M::Format, M::Encoding, M::Alpha>);

/// Makes them from images that have no bytes, for generated code.
#[must_use]
pub const fn bundled_glyphs<M: Module>(
    outlines: GlyphImages<M::Format, M::Encoding, M::Alpha>,
) -> BundledGlyphs<M> {
    BundledGlyphs(outlines)
}

impl<M: Module> BundledGlyphs<M> {
    const fn picture(&self, glyph: usize) -> Picture<M> {
        Picture { outline: self.0.image(glyph), first_band: self.0.tables.stored(glyph).start }
    }
}

impl<M: Module> Sealed for BundledGlyphs<M> {}

impl<M: Module> Pictures for BundledGlyphs<M> {
    fn offset(&self, glyph: usize) -> (i32, i32) {
        self.0.offset(glyph)
    }

    fn ink(&self, glyph: usize) -> Rect {
        self.0.ink(glyph)
    }
}

impl<M: Module> Glyph<'_, BundledGlyphs<M>> {
    /// Returns its picture, to fetch its bands or to draw it with an effect.
    #[must_use]
    pub const fn picture(&self) -> Picture<M> {
        self.pictures.picture(self.number)
    }
}

/// These need the feature `fonts`.
impl<M: Module, S: Storage> External<'_, M, S> {
    /// As [`Canvas::draw_text`].
    pub fn draw_text<C: Color>(
        &mut self,
        canvas: &mut Canvas<'_, C>,
        font: &Font<BundledGlyphs<M>>,
        text: &str,
        x: i32,
        y: i32,
        color: C::Pixel,
    ) -> Result<(), Error<S::Error>>
    where
        M::Format: DrawsOn<C>,
    {
        self.draw_text_with(canvas, font, text, x, y, color, TextOptions::new())
    }

    /// As [`Canvas::draw_text_with`].
    #[expect(clippy::too_many_arguments, reason = "they are those of the canvas's call")]
    pub fn draw_text_with<C: Color>(
        &mut self,
        canvas: &mut Canvas<'_, C>,
        font: &Font<BundledGlyphs<M>>,
        text: &str,
        x: i32,
        y: i32,
        color: C::Pixel,
        options: TextOptions,
    ) -> Result<(), Error<S::Error>>
    where
        M::Format: DrawsOn<C>,
    {
        let mut result = Ok(());
        let setting = Setting::new(&font.face, &font.pictures.0.tables, canvas, (x, y), options);
        setting.place_text(text, |step, corner| {
            if result.is_ok() {
                result = self.draw_glyph(canvas, &font.pictures, (step, corner), color, options);
            }
        });
        result
    }

    /// As [`Canvas::draw_fmt`].
    #[expect(clippy::too_many_arguments, reason = "they are those of the canvas's call")]
    pub fn draw_fmt<C: Color>(
        &mut self,
        canvas: &mut Canvas<'_, C>,
        font: &Font<BundledGlyphs<M>>,
        text: Arguments<'_>,
        x: i32,
        y: i32,
        color: C::Pixel,
        options: TextOptions,
    ) -> Result<(), Error<S::Error>>
    where
        M::Format: DrawsOn<C>,
    {
        let mut result = Ok(());
        let setting = Setting::new(&font.face, &font.pictures.0.tables, canvas, (x, y), options);
        setting.place_fmt(text, |step, corner| {
            if result.is_ok() {
                result = self.draw_glyph(canvas, &font.pictures, (step, corner), color, options);
            }
        });
        result
    }

    fn draw_glyph<C: Color>(
        &mut self,
        canvas: &mut Canvas<'_, C>,
        glyphs: &BundledGlyphs<M>,
        (step, corner): (Step, (i64, i64)),
        color: C::Pixel,
        options: TextOptions,
    ) -> Result<(), Error<S::Error>>
    where
        M::Format: DrawsOn<C>,
    {
        let (x, y) = place(corner, step.x, glyphs.offset(step.glyph), options.scale());
        let Picture { outline, first_band } = glyphs.picture(step.glyph);
        let picture = Picture::<M, _> { outline: M::Format::inked(outline, color), first_band };
        match options.scale() {
            1 => self.draw(canvas, picture, x, y),
            scale => self.draw_with(canvas, picture, x, y, DrawOptions::new().with_scale(scale)),
        }
    }
}
