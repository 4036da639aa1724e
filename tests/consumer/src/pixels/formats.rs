//! The formats, and the bytes that values of `pixels` and `palette` put on a canvas.
//!
//! `inks.png` is black, red, blue and white. `fade.png` is white, with alphas of 0 to 255 in thirds.

use embedded_graphics::pixelcolor::BinaryColor;
use embedded_graphics::primitives::Rectangle;
use sheet_runtime::encoding::{Alpha, Blended, Encoding, Fastest, Masked, Raw, Smallest};
use sheet_runtime::engines::embedded_graphics_0_8::GraphicsColor;
use sheet_runtime::format::{
    Alpha1, Alpha2, Alpha4, Alpha8, AlphaOnly, Bgr555, Bgr565, Bgr565Be, Color, Format, Gray2,
    Gray4, Gray8, Indexed, Indexed1, Indexed2, Indexed4, Indexed8, Indices1, Indices2, Indices4,
    Indices8, Mono, MonoPages, Pixel, Rgb565, Rgb565Be, Rgb888, RgbBytes, Rgba8888, Word, Xrgb8888,
};
use sheet_runtime::{include_sheet, Canvas, Image, Rect};

#[test]
fn formats_have_their_pixel_types() {
    fn color<C: Color<Pixel = P> + GraphicsColor, P: Word>(white: P) -> usize {
        assert_eq!((C::from_rgb(255, 255, 255), C::to_rgba(white)), (white, [255; 4]));
        assert_eq!(C::from_graphics(C::to_graphics(white)), white);
        C::BITS
    }
    fn indexed<F: Indexed + Format<DefaultAlpha = Masked>, E: Encoding, A: Alpha>(
        _: Pixel<F>,
    ) -> usize {
        let _: Option<Image<F, E, A>> = None;
        F::BITS
    }
    let bits = [
        color::<Rgba8888, u32>(Rgba8888::rgba(255, 255, 255, 255) & Rgba8888::rgb(255, 255, 255)),
        color::<Xrgb8888, u32>(Xrgb8888::rgb(255, 255, 255)),
        color::<Rgb565, u16>(Rgb565::rgb(255, 255, 255)),
        color::<Rgb565Be, u16>(Rgb565Be::rgb(255, 255, 255)),
        color::<Bgr565, u16>(Bgr565::rgb(255, 255, 255)),
        color::<Bgr555, u16>(Bgr555::rgb(255, 255, 255)),
        color::<Gray8, u8>(Gray8::rgb(255, 255, 255)),
        color::<Gray4, u8>(Gray4::rgb(255, 255, 255)),
        color::<Mono, u8>(Mono::rgb(255, 255, 255)),
        indexed::<Indexed1<Mono>, Fastest, Masked>(0u8),
        indexed::<Indexed2<Gray4>, Smallest, Blended>(0u8),
        indexed::<Indexed4<Rgb565>, Raw, Masked>(0u16),
        indexed::<Indexed8, Raw, Masked>(0u32),
    ];
    assert_eq!(bits, [32, 32, 16, 16, 16, 16, 8, 4, 1, 1, 2, 4, 8]);
    let rect = Rect::new(0, 0, 1, 1);
    assert_eq!((Mono::to_graphics(1), Rect::from(Rectangle::from(rect))), (BinaryColor::On, rect));
}

#[test]
fn each_format_keeps_its_layout() {
    const COLORS: (u8, u8, u16, RgbBytes) = (
        Gray2::rgb(255, 255, 255),
        MonoPages::rgb(255, 255, 255),
        Bgr565Be::rgb(255, 0, 0),
        Rgb888::rgb(1, 2, 3),
    );
    fn bits<F: AlphaOnly>() -> usize {
        F::BITS
    }
    assert_eq!(COLORS, (3, 1, 0x001F_u16.to_be(), RgbBytes([1, 2, 3])));
    assert_eq!(
        [bits::<Alpha1>(), bits::<Alpha2>(), bits::<Alpha4>(), bits::<Alpha8>()],
        [1, 2, 4, 8]
    );
    assert_eq!([Indices1::BITS, Indices2::BITS, Indices4::BITS, Indices8::BITS], [1, 2, 4, 8]);
}

