//! The types and the `const`-ness of the functions of formats and encodings.

#![allow(dead_code, reason = "these only have to compile")]
#![allow(clippy::pedantic, reason = "the signatures are not this crate's to choose")]

use sheet_runtime::encoding::{Packed, Tiles};
use sheet_runtime::format::{
    Alpha4, Bgr555, Bgr565, Bgr565Be, Gray2, Gray4, Gray8, Indexed4, Mono, MonoPages, Rgb565,
    Rgb565Be, Rgb888, RgbBytes, Rgba8888, Xrgb8888,
};
use sheet_runtime::{Canvas, Image};

const fn colors() {
    let _ = Rgba8888::rgba(0, 0, 0, 0);
    let _ = Rgba8888::rgb(0, 0, 0);
    let _ = Xrgb8888::rgb(0, 0, 0);
    let _ = Rgb565::rgb(0, 0, 0);
    let _ = Rgb565Be::rgb(0, 0, 0);
    let _ = Bgr565::rgb(0, 0, 0);
    let _ = Bgr555::rgb(0, 0, 0);
    let _ = Gray8::rgb(0, 0, 0);
    let _ = Gray4::rgb(0, 0, 0);
    let _ = Mono::rgb(0, 0, 0);
}

signatures! {
    impl Bgr565Be;
    const fn rgb(red: u8, green: u8, blue: u8) -> u16;
}

signatures! {
    impl Gray2;
    const fn rgb(red: u8, green: u8, blue: u8) -> u8;
}

signatures! {
    impl MonoPages;
    const fn rgb(red: u8, green: u8, blue: u8) -> u8;
}

signatures! {
    impl Rgb888;
    const fn rgb(red: u8, green: u8, blue: u8) -> RgbBytes;
}

signatures! {
    impl Image<'static, Gray2, Packed>;
    const fn bytes(this: &This) -> &'static [u8];
    const fn mask(this: &This) -> Option<&'static [u8]>;
    const fn alpha(this: &This) -> Option<&'static [u8]>;
}

signatures! {
    impl Image<'static, Indexed4, Tiles>;
    const fn bytes(this: &This) -> &'static [u8];
    const fn bank(this: &This) -> u8;
}

signatures! {
    impl Image<'static, Alpha4>;
    fn tinted(this: This, color: u16) -> Image<'static, Alpha4<Rgb565>>;
}

fn planes(canvas: &Canvas<'_, Gray2>) -> (u8, u8) {
    (canvas.high_plane().sum(), canvas.low_plane().sum())
}
