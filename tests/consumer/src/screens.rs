//! The formats and encodings of panels and consoles.

use std::string::ToString;

use sheet_build::{Encoding, PixelFormat};
use sheet_runtime::format::{
    Alpha1, Alpha2, Alpha4, Alpha8, AlphaOnly, Bgr565Be, Format, Gray2, Indices1, Indices2,
    Indices4, Indices8, MonoPages, Rgb565, Rgb888, RgbBytes,
};
use sheet_runtime::{encoding, include_sheet, Canvas, Image};

include_sheet!(mod pages, "assets/atlas.xml", pixels = mono_pages, threshold = 1);
include_sheet!(mod inks, "assets/atlas.xml", pixels = indexed8, palette = indices);
include_sheet!(mod far, "assets/atlas.xml", pixels = alpha4, link_section = ".rodata.far");
include_sheet!(mod icons, "assets/atlas.xml", pixels = alpha4);
include_sheet!(mod packed, "assets/atlas.xml", pixels = gray2, encoding = packed);
include_sheet!(mod tiles, "assets/atlas.xml", pixels = indexed8, palette = bgr555, encoding = tiles);

#[test]
fn each_value_keeps_its_word() {
    use PixelFormat as F;
    let formats = [F::Gray2, F::Bgr565Be, F::Rgb888, F::MonoPages, F::Indices];
    assert_eq!(
        formats.map(|format| format.to_string()),
        ["gray2", "bgr565_be", "rgb888", "mono_pages", "indices"]
    );
    let alphas = [F::Alpha1, F::Alpha2, F::Alpha4, F::Alpha8];
    assert_eq!(alphas.map(|format| format.to_string()), ["alpha1", "alpha2", "alpha4", "alpha8"]);
    assert_eq!(
        [Encoding::Packed, Encoding::Tiles].map(|encoding| encoding.to_string()),
        ["packed", "tiles"]
    );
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

#[test]
fn each_draws_on_its_canvas() {
    let mut lit = [0; 16 * 2];
    let mut canvas = Canvas::new(&mut lit, 16);
    canvas.draw(pages::Sprite::Ship, 0, 0);
    let count: u32 = canvas.as_bytes().iter().map(|byte| byte.count_ones()).sum();

    let mut indices = [inks::TRANSPARENT_INDEX; 16 * 16];
    Canvas::new(&mut indices, 16).draw(inks::Sprite::Ship, 0, 0);
    let mut tinted = [0; 16 * 16];
    Canvas::new(&mut tinted, 16).draw(icons::Sprite::Ship.image().tinted::<Rgb565>(7), 0, 0);
    assert_eq!(
        indices.map(|index| index != inks::TRANSPARENT_INDEX),
        tinted.map(|pixel| pixel == 7)
    );
    assert_eq!(tinted.iter().filter(|pixel| **pixel == 7).count(), count as usize);
}

#[test]
fn a_section_changes_no_pixel() {
    let [near, far] = [icons::Sprite::Ship.image(), far::Sprite::Ship.image()].map(|image| {
        let mut buffer = [0; 16 * 16];
        Canvas::new(&mut buffer, 16).draw(image, 0, 0);
        buffer
    });
    assert_eq!(near, far);
}

#[test]
fn consoles_take_bytes() {
    const PACKED: Image<'static, Gray2, encoding::Packed> = packed::Sprite::Ship.image();
    const PLANES: (&[u8], Option<&[u8]>, Option<&[u8]>) =
        (PACKED.bytes(), PACKED.mask(), PACKED.alpha());
    const TILES: Image<'static, sheet_runtime::format::Indexed8<tiles::Color>, encoding::Tiles> =
        tiles::Sprite::Ship.image();
    const BANKS: (u8, u8) = (TILES.bank(), tiles::Sprite::Ship.bank());
    assert_eq!((PLANES.0.len(), PLANES.1.map(<[u8]>::len), PLANES.2), (64, Some(32), None));
    assert_eq!((TILES.bytes().len(), BANKS), (256, (0, 0)));
}
