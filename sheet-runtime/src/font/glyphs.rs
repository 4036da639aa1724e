//! Text as placed glyphs, for whoever draws them one at a time.

use core::iter::FusedIterator;
use core::marker::PhantomData;

use super::face::Pen;
use super::lines::{Line, Lines, char_at, line_pitch};
use super::options::TextOptions;
use super::pictures::{GlyphFrames, GlyphImages, Pictures};
use super::typeface::{Font, Lent};
use crate::encoding::{Alpha, Encoding};
use crate::format::Format;
use crate::geometry::rect::{Rect, saturate};
use crate::image::value::Image;
use crate::sheet::frame::Frame;

impl<P: Pictures, L> Font<P, L> {
    /// Returns each glyph of `text` that has pixels, placed as
    /// [`draw_text_with`](crate::Canvas::draw_text_with) would place it.
    ///
    /// ```
    /// use sheet_runtime::{Flip, font::TextOptions};
    /// sheet_runtime::include_font!(mod small, "assets/small.fnt", embed);
    ///
    /// # let copy = |_page: usize, _source, _dest| ();
    /// for glyph in small::FONT.glyphs("Hi there", 4, 20, TextOptions::new()) {
    ///     let frame = glyph.frame();
    ///     let (x, y) = glyph.position();
    ///     copy(frame.page(), frame.rect(), frame.dest(x, y, Flip::None));
    /// }
    /// ```
    pub fn glyphs<'a>(
        &'a self,
        text: &'a str,
        x: i32,
        y: i32,
        options: TextOptions,
    ) -> Glyphs<'a, P, L> {
        let mut lines = Lines::START;
        let line = lines.next(&self.face, text, options);
        Glyphs { font: self, text, options, x, top: y.into(), lines, line, at: 0, pen: Pen::START }
    }

    /// Returns a rect that holds every pixel that drawing `text` at (`x`, `y`) can change.
    ///
    /// It is what to erase, or to send to a panel. It is empty where no glyph has pixels.
    #[must_use]
    pub fn bounds(&self, text: &str, x: i32, y: i32, options: TextOptions) -> Rect {
        let mut bounds = Rect::EMPTY;
        for glyph in self.glyphs(text, x, y, options) {
            bounds = bounds.union(glyph.bounds());
        }
        bounds
    }
}

/// The iterator of [`Font::glyphs`].
#[derive(Clone, Debug)]
#[must_use = "iterators are lazy"]
pub struct Glyphs<'a, P = GlyphFrames, L = Lent<'static>> {
    font: &'a Font<P, L>,
    text: &'a str,
    options: TextOptions,
    x: i32,
    top: i64,
    lines: Lines,
    line: Option<Line>,
    /// The byte of the next character. Past the line's end, it counts on through its ending.
    at: usize,
    pen: Pen,
}

impl<'a, P: Pictures, L> Iterator for Glyphs<'a, P, L> {
    type Item = Glyph<'a, P, L>;

    fn next(&mut self) -> Option<Glyph<'a, P, L>> {
        let Font { face, pictures, .. } = self.font;
        loop {
            let line = self.line?;
            let found = match self.at.checked_sub(line.end) {
                Some(along) => char_at(line.ending, along),
                None => char_at(self.text, self.at),
            };
            let Some(character) = found else {
                self.line = self.lines.next(face, self.text, self.options);
                self.top = self.top.saturating_add(line_pitch(face, self.options));
                self.at = self.line?.start;
                self.pen = Pen::START;
                continue;
            };
            let byte_index = self.at.min(line.end);
            self.at += character.len_utf8();
            let Some(step) = self.pen.step(face, character) else { continue };
            let scale = self.options.scale();
            if scale == 0 || pictures.ink(step.glyph).is_empty() {
                continue;
            }
            let line_corner = (line.left(self.x, self.options), self.top);
            let position = place(line_corner, step.x, pictures.offset(step.glyph), scale);
            return Some(Glyph {
                pictures,
                number: step.glyph,
                character,
                byte_index,
                position,
                scale,
                lent: PhantomData,
            });
        }
    }
}

impl<P: Pictures, L> FusedIterator for Glyphs<'_, P, L> {}

/// Where on the screen a glyph's picture goes, given its line's top left, the pen and its offset.
pub(super) fn place(line: (i64, i64), pen: i32, offset: (i32, i32), scale: u16) -> (i32, i32) {
    let right = (i64::from(pen) + i64::from(offset.0)) * i64::from(scale);
    let down = i64::from(offset.1) * i64::from(scale);
    (saturate(line.0 + right), saturate(line.1.saturating_add(down)))
}

/// One glyph of some text, and its place. From [`Font::glyphs`].
#[derive(Clone, Copy, Debug)]
pub struct Glyph<'a, P = GlyphFrames, L = Lent<'static>> {
    pub(super) pictures: &'a P,
    pub(super) number: usize,
    character: char,
    byte_index: usize,
    position: (i32, i32),
    scale: u16,
    lent: PhantomData<L>,
}

impl<P: Pictures, L> Glyph<'_, P, L> {
    /// Returns the text's character, even where the glyph is the fallback.
    ///
    /// For the hyphen or the ellipsis that is added to a line, it is `-`, `…` or `.`.
    #[must_use]
    pub const fn character(&self) -> char {
        self.character
    }

    /// Returns the position of that character's first byte in the text.
    ///
    /// For a hyphen or an ellipsis that is added, it is where the line's own characters end.
    #[must_use]
    pub const fn byte_index(&self) -> usize {
        self.byte_index
    }

    /// Returns where the top left of its image, or of its frame's untrimmed box, goes.
    ///
    /// The text's scale is applied to this already, and is yours to apply to the picture.
    #[must_use]
    pub const fn position(&self) -> (i32, i32) {
        self.position
    }

    /// Returns the rect of the screen that its stored pixels cover, at the text's scale.
    #[must_use]
    pub fn bounds(&self) -> Rect {
        let ink = self.pictures.ink(self.number);
        let scale = i64::from(self.scale);
        let (x, y) = (i64::from(self.position.0), i64::from(self.position.1));
        Rect::from_edges(
            x + i64::from(ink.x) * scale,
            y + i64::from(ink.y) * scale,
            x + ink.right() * scale,
            y + ink.bottom() * scale,
        )
    }
}

impl<L> Glyph<'_, GlyphFrames, L> {
    /// Returns where its pixels are, on one of the module's `PAGES`.
    #[must_use]
    pub const fn frame(&self) -> Frame {
        self.pictures.frame(self.number)
    }
}

impl<'font, F: Format, E: Encoding, A: Alpha> Glyph<'_, GlyphImages<F, E, A>, Lent<'font>> {
    /// Returns its pixels, to draw with an [effect](crate::effects) or to hand to hardware.
    ///
    /// They last as long as the font's tables, so those of a constant are `'static`.
    #[must_use]
    pub const fn image(&self) -> Image<'font, F, E, A> {
        self.pictures.image(self.number)
    }
}
