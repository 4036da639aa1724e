//! Drawing text on a canvas.

use core::fmt::Arguments;

use super::face::{Pen, Step};
use super::glyphs::place;
use super::options::TextOptions;
use super::pictures::{GlyphImages, Pictures};
use super::setting::{Setting, Visibility};
use super::typeface::LentFont;
use crate::canvas::buffer::Canvas;
use crate::canvas::route;
use crate::encoding::{Alpha, Encoding};
use crate::format::{self, Color, Format};
use crate::geometry::options::DrawOptions;
use crate::image::value::Image;

/// The format of a font that can be drawn on a canvas of the format `C`. Sealed.
///
/// A format of alphas suits any canvas, and takes the colour that it is given. Any other suits the
/// canvas that its images do, and keeps its own colours.
#[diagnostic::on_unimplemented(
    message = "a font of `{Self}` can't be drawn on a canvas of `{C}`",
    note = "with `pixels = alpha1`, `alpha2`, `alpha4` or `alpha8`, a font draws on any canvas"
)]
pub trait DrawsOn<C: Color>: Format {
    /// The same pixels, once they have a colour.
    #[doc(hidden)]
    type Inked: Format<Color = C>;

    #[doc(hidden)]
    fn inked<E: Encoding, A: Alpha>(
        image: Image<'static, Self, E, A>,
        color: C::Pixel,
    ) -> Image<'static, Self::Inked, E, A>;
}

macro_rules! in_their_own_colors {
    ($($format:ty),*) => {$(
        impl<C: Color> DrawsOn<C> for $format {
            type Inked = Self;

            #[inline]
            fn inked<E, A>(image: Image<'static, Self, E, A>, _: C::Pixel) -> Image<'static, Self, E, A> {
                image
            }
        }
    )*};
}
in_their_own_colors!(
    C,
    format::Indexed1<C>,
    format::Indexed2<C>,
    format::Indexed4<C>,
    format::Indexed8<C>
);

macro_rules! in_any_color {
    ($($name:ident),*) => {$(
        impl<C: Color> DrawsOn<C> for format::$name {
            type Inked = format::$name<C>;

            #[inline]
            fn inked<E: Encoding, A: Alpha>(
                image: Image<'static, Self, E, A>,
                color: C::Pixel,
            ) -> Image<'static, Self::Inked, E, A> {
                image.tinted::<C>(color)
            }
        }
    )*};
}
in_any_color!(Alpha1, Alpha2, Alpha4, Alpha8);

