//! Drawing with `write!`.

use core::fmt;

use super::draw::{Brush, DrawsOn};
use super::face::Pen;
use super::pictures::GlyphImages;
use super::setting::Visibility;
use super::typeface::LentFont;
use crate::canvas::buffer::Canvas;
use crate::encoding::{Alpha, Encoding};
use crate::format::Color;

impl<'buffer, C: Color> Canvas<'buffer, C> {
    /// Returns what `write!` can draw on, from (`x`, `y`). Needs the feature `fonts`.
    ///
    /// ```
    /// use core::fmt::Write;
    /// use sheet_runtime::{Canvas, format::Gray8};
    /// sheet_runtime::include_font!(mod small, "assets/small.fnt", pixels = alpha1);
    ///
    /// let mut buffer = [0; 64 * 16];
    /// let mut canvas = Canvas::<Gray8>::new(&mut buffer, 64);
    /// let degrees = 21;
    /// write!(canvas.text_writer(&small::FONT, 4, 2, 255), "{degrees}°C")?;
    /// # Ok::<(), core::fmt::Error>(())
    /// ```
    pub fn text_writer<'a, F: DrawsOn<C>, E: Encoding, A: Alpha>(
        &'a mut self,
        font: &'a LentFont<'a, GlyphImages<F, E, A>>,
        x: i32,
        y: i32,
        color: C::Pixel,
    ) -> TextWriter<'a, 'buffer, C, GlyphImages<F, E, A>> {
        TextWriter { canvas: self, font, color, left: x, top: y, pen: Pen::START }
    }
}

/// Draws what is written to it, with no buffer. From [`Canvas::text_writer`].
///
/// However the text is split, the picture is that of [`Canvas::draw_text`]. Writing never fails.
#[derive(Debug)]
#[must_use = "it draws only what is written to it"]
pub struct TextWriter<'a, 'buffer, C: Color, P> {
    canvas: &'a mut Canvas<'buffer, C>,
    font: &'a LentFont<'a, P>,
    color: C::Pixel,
    left: i32,
    top: i32,
    pen: Pen,
}

impl<C: Color, P> TextWriter<'_, '_, C, P> {
    /// Returns where the next character goes, before its kerning: the pen, and its line's top.
    #[must_use]
    pub const fn position(&self) -> (i32, i32) {
        (self.left.saturating_add(self.pen.x), self.top)
    }

    /// Changes the colour of what is written next.
    pub const fn set_color(&mut self, color: C::Pixel) {
        self.color = color;
    }
}

impl<C: Color, F: DrawsOn<C>, E: Encoding, A: Alpha> fmt::Write
    for TextWriter<'_, '_, C, GlyphImages<F, E, A>>
{
    fn write_str(&mut self, text: &str) -> fmt::Result {
        let brush = Brush::new(self.font, self.color);
        for character in text.chars() {
            if character == '\n' {
                self.top = self.top.saturating_add_unsigned(self.font.face.line_height);
                self.pen = Pen::START;
            } else if let Some(step) = self.pen.step(&self.font.face, character)
                && brush.visibility(self.canvas, self.top) == Visibility::Shown
            {
                brush.draw(self.canvas, step.glyph, self.left.saturating_add(step.x), self.top);
            }
        }
        Ok(())
    }
}