/// Draws an image of 4 x 1 with these options, on a blank canvas of the type `$color`.
macro_rules! assert_draws {
    ($bytes:expr, $color:ty, $($arguments:tt)*) => {{
        include_sheet!(mod art, $($arguments)*);
        let mut buffer = [Default::default(); 4];
        let mut canvas = Canvas::<$color>::new(&mut buffer, 4);
        canvas.draw(art::Sprite::ALL[0], 0, 0);
        assert_eq!(canvas.as_bytes()[..$bytes.len()], $bytes);
    }};
}

#[test]
fn colours_are_stored_directly_or_in_a_palette() {
    const BGR: [u8; 8] = [0, 0, 0x00, 0x1F, 0xF8, 0x00, 0xFF, 0xFF];
    const RGB: [u8; 12] = [0, 0, 0, 255, 0, 0, 0, 0, 255, 255, 255, 255];
    const GRAY: [u8; 1] = [0b00_01_00_11];
    const PAGE: [u8; 4] = [0, 0, 0, 1];
    assert_draws!(BGR, Bgr565Be, "assets/tiny/inks.png", pixels = bgr565_be);
    assert_draws!(RGB, Rgb888, "assets/tiny/inks.png", pixels = rgb888);
    assert_draws!(GRAY, Gray2, "assets/tiny/inks.png", pixels = gray2);
    assert_draws!(PAGE, MonoPages, "assets/tiny/inks.png", pixels = mono_pages);
    assert_draws!(BGR, Bgr565Be, "assets/tiny/inks.png", pixels = indexed2, palette = bgr565_be);
    assert_draws!(RGB, Rgb888, "assets/tiny/inks.png", pixels = indexed2, palette = rgb888);
    assert_draws!(GRAY, Gray2, "assets/tiny/inks.png", pixels = indexed2, palette = gray2);
    assert_draws!(PAGE, MonoPages, "assets/tiny/inks.png", pixels = indexed2, palette = mono_pages);
}

#[test]
fn alphas_are_white_until_they_are_tinted() {
    assert_draws!([0, 0, 255, 255], Gray8, "assets/tiny/fade.png", pixels = alpha1);
    assert_draws!([0, 85, 170, 255], Gray8, "assets/tiny/fade.png", pixels = alpha2);
    assert_draws!([0, 85, 170, 255], Gray8, "assets/tiny/fade.png", pixels = alpha4);
    assert_draws!([0, 85, 170, 255], Gray8, "assets/tiny/fade.png", pixels = alpha8);
}

#[test]
fn a_canvas_of_indices_has_the_width_of_the_images() {
    assert_draws!(
        [0b1110_0000],
        Indices1,
        "assets/tiny/inks.png",
        pixels = indexed1,
        palette = indices,
        colors = ["#fff", "#000"]
    );
    assert_draws!(
        [0b00_01_10_11],
        Indices2,
        "assets/tiny/inks.png",
        pixels = indexed2,
        palette = indices,
        colors = "assets/tiny/inks.gpl"
    );
    assert_draws!(
        [0x01, 0x23],
        Indices4,
        "assets/tiny/inks.png",
        pixels = indexed4,
        palette = indices,
        colors = "assets/tiny/inks.gpl"
    );
}

#[test]
fn three_bytes_are_a_word() {
    assert_eq!((size_of::<RgbBytes>(), align_of::<RgbBytes>()), (3, 1));
    assert_eq!(u32::from(RgbBytes([1, 2, 3])), 0x0001_0203);
    assert_eq!(RgbBytes::default().0, [0u8; 3]);
}
