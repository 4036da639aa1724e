//! The options that say how to colour and store the pixels.

use sheet_model::color::Dither;
use sheet_model::encoding::{Alpha, Encoding};
use sheet_model::pixel_format::PixelFormat;

use super::Builder;
use crate::colors::Colors;

impl Builder {
    /// Puts the pixels in a bundle, which the program reads from storage as it draws.
    ///
    /// [`generate`](Self::generate) writes it beside the module, as `NAME.bin`.
    pub fn external(self) -> Self {
        self.with(|options| options.store.external = true)
    }

    /// Sets about the most that is read from a bundle at once: a power of two from 64 to 4,096.
    pub fn band_bytes(self, bytes: u32) -> Self {
        self.with(|options| options.store.band_bytes = Some(bytes))
    }

    /// Adds `Live`, which follows the files while a program with `sheet-runtime`'s feature `live` runs.
    pub fn live(self) -> Self {
        self.with(|options| options.store.live = true)
    }

    /// Lays each sprite on a colour, such as `"#ffffff"`, so that it is opaque.
    pub fn background(self, color: impl Into<String>) -> Self {
        self.with(|options| options.color.background = Some(color.into()))
    }

    /// Makes red, green and blue 255 less themselves.
    pub fn invert(self) -> Self {
        self.with(|options| options.color.invert = true)
    }

    /// Keeps the sprites to a number of colours, or to a palette in which index `i` is entry `i`.
    ///
    /// ```
    /// # use sheet_build::{Builder, PixelFormat};
    /// # let builder = || Builder::new("assets/atlas.xml").pixels(PixelFormat::Indexed4);
    /// let chosen = builder().colors(16);
    /// let listed = builder().colors(["transparent", "#000000", "#ffffff"]);
    /// let from_a_file = builder().colors("assets/game.gpl");
    /// ```
    pub fn colors(self, colors: impl Into<Colors>) -> Self {
        self.with(|options| options.color.colors = Some(colors.into().0))
    }

    /// Mixes the shades that the palette lacks, or else those that the pixel format lacks.
    pub fn dither(self, dither: Dither) -> Self {
        self.with(|options| options.color.dither = Some(dither))
    }

    /// Embeds each page's file, byte for byte.
    pub fn embed(self) -> Self {
        self.with(|options| options.store.embed = true)
    }

    /// Stores each sprite's pixels in this format, for software drawing.
    pub fn pixels(self, format: PixelFormat) -> Self {
        self.with(|options| options.store.pixels = Some(format))
    }

    /// Chooses how the pixels are arranged.
    pub fn encoding(self, encoding: Encoding) -> Self {
        self.with(|options| options.store.encoding = Some(encoding))
    }

    /// Chooses what becomes of pixels that are partly transparent.
    pub fn alpha(self, alpha: Alpha) -> Self {
        self.with(|options| options.store.alpha = Some(alpha))
    }

    /// Sets the alpha from which a masked pixel is drawn: 1 to 255, and 128 by default.
    pub fn alpha_threshold(self, alpha: u8) -> Self {
        self.with(|options| options.store.alpha_threshold = Some(alpha))
    }

    /// Sets the colour type of an indexed format's palette. The default is `Rgba8888`.
    pub fn palette(self, color: PixelFormat) -> Self {
        self.with(|options| options.store.palette = Some(color))
    }

    /// Sets the luma from which a `Mono` pixel is lit. The default is 128.
    pub fn threshold(self, luma: u8) -> Self {
        self.with(|options| options.store.threshold = Some(luma))
    }

    /// Fails if the pixels and the embedded pages take more than this.
    pub fn max_bytes(self, bytes: u64) -> Self {
        self.with(|options| options.store.max_bytes = Some(bytes))
    }

    /// Links the pixels and their tables in sections whose names start with `name` and a dot.
    ///
    /// The generated module then needs `unsafe_code` allowed, as any `link_section` does.
    pub fn link_section(self, name: impl Into<String>) -> Self {
        self.with(|options| options.store.link_section = Some(name.into()))
    }
}