impl<C: Color> Canvas<'_, C> {
    /// Draws text, with the top left of its first line at (`x`, `y`). Needs the feature `fonts`.
    ///
    /// A font in a format of alphas is drawn in `color`, less any alpha that it has. Any other has
    /// its own colours, and ignores it.
    ///
    /// ```
    /// use sheet_runtime::{Canvas, format::Rgb565};
    /// sheet_runtime::include_font!(mod small, "assets/small.fnt", pixels = alpha1);
    ///
    /// const WHITE: u16 = Rgb565::rgb(255, 255, 255);
    /// let mut buffer = [0; 64 * 32];
    /// let mut canvas = Canvas::<Rgb565>::new(&mut buffer, 64);
    /// canvas.draw_text(&small::FONT, "21°C", 4, 20, WHITE);
    /// assert!(buffer.contains(&WHITE));
    /// ```
    pub fn draw_text<F: DrawsOn<C>, E: Encoding, A: Alpha>(
        &mut self,
        font: &LentFont<'_, GlyphImages<F, E, A>>,
        text: &str,
        x: i32,
        y: i32,
        color: C::Pixel,
    ) {
        let brush = Brush::new(font, color);
        let mut characters = text.chars();
        let mut top = y;
        loop {
            let visibility = brush.visibility(self, top);
            if visibility == Visibility::Below {
                return;
            }
            let mut pen = Pen::START;
            loop {
                let Some(character) = characters.next() else { return };
                if character == '\n' {
                    break;
                }
                if visibility == Visibility::Shown
                    && let Some(step) = pen.step(&font.face, character)
                {
                    brush.draw(self, step.glyph, x.saturating_add(step.x), top);
                }
            }
            top = top.saturating_add_unsigned(font.face.line_height);
        }
    }

    /// [Draws text](Self::draw_text) aligned, wrapped, cut, scaled or spaced.
    pub fn draw_text_with<F: DrawsOn<C>, E: Encoding, A: Alpha>(
        &mut self,
        font: &LentFont<'_, GlyphImages<F, E, A>>,
        text: &str,
        x: i32,
        y: i32,
        color: C::Pixel,
        options: TextOptions,
    ) {
        let brush = Brush::new(font, color);
        let setting = Setting::new(&font.face, &font.pictures.tables, self, (x, y), options);
        setting.place_text(text, |step, corner| {
            brush.draw_scaled(self, step, corner, options.scale())
        });
    }

    /// [Draws](Self::draw_text_with) what `format_args!` gives, with no allocation.
    ///
    /// It formats the text once, and holds a line of it on the stack. A line of over 256 bytes,
    /// with the word after it, has the text formatted twice more.
    ///
    /// ```
    /// use sheet_runtime::font::{Align, TextOptions};
    /// use sheet_runtime::{Canvas, format::Gray8};
    /// sheet_runtime::include_font!(mod small, "assets/small.fnt", pixels = alpha1);
    ///
    /// const RIGHT: TextOptions = TextOptions::new().with_align(Align::Right);
    /// let mut buffer = [0; 64 * 16];
    /// let mut canvas = Canvas::<Gray8>::new(&mut buffer, 64);
    /// let score = 1250;
    /// canvas.draw_fmt(&small::FONT, format_args!("{score} pts"), 64, 0, 255, RIGHT);
    /// ```
    pub fn draw_fmt<F: DrawsOn<C>, E: Encoding, A: Alpha>(
        &mut self,
        font: &LentFont<'_, GlyphImages<F, E, A>>,
        text: Arguments<'_>,
        x: i32,
        y: i32,
        color: C::Pixel,
        options: TextOptions,
    ) {
        let brush = Brush::new(font, color);
        let setting = Setting::new(&font.face, &font.pictures.tables, self, (x, y), options);
        setting
            .place_fmt(text, |step, corner| brush.draw_scaled(self, step, corner, options.scale()));
    }
}

/// A font and a colour.
pub(super) struct Brush<'a, C: Color, F: Format, E, A> {
    pub(super) font: &'a LentFont<'a, GlyphImages<F, E, A>>,
    color: C::Pixel,
}

impl<'a, C: Color, F: DrawsOn<C>, E: Encoding, A: Alpha> Brush<'a, C, F, E, A> {
    #[inline(always)]
    pub(super) fn new(font: &'a LentFont<'a, GlyphImages<F, E, A>>, color: C::Pixel) -> Self {
        Self { font, color }
    }

    /// Of the line at `top`, at a scale of 1.
    #[inline(always)]
    pub(super) fn visibility(&self, canvas: &Canvas<'_, C>, top: i32) -> Visibility {
        let tables = &self.font.pictures.tables;
        Visibility::of(
            canvas.surface.visible.rows(),
            top.saturating_add(tables.ink_top),
            top.saturating_add(tables.ink_bottom),
        )
    }

    /// Draws a glyph for a pen at `x`, in the line at `top`. It is kept out of line, so that every
    /// way of drawing text shares one copy.
    #[inline(never)]
    pub(super) fn draw(&self, canvas: &mut Canvas<'_, C>, glyph: usize, x: i32, top: i32) {
        let pictures = &self.font.pictures;
        let stored = pictures.tables.stored(glyph);
        let left = x.saturating_add(stored.left);
        let top = top.saturating_add(stored.top);
        let image = F::inked(pictures.image(glyph), self.color);
        // A glyph has so few pixels that a call, and a choice of layouts, would cost as much again.
        if F::ALPHA_ONLY {
            route::plain_in_line(&mut canvas.surface, &image, left, top);
        } else {
            canvas.draw(image, left, top);
        }
    }

    /// Draws a glyph in the line whose top left is `corner`.
    fn draw_scaled(&self, canvas: &mut Canvas<'_, C>, step: Step, corner: (i64, i64), scale: u16) {
        if scale == 1 {
            let (x, top) = place(corner, step.x, (0, 0), 1);
            self.draw(canvas, step.glyph, x, top);
            return;
        }
        let pictures = &self.font.pictures;
        let (x, y) = place(corner, step.x, pictures.offset(step.glyph), scale);
        let image = F::inked(pictures.image(step.glyph), self.color);
        canvas.draw_with(image, x, y, DrawOptions::new().with_scale(scale));
    }
}
