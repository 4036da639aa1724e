//! The bytes that each newer value of `pixels` and `palette` puts on a canvas.
//!
//! `inks.png` is black, red, blue and white. `fade.png` is white, with alphas of 0 to 255 in thirds.

use sheet_runtime::format::{
    Bgr565Be, Gray2, Gray8, Indices1, Indices2, Indices4, MonoPages, Rgb888, RgbBytes,
};
use sheet_runtime::{include_sheet, Canvas};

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
