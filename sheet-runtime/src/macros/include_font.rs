//! The public face of the macro for fonts.

/// Reads a font while compiling, and makes a module of constants from it. Needs the feature `fonts`.
///
#[cfg_attr(feature = "fonts", doc = "```")]
#[cfg_attr(not(feature = "fonts"), doc = "```ignore")]
/// use sheet_runtime::{Canvas, format::Rgb565, include_font};
///
/// include_font!(mod small, "assets/small.fnt", pixels = alpha1, chars = "0123456789:°C ");
///
/// const _: () = assert!(small::FONT.covers("21°C"));
/// let (width, height) = small::FONT.measure("21°C");
/// assert_eq!((width, height), (20, 11));
///
/// let mut buffer = [0; 64 * 32];
/// let mut canvas = Canvas::<Rgb565>::new(&mut buffer, 64);
/// canvas.draw_text(&small::FONT, "21°C", 4, 20, Rgb565::rgb(255, 255, 255));
/// ```
///
/// The module's name, its visibility and the path are written as in
/// [`include_sheet!`](crate::include_sheet), and editing a file rebuilds the crate in the same way.
/// The runtime's `font` module lays text out and draws it.
///
/// # Sources
///
/// | File | Needs |
/// |---|---|
/// | a BMFont, as text, XML or binary | nothing more |
/// | a BDF font | nothing more |
/// | an image that is a grid of glyphs | `cell` and `chars` |
/// | a TrueType or OpenType font | `size`, and the feature `truetype` |
///
/// # Options
///
/// | Option | Meaning |
/// |---|---|
/// | `chars = "0123456789"` | keeps those characters, or names a grid's cells in order. One that the font lacks is an error |
/// | `ranges = ["a-z", "U+0400-U+04FF"]` | also keeps the characters that the font has in those ranges |
/// | `chars_from = ["text/de.ftl"]` | also keeps the characters of the texts in those files, which the font must have |
/// | `cell = (8, 10)`, `margin`, `spacing` | the grid of an image |
/// | `proportional` | each glyph of a grid is as wide as its pixels, and not as its cell |
/// | `size = 24` | the size of a TrueType or OpenType font, in pixels |
/// | `fallback = ["assets/kana.bdf"]` | fonts for the characters that the first lacks, on its baseline |
/// | `icons = ["wifi"]` | keeps glyphs by their names, each as a `&str` such as `ICON_WIFI` |
/// | `features = ["tnum"]` | OpenType features that swap one glyph for one |
/// | `axes = { wght = 600 }`, `face = 1` | an instance of a variable font; a font of a collection |
/// | `pixels = alpha4` | `alpha1`, `alpha2`, `alpha4` and `alpha8` draw in any colour, on any canvas. In any other [format](crate::format), the font keeps its own colours |
/// | `embed` | each page's file, for an engine |
/// | `live` | the font as it is saved, [in the running program](crate::live) |
///
/// A sheet's `image`, its options for colours and for pixels, `max_bytes`, `link_section`, `external` and the
/// levels of lints apply too.
///
/// # What is generated
///
/// | Item | Is |
/// |---|---|
/// | `FONT` | the font. With `pixels` it has each glyph's image, and without, its [`Frame`](crate::Frame) |
/// | `Font` | its type |
/// | `TEXTURE_FONT` | the font with each glyph's `Frame`, whether or not it has `pixels` |
/// | `PAGES` | each image's [`Page`](crate::Page) |
/// | with `pixels` | the aliases `Image` and `Color` |
/// | with `live` | the handle `Live`, and `LentFont`, the type of the font that it lends |
/// | with an indexed format | `PALETTE`, `TRANSPARENT_INDEX` and `HAS_TRANSPARENT_INDEX` |
#[macro_export]
macro_rules! include_font {
    ($($arguments:tt)*) => {
        $crate::__private::include_sheet! { font $crate; $($arguments)* }
    };
}
