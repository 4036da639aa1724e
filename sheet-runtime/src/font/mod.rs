//! Text, in the fonts that [`include_font!`](crate::include_font) makes.
//!
//! | To | See |
//! |---|---|
//! | draw a string | [`Canvas::draw_text`](crate::Canvas::draw_text) |
//! | align, wrap, cut or scale it | [`TextOptions`] |
//! | draw numbers with no buffer | [`TextWriter`], [`Canvas::draw_fmt`](crate::Canvas::draw_fmt) |
//! | check or measure it, also in a constant | [`Font`] |
//! | draw it with an engine, or a glyph at a time | [`Font::glyphs`] |
//!
//! For each character the pen moves by the pair's kerning, the glyph is drawn at its offset from
//! the pen, and the pen moves by the glyph's advance. A `\n` starts a line. A `\r`, a soft hyphen, a
//! zero-width space, a joiner, a mark of direction and a variation selector are invisible. Any other
//! character that the font lacks is drawn as its fallback, which has no kerning.

mod breaks;
pub(crate) mod bundled;
mod draw;
pub(crate) mod face;
mod formatted;
mod glyphs;
mod lines;
mod marks;
pub(crate) mod numbers;
mod options;
pub(crate) mod pictures;
mod setting;
pub(crate) mod stored;
pub(crate) mod typeface;
mod writer;

pub use self::bundled::BundledGlyphs;
pub use self::draw::DrawsOn;
pub use self::glyphs::{Glyph, Glyphs};
pub use self::options::{Align, TextOptions};
pub use self::pictures::{GlyphFrames, GlyphImages, Pictures};
pub use self::typeface::{Font, Lent, LentFont};
pub use self::writer::TextWriter;
