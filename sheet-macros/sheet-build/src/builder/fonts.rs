//! The options that say which of a font to keep.

use std::path::Path;

use super::Builder;

impl Builder {
    /// Keeps these characters of a font, or names the cells of its grid, in order.
    pub fn chars(self, characters: impl Into<String>) -> Self {
        self.with(|options| options.read.chars = Some(characters.into()))
    }

    /// Keeps the characters that a font has in these ranges, such as `"a-z"` or `"U+0400-U+04FF"`.
    pub fn ranges(self, ranges: impl IntoIterator<Item = impl Into<String>>) -> Self {
        self.with(|options| {
            options.read.ranges.get_or_insert_default().extend(ranges.into_iter().map(Into::into))
        })
    }

    /// Keeps every character of the texts in these files of translations.
    pub fn chars_from(self, files: impl IntoIterator<Item = impl AsRef<Path>>) -> Self {
        let files = files.into_iter().map(|file| file.as_ref().to_owned());
        self.with(|options| options.read.chars_from.get_or_insert_default().extend(files))
    }

    /// Sets the pixels to an em, for a TrueType or OpenType font.
    pub fn size(self, pixels: u32) -> Self {
        self.with(|options| options.read.size = Some(pixels))
    }

    /// Adds fonts for the characters that those before them lack.
    pub fn fallback(self, fonts: impl IntoIterator<Item = impl AsRef<Path>>) -> Self {
        let paths = fonts.into_iter().map(|path| path.as_ref().to_owned());
        self.with(|options| options.read.fallback.get_or_insert_default().extend(paths))
    }

    /// Keeps the glyphs of a font that have these names, and gives each a constant.
    pub fn icons(self, names: impl IntoIterator<Item = impl Into<String>>) -> Self {
        let names = names.into_iter().map(Into::into);
        self.with(|options| options.read.icons.get_or_insert_default().extend(names))
    }

    /// Applies OpenType features that swap one glyph for one, such as `"tnum"`.
    pub fn features(self, tags: impl IntoIterator<Item = impl Into<String>>) -> Self {
        let tags = tags.into_iter().map(Into::into);
        self.with(|options| options.read.features.get_or_insert_default().extend(tags))
    }

    /// Chooses an instance of a variable font, as in `[("wght", 600.0)]`.
    pub fn axes(self, axes: impl IntoIterator<Item = (impl Into<String>, f32)>) -> Self {
        let axes = axes.into_iter().map(|(tag, value)| (tag.into(), value));
        self.with(|options| options.read.axes.extend(axes))
    }

    /// Chooses a font of a collection. The first is 0.
    pub fn face(self, index: u32) -> Self {
        self.with(|options| options.read.face = Some(index))
    }

    /// Makes each glyph of a font's grid as wide as its ink.
    pub fn proportional(self) -> Self {
        self.with(|options| options.read.proportional = true)
    }
}
