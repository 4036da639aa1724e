//! Each format's colour in embedded-graphics.

use std::fmt::Debug;

use embedded_graphics::pixelcolor::{Bgr565, BinaryColor, Gray2, Gray4, Gray8, Rgb888};
use sheet_runtime::engines::embedded_graphics_0_8::GraphicsColor;
use sheet_runtime::format;

fn assert_same<C: GraphicsColor<Graphics: Debug>>(ours: C::Pixel, theirs: C::Graphics) {
    assert_eq!(C::to_graphics(ours), theirs);
    assert_eq!(C::from_graphics(theirs), ours);
}

#[test]
fn colors_convert_both_ways() {
    assert_same::<format::Rgb888>(format::RgbBytes([1, 2, 3]), Rgb888::new(1, 2, 3));
    assert_same::<format::Bgr565Be>(format::Bgr565Be::rgb(8, 8, 24), Bgr565::new(1, 2, 3));
    assert_same::<format::Gray2>(2, Gray2::new(2));
    assert_same::<format::MonoPages>(1, BinaryColor::On);
    assert_same::<format::MonoPages>(0, BinaryColor::Off);
}

#[test]
fn an_index_is_the_luma_of_a_grey() {
    assert_same::<format::Indices1>(1, BinaryColor::On);
    assert_same::<format::Indices2>(2, Gray2::new(2));
    assert_same::<format::Indices4>(6, Gray4::new(6));
    assert_same::<format::Indices8>(200, Gray8::new(200));
}
