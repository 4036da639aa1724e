//! How text is laid out.

use core::num::NonZeroU32;

/// The part of each line that goes at the `x` given.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Align {
    /// It starts at `x`.
    #[default]
    Left,
    /// It starts half its width, rounded down, before `x`.
    Center,
    /// It ends at `x`, so its last column is the one before.
    Right,
}

/// An alignment, a width to wrap at, a limit of lines, a scale and a spacing of lines.
///
/// ```
/// use sheet_runtime::font::{Align, TextOptions};
///
/// const SPEECH: TextOptions = TextOptions::new().with_align(Align::Center).with_wrap(120);
/// assert_eq!(SPEECH.wrap(), Some(120));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TextOptions {
    align: Align,
    wrap: Option<u32>,
    max_lines: Option<NonZeroU32>,
    scale: u16,
    line_spacing: i32,
}

impl TextOptions {
    /// Aligned to the left, not wrapped, at a scale of 1, with the font's own spacing.
    #[must_use]
    pub const fn new() -> Self {
        Self { align: Align::Left, wrap: None, max_lines: None, scale: 1, line_spacing: 0 }
    }

    /// Chooses the part of each line that goes at the `x` given, whether or not lines wrap.
    #[must_use]
    pub const fn with_align(self, align: Align) -> Self {
        Self { align, ..self }
    }

    /// Breaks lines that are wider than `width` pixels of the screen.
    ///
    /// A line breaks at the last place that fits: at spaces, which are dropped, after a hyphen, at
    /// a soft hyphen or a zero-width space, or between Chinese or Japanese characters. A word that
    /// is too long for a line of its own breaks between its letters. A line always gets its first
    /// character, however wide.
    #[must_use]
    pub const fn with_wrap(self, width: u32) -> Self {
        Self { wrap: Some(width), ..self }
    }

    /// Leaves out all but this many lines. All text has a line, so 0 counts as 1.
    ///
    /// If the text goes on, the last line has as many characters as fit the [wrap](Self::with_wrap)
    /// with `…` after them. A font that lacks it gives `...`, or else nothing.
    /// [`Font::fits`](super::Font::fits) tells whether text is whole.
    ///
    /// ```
    /// use sheet_runtime::font::TextOptions;
    /// sheet_runtime::include_font!(mod small, "assets/small.fnt", pixels = alpha1);
    ///
    /// const LABEL: TextOptions = TextOptions::new().with_wrap(40).with_max_lines(1);
    /// let glyphs = small::FONT.glyphs("Temperature", 0, 0, LABEL);
    /// assert!(glyphs.map(|glyph| glyph.character()).collect::<String>().ends_with("..."));
    /// ```
    #[must_use]
    pub const fn with_max_lines(self, lines: u32) -> Self {
        Self { max_lines: NonZeroU32::new(if lines == 0 { 1 } else { lines }), ..self }
    }

    /// Draws each pixel as a square of this side. A scale of 0 draws nothing.
    #[must_use]
    pub const fn with_scale(self, scale: u16) -> Self {
        Self { scale, ..self }
    }

    /// Adds pixels of the screen between lines, or takes them away. A line never goes above the
    /// one before it.
    #[must_use]
    pub const fn with_line_spacing(self, line_spacing: i32) -> Self {
        Self { line_spacing, ..self }
    }

    /// Returns the alignment.
    #[must_use]
    pub const fn align(&self) -> Align {
        self.align
    }

    /// Returns the width that lines wrap at, if they do.
    #[must_use]
    pub const fn wrap(&self) -> Option<u32> {
        self.wrap
    }

    /// Returns the most lines that are shown, if there is a limit.
    #[must_use]
    pub const fn max_lines(&self) -> Option<u32> {
        match self.max_lines {
            Some(lines) => Some(lines.get()),
            None => None,
        }
    }

    /// Returns the scale.
    #[must_use]
    pub const fn scale(&self) -> u16 {
        self.scale
    }

    /// Returns the pixels that are added between lines.
    #[must_use]
    pub const fn line_spacing(&self) -> i32 {
        self.line_spacing
    }
}

impl Default for TextOptions {
    fn default() -> Self {
        Self::new()
    }
}
