//! The options that say what to read, and how.

use std::path::Path;

use sheet_model::format::Format;
use sheet_model::naming::Names;
use sheet_model::scaling::Filter;

use super::Builder;

impl Builder {
    /// Skips detection.
    pub fn format(self, format: Format) -> Self {
        self.with(|options| options.read.format = Some(format))
    }

    /// Uses this image for the page, whatever the atlas says.
    pub fn image(self, path: impl AsRef<Path>) -> Self {
        self.with(|options| options.read.image = Some(path.as_ref().to_owned()))
    }

    /// Sets the size of a cell, for a names list, a bare image, or a picture as a map or a font.
    pub fn cell(self, width: u32, height: u32) -> Self {
        self.with(|options| options.read.cell = Some((width, height)))
    }

    /// Sets the gap before the first cell, on both axes.
    pub fn margin(self, margin: u32) -> Self {
        self.with(|options| options.read.margin = Some(margin))
    }

    /// Sets the gap between cells.
    pub fn spacing(self, spacing: u32) -> Self {
        self.with(|options| options.read.spacing = Some(spacing))
    }

    /// Takes a map's classes from this Tiled project or file of object types, and not from the nearest.
    pub fn project(self, path: impl AsRef<Path>) -> Self {
        self.with(|options| options.read.project = Some(path.as_ref().to_owned()))
    }

    /// Scales each sprite to the largest size that fits a box. An SVG is drawn at that size.
    pub fn fit(self, width: u32, height: u32) -> Self {
        self.with(|options| options.read.fit = Some((width, height)))
    }

    /// Multiplies every size and position, after any [`fit`](Self::fit): from 0.001 to 1,000.
    ///
    /// A map's or a font's sizes must stay whole.
    pub fn scale(self, factor: impl Into<f64>) -> Self {
        let factor = factor.into();
        self.with(|options| options.read.scale = Some(factor))
    }

    /// Sets how pixels are scaled. The default is `Nearest` to enlarge by a whole number, and else
    /// `Smooth`.
    pub fn filter(self, filter: Filter) -> Self {
        self.with(|options| options.read.filter = Some(filter))
    }

    /// Sets the pace of frames with no duration of their own: 1 to 1,000, and 10 by default.
    pub fn fps(self, fps: u32) -> Self {
        self.with(|options| options.read.fps = Some(fps))
    }

    /// Says whether numbered names, and the cells of a grid, make clips. They do by default.
    pub fn infer_clips(self, infer: bool) -> Self {
        self.with(|options| options.read.infer_clips = Some(infer))
    }

    /// Keeps the sprites whose names match a pattern. `*` is any text, and `?` any character.
    pub fn only(self, patterns: impl IntoIterator<Item = impl Into<String>>) -> Self {
        self.with(|options| {
            options.read.only.get_or_insert_default().extend(patterns.into_iter().map(Into::into))
        })
    }

    /// Names an Aseprite file's frames in a way that doesn't depend on how it was exported.
    pub fn names(self, names: Names) -> Self {
        self.with(|options| options.read.names = Some(names))
    }

    /// Draws only the layers of a native Aseprite file that match a pattern, hidden or not.
    ///
    /// A pattern is a name or a path such as `"Head/Hat"`. `*` is any text, and `?` any character.
    pub fn layers(self, patterns: impl IntoIterator<Item = impl Into<String>>) -> Self {
        self.with(|options| {
            options.read.layers.get_or_insert_default().extend(patterns.into_iter().map(Into::into))
        })
    }

    /// Makes one slice, with no group in its name, of those that have one name in several sources.
    pub fn shared_slices(self) -> Self {
        self.with(|options| options.read.shared_slices = true)
    }

    /// Says that the page's colours are multiplied by their alpha, whatever the atlas says.
    pub fn premultiplied(self) -> Self {
        self.with(|options| options.read.premultiplied = true)
    }

    /// Makes a colour transparent, such as `"#ff00ff"`.
    pub fn color_key(self, color: impl Into<String>) -> Self {
        self.with(|options| options.read.color_key = Some(color.into()))
    }
}
