//! How text is laid out.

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

/// An alignment, a width to wrap at, a scale and a spacing of lines.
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
    scale: u16,
    line_spacing: i32,
}

impl TextOptions {
    /// Aligned to the left, not wrapped, at a scale of 1, with the font's own spacing.
    #[must_use]
    pub const fn new() -> Self {
        Self { align: Align::Left, wrap: None, scale: 1, line_spacing: 0 }
    }

    /// Chooses the part of each line that goes at the `x` given, whether or not lines wrap.
    #[must_use]
    pub const fn with_align(self, align: Align) -> Self {
        Self { align, ..self }
    }

    /// Breaks lines that are wider than `width` pixels of the screen.
    ///
    /// A line breaks at its last spaces that allow it, and those are dropped. A word that is too
    /// long for a line of its own breaks after the last character that fits, or else its first.
    #[must_use]
    pub const fn with_wrap(self, width: u32) -> Self {
        Self { wrap: Some(width), ..self }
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
