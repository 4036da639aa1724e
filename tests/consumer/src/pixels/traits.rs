//! The traits of formats and encodings.

use core::fmt::Debug;
use core::hash::Hash;

use embedded_graphics::pixelcolor;
use embedded_graphics::pixelcolor::BinaryColor;
use sheet_runtime::encoding;
use sheet_runtime::encoding::{Blended, Encoding, Fastest, Masked, Packed, Raw, Smallest};
use sheet_runtime::engines::embedded_graphics_0_8::GraphicsColor;
use sheet_runtime::format::{
    Alpha1, Alpha2, Alpha4, Alpha8, AlphaOnly, Bgr555, Bgr565, Bgr565Be, Color, Format, Gray2,
    Gray4, Gray8, Indexed1, Indexed2, Indexed4, Indexed8, Indices1, Indices2, Indices4, Indices8,
    Mono, MonoPages, Rgb565, Rgb565Be, Rgb888, RgbBytes, Rgba8888, Word, Xrgb8888,
};

use crate::checks::Auto;

assert_traits!([Auto + Copy + Debug + Eq]
    Rgba8888, Xrgb8888, Rgb565, Rgb565Be, Bgr565, Bgr555, Gray8, Gray4, Mono,
    Indexed1, Indexed2, Indexed4, Indexed8, Indexed8<Rgb565>,
    Fastest, Smallest, Raw, Masked, Blended,
);

assert_traits!([Auto + Copy + Debug + Eq + Encoding] Packed, encoding::Tiles);
assert_traits!([Auto + Copy + Debug + Eq + Format<DefaultAlpha = Masked>]
    Gray2, Bgr565Be, Rgb888, MonoPages, Indices1, Indices2, Indices4, Indices8, Alpha1,
);
assert_traits!([Auto + Copy + Debug + Eq + Format<DefaultAlpha = Blended>] Alpha2, Alpha4, Alpha8);
assert_traits!([AlphaOnly<Color = Gray8>] Alpha1, Alpha2, Alpha4, Alpha8);
assert_traits!([AlphaOnly<Tinted<Rgb565> = Alpha2<Rgb565>>] Alpha2);
assert_traits!([Color<Pixel = u8>] Gray2, MonoPages, Indices1, Indices2, Indices4, Indices8);
assert_traits!([Color<Pixel = u16> + GraphicsColor<Graphics = pixelcolor::Bgr565>] Bgr565Be);
assert_traits!([Color<Pixel = RgbBytes> + GraphicsColor<Graphics = pixelcolor::Rgb888>] Rgb888);
assert_traits!([GraphicsColor<Graphics = BinaryColor>] MonoPages, Indices1);
assert_traits!([GraphicsColor<Graphics = pixelcolor::Gray2>] Gray2, Indices2);
assert_traits!([GraphicsColor<Graphics = pixelcolor::Gray4>] Indices4);
assert_traits!([GraphicsColor<Graphics = pixelcolor::Gray8>] Indices8);
assert_traits!([Auto + Word + Hash] RgbBytes);
