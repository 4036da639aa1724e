//! A font as embedded-graphics' `TextRenderer`.

use embedded_graphics_0_8::pixelcolor::Rgb888;
use embedded_graphics_0_8::prelude::*;
use embedded_graphics_0_8::text::Baseline;
use embedded_graphics_0_8::text::renderer::{CharacterStyle, TextMetrics, TextRenderer};

use super::colors::GraphicsColor;
use super::windows::Windows;
use crate::encoding::{Alpha, Encoding, LEAST_MASKED_ALPHA};
use crate::font::face::Pen;
use crate::font::{GlyphImages, LentFont, Pictures};
use crate::format::{self, Color, Format, Pixel};
use crate::geometry::rect::Rect;
use crate::image::piece::Source;
use crate::image::window::Window;

/// The format of a font that can be drawn on a target whose colour is `C`. Sealed.
///
/// A format of alphas suits any target. Any other suits the target that its images do.
#[diagnostic::on_unimplemented(
    message = "a font of `{Self}` can't be drawn in the colour `{C}`",
    note = "with `pixels = alpha1`, `alpha2`, `alpha4` or `alpha8`, a font draws in any colour"
)]
pub trait DrawsIn<C: PixelColor>: Format + sealed::GlyphColor<C> {}

/// [`Format`] is not seal enough, since a program could name a `C` of its own.
mod sealed {
    use super::{Format, Pixel};

    pub trait GlyphColor<C>: Format {
        /// The colour of one of a glyph's pixels, in text of the colour `text`.
        fn glyph_color(pixel: Pixel<Self>, text: C) -> C;
    }
}

