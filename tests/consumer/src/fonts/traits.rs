//! The traits and the defaults of fonts and text.

use core::fmt::{Debug, Write};
use core::hash::Hash;
use core::iter::FusedIterator;

use embedded_graphics::pixelcolor;
use sheet_runtime::engines::embedded_graphics_0_8::{DrawsIn, FontStyle};
use sheet_runtime::font::{
    Align, DrawsOn, Font, Glyph, GlyphFrames, GlyphImages, Glyphs, Pictures, TextOptions,
    TextWriter,
};
use sheet_runtime::format::{
    Alpha1, Alpha2, Alpha4, Alpha8, Indexed1, Indexed2, Indexed4, Indexed8, Rgb565,
};

use crate::checks::Auto;

assert_traits!([Auto + Pictures] GlyphFrames, GlyphImages<Alpha4>);
assert_traits!([Auto + Copy + Debug] Font, Glyph<'static>);
assert_traits!([Auto + Clone + Debug + FusedIterator<Item = Glyph<'static>>] Glyphs<'static>);
assert_traits!([Clone + Debug + Send + Sync + FusedIterator] Glyphs<'static, GlyphImages<Alpha4>>);
assert_traits!([Copy + Debug + Send + Sync + Unpin]
    Font<GlyphImages<Alpha4>>,
    Glyph<'static, GlyphImages<Alpha4>>,
    FontStyle<'static, pixelcolor::Gray8, GlyphImages<Alpha4>>,
);
assert_traits!([Auto + Copy + Debug + Default + Eq + Hash] TextOptions, Align);
assert_traits!([Debug + Write] TextWriter<'static, 'static, Rgb565, GlyphImages<Alpha4>>);
assert_traits!([DrawsOn<Rgb565> + DrawsIn<pixelcolor::Rgb565>]
    Alpha1, Alpha2, Alpha4, Alpha8, Rgb565,
    Indexed1<Rgb565>, Indexed2<Rgb565>, Indexed4<Rgb565>, Indexed8<Rgb565>,
);

#[test]
fn the_defaults_stay_the_same() {
    assert_eq!(Align::default(), Align::Left);
    assert_eq!(TextOptions::default(), TextOptions::new());
}
