//! A font, and what can be asked of it without drawing.

use core::fmt::{self, Arguments};
use core::marker::PhantomData;
use core::ops::ControlFlow;

use super::face::Face;
use super::formatted;
use super::lines::{Extent, Lines, Next, char_at};
use super::marks::is_invisible;
use super::options::TextOptions;
use super::pictures::GlyphFrames;

/// The `FONT` of a module from [`include_font!`](crate::include_font).
///
/// `P` is what it has for its glyphs: [`GlyphImages`](super::GlyphImages) with the `pixels` option,
/// and else [`GlyphFrames`]. Fonts that have the same pixel options have the same type, which the
/// module's `Font` alias spells out. `L` is how long its tables last: see [`LentFont`].
///
/// ```
/// sheet_runtime::include_font!(mod small, "assets/small.fnt", pixels = alpha1);
///
/// const _: () = assert!(small::FONT.covers("21°C"));
/// const SIZE: (u32, u32) = small::FONT.measure("21°C");
/// assert_eq!(SIZE.1, small::FONT.line_height());
/// ```
#[derive(Clone, Copy)]
pub struct Font<P = GlyphFrames, L = Lent<'static>> {
    // The tables say `'static`, but last only as long as `L` says. No part of them may be handed
    // out for longer.
    pub(crate) face: Face,
    pub(crate) pictures: P,
    lent: PhantomData<L>,
}

/// A font whose tables last for `'a`, as a live font's do until the next `poll`.
///
/// A constant [`Font`] is one too, so a function that takes `&LentFont<'_>` takes both.
pub type LentFont<'a, P = GlyphFrames> = Font<P, Lent<'a>>;

/// A lifetime as a type, so that it can have a default. See [`LentFont`].
#[derive(Clone, Copy, Debug)]
pub struct Lent<'a>(PhantomData<&'a ()>);

/// Makes a font, for generated code.
#[must_use]
pub const fn new_font<P>(face: Face, pictures: P) -> Font<P> {
    Font { face, pictures, lent: PhantomData }
}

impl<P, L> Font<P, L> {
    /// Returns the pixels from one line's top to the next one's.
    #[must_use]
    pub const fn line_height(&self) -> u32 {
        self.face.line_height
    }

    /// Returns the pixels from a line's top down to the baseline that its letters stand on.
    ///
    /// Text in two fonts lines up where each is drawn at `y - font.baseline()`.
    #[must_use]
    pub const fn baseline(&self) -> i32 {
        self.face.base
    }

    /// Tells whether a character has a glyph of its own.
    #[must_use]
    pub const fn contains(&self, character: char) -> bool {
        self.face.find(character).is_some()
    }

    /// Tells whether `text` is drawn with no fallback.
    ///
    /// The font need not [contain](Self::contains) line breaks or invisible characters. Its space
    /// serves for a no-break space, and its `-` for a non-breaking hyphen.
    #[must_use]
    pub const fn covers(&self, text: &str) -> bool {
        let mut at = 0;
        while let Some(character) = char_at(text, at) {
            let needs_glyph = character != '\n' && !is_invisible(character);
            if needs_glyph && self.face.find_alike(character).is_none() {
                return false;
            }
            at += character.len_utf8();
        }
        true
    }

    /// Returns how far the longest line moves the pen, and the height of all the lines.
    ///
    /// There is one line more than there are `\n`, so empty text has one. A glyph may reach out of
    /// that box, as an italic `f` does: [`bounds`](Self::bounds) has every pixel.
    #[must_use]
    pub const fn measure(&self, text: &str) -> (u32, u32) {
        self.measure_with(text, TextOptions::new())
    }

    /// [Measures](Self::measure) text that is wrapped, cut, scaled or spaced.
    #[must_use]
    pub const fn measure_with(&self, text: &str, options: TextOptions) -> (u32, u32) {
        let mut extent = Extent::new(&self.face, options);
        let mut lines = Lines::START;
        while let Some(line) = lines.next(&self.face, text, options) {
            extent.add(&self.face, line, options);
        }
        extent.size()
    }

    /// Tells whether all of `text` is shown, within the options' width and their limit of lines.
    ///
    /// ```
    /// use sheet_runtime::font::TextOptions;
    /// sheet_runtime::include_font!(mod small, "assets/small.fnt", pixels = alpha1);
    ///
    /// const LABEL: TextOptions = TextOptions::new().with_wrap(40).with_max_lines(1);
    /// const _: () = assert!(small::FONT.fits("Heat", LABEL));
    /// assert!(!small::FONT.fits("Temperature", LABEL));
    /// ```
    #[must_use]
    pub const fn fits(&self, text: &str, options: TextOptions) -> bool {
        let mut lines = Lines::START;
        while let Some(line) = lines.next(&self.face, text, options) {
            let is_too_wide = match options.wrap() {
                Some(width) => line.scaled_width(options) > width as i64,
                None => false,
            };
            if is_too_wide || matches!(line.next, Next::Cut) {
                return false;
            }
        }
        true
    }

    /// [Measures](Self::measure) what `format_args!` gives, with no allocation.
    #[must_use]
    pub fn measure_fmt(&self, text: Arguments<'_>, options: TextOptions) -> (u32, u32) {
        let mut extent = Extent::new(&self.face, options);
        formatted::for_each_line(&self.face, text, options, &mut |line, _| {
            extent.add(&self.face, line, options);
            ControlFlow::Continue(())
        });
        extent.size()
    }
}

impl<P, L> fmt::Debug for Font<P, L> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter
            .debug_struct("Font")
            .field("line_height", &self.face.line_height)
            .field("characters", &self.face.fallback)
            .finish_non_exhaustive()
    }
}