macro_rules! in_their_own_colors {
    ($($format:ty),*) => {$(
        impl<C: GraphicsColor> DrawsIn<C::Graphics> for $format {}

        impl<C: GraphicsColor> sealed::GlyphColor<C::Graphics> for $format {
            #[inline]
            fn glyph_color(pixel: C::Pixel, _: C::Graphics) -> C::Graphics {
                C::to_graphics(pixel)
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
        impl<C: PixelColor> DrawsIn<C> for format::$name {}

        impl<C> sealed::GlyphColor<C> for format::$name {
            #[inline]
            fn glyph_color(_: u8, text: C) -> C {
                text
            }
        }
    )*};
}
in_any_color!(Alpha1, Alpha2, Alpha4, Alpha8);

/// Lays the second colour over the first, with an alpha.
type Mix<C> = fn(C, C, u8) -> C;

/// A font and a colour, as the character style of embedded-graphics' `Text`. Needs the feature
/// `fonts`.
///
/// A target can't be read, so a glyph is drawn where its alpha is 128 or more, unless the style has
/// a [smooth background](Self::with_smooth_background). It draws no underline or strikethrough.
///
/// ```
/// # extern crate embedded_graphics_0_8 as embedded_graphics;
/// use embedded_graphics::{pixelcolor::BinaryColor, prelude::*, text::Text};
/// use sheet_runtime::engines::embedded_graphics_0_8::FontStyle;
/// sheet_runtime::include_font!(mod small, "assets/small.fnt", pixels = alpha1);
///
/// # let mut display = embedded_graphics::mock_display::MockDisplay::new();
/// let style = FontStyle::new(&small::FONT, BinaryColor::On);
/// Text::new("21°C", Point::new(4, 20), style).draw(&mut display)?;
/// # Ok::<(), core::convert::Infallible>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct FontStyle<'a, C, P> {
    font: &'a LentFont<'a, P>,
    color: Option<C>,
    background: Option<C>,
    mix: Option<Mix<C>>,
}

impl<'a, C: PixelColor, P> FontStyle<'a, C, P> {
    /// Draws in `color`, with no background. A font that has colours of its own ignores it.
    #[must_use]
    pub const fn new(font: &'a LentFont<'a, P>, color: C) -> Self {
        Self { font, color: Some(color), background: None, mix: None }
    }

    /// Fills each line's box before its glyphs are drawn, which erases the text that was there.
    #[must_use]
    pub const fn with_background(self, background: C) -> Self {
        Self { background: Some(background), mix: None, ..self }
    }

    /// As [`with_background`](Self::with_background), and mixes the glyphs' soft edges with it.
    #[must_use]
    pub const fn with_smooth_background(self, background: C) -> Self
    where
        C: From<Rgb888> + Into<Rgb888>,
    {
        Self { background: Some(background), mix: Some(mix::<C>), ..self }
    }

    /// The box of a line that moves the pen by `width`.
    fn line_box(&self, position: Point, baseline: Baseline, width: u32) -> Rect {
        // To embedded-graphics, the baseline and the bottom are the last rows above those edges.
        let last_row = self.font.line_height().saturating_sub(1) as i32;
        let below_top = match baseline {
            Baseline::Top => 0,
            Baseline::Middle => last_row / 2,
            Baseline::Alphabetic => self.font.baseline().saturating_sub(1),
            Baseline::Bottom => last_row,
        };
        Rect::new(position.x, position.y.saturating_sub(below_top), width, self.font.line_height())
    }

    fn width_of(&self, text: &str) -> u32 {
        let mut pen = Pen::START;
        for character in text.chars() {
            pen.step(&self.font.face, character);
        }
        pen.x.max(0).unsigned_abs()
    }
}

fn mix<C: From<Rgb888> + Into<Rgb888>>(under: C, over: C, alpha: u8) -> C {
    let under = format::Rgb888::from_graphics(under.into());
    let over = format::Rgb888::from_graphics(over.into());
    format::Rgb888::to_graphics(format::Rgb888::over(under, over, alpha)).into()
}

fn moved_right(position: Point, width: u32) -> Point {
    Point::new(position.x.saturating_add_unsigned(width), position.y)
}

impl<C: PixelColor, F: DrawsIn<C>, E: Encoding, A: Alpha> TextRenderer
    for FontStyle<'_, C, GlyphImages<F, E, A>>
{
    type Color = C;

    fn draw_string<D: DrawTarget<Color = C>>(
        &self,
        text: &str,
        position: Point,
        baseline: Baseline,
        target: &mut D,
    ) -> Result<Point, D::Error> {
        let next = self.draw_whitespace(self.width_of(text), position, baseline, target)?;
        let Some(color) = self.color else { return Ok(next) };
        let line = self.line_box(position, baseline, 0);
        let shown = Rect::from(target.bounding_box());
        let smoothing = self.background.zip(self.mix).filter(|_| A::BLENDS);
        let mut pen = Pen::START;
        for character in text.chars() {
            let Some(step) = pen.step(&self.font.face, character) else { continue };
            let area = ink_of(self.font, step.glyph, line.x.saturating_add(step.x), line.y);
            if !area.intersects(shown) {
                continue;
            }
            let color_of = |(pixel, alpha)| match smoothing {
                Some((under, mix)) if alpha < u8::MAX => {
                    mix(under, F::glyph_color(pixel, color), alpha)
                }
                Some(_) | None => F::glyph_color(pixel, color),
            };
            let least_alpha = if smoothing.is_some() { 1 } else { LEAST_MASKED_ALPHA };
            let image = self.font.pictures.image(step.glyph);
            let Some(window) = Window::over(image.shape.area()) else { continue };
            let first = (area.x, area.y);
            let mut sent = Ok(());
            image.put_on(Windows {
                target,
                first,
                window,
                least_alpha,
                color_of,
                result: &mut sent,
            });
            sent?;
        }
        Ok(next)
    }

    fn draw_whitespace<D: DrawTarget<Color = C>>(
        &self,
        width: u32,
        position: Point,
        baseline: Baseline,
        target: &mut D,
    ) -> Result<Point, D::Error> {
        if let Some(background) = self.background
            && let Some(area) =
                self.line_box(position, baseline, width).intersection(target.bounding_box().into())
        {
            target.fill_solid(&area.into(), background)?;
        }
        Ok(moved_right(position, width))
    }

    /// The bounding box is the line's, and grows to hold any glyph that reaches out of it.
    fn measure_string(&self, text: &str, position: Point, baseline: Baseline) -> TextMetrics {
        let width = self.width_of(text);
        let line = self.line_box(position, baseline, width);
        let mut bounds = line;
        let mut pen = Pen::START;
        for character in text.chars() {
            let Some(step) = pen.step(&self.font.face, character) else { continue };
            let ink = ink_of(self.font, step.glyph, line.x.saturating_add(step.x), line.y);
            if !ink.is_empty() {
                bounds = bounds.union(ink);
            }
        }
        TextMetrics { bounding_box: bounds.into(), next_position: moved_right(position, width) }
    }

    fn line_height(&self) -> u32 {
        self.font.line_height()
    }
}

/// The rect of a glyph's stored pixels, for a pen at `x` in the line at `top`.
fn ink_of<P: Pictures>(font: &LentFont<'_, P>, glyph: usize, x: i32, top: i32) -> Rect {
    let (right, down) = font.pictures.offset(glyph);
    font.pictures.ink(glyph).translate(x.saturating_add(right), top.saturating_add(down))
}

impl<C: PixelColor, P: Pictures> CharacterStyle for FontStyle<'_, C, P> {
    type Color = C;

    fn set_text_color(&mut self, color: Option<C>) {
        self.color = color;
    }

    fn set_background_color(&mut self, color: Option<C>) {
        self.background = color;
    }
}
