//! The formats and encodings of panels and consoles.

use sheet_runtime::format::{Gray2, Rgb565};
use sheet_runtime::{encoding, include_sheet, Canvas, Image};

include_sheet!(mod pages, "assets/atlas.xml", pixels = mono_pages, threshold = 1);
include_sheet!(mod inks, "assets/atlas.xml", pixels = indexed8, palette = indices);
include_sheet!(mod far, "assets/atlas.xml", pixels = alpha4, link_section = ".rodata.far");
include_sheet!(mod icons, "assets/atlas.xml", pixels = alpha4);
include_sheet!(mod packed, "assets/atlas.xml", pixels = gray2, encoding = packed);
include_sheet!(mod tiles, "assets/atlas.xml", pixels = indexed8, palette = bgr555, encoding = tiles);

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

#[test]
fn four_greys_are_two_planes() {
    let mut black_to_white = [0b00_01_10_11];
    let canvas = Canvas::<Gray2>::new(&mut black_to_white, 4);
    assert!(canvas.high_plane().eq([0b0011_0000]));
    assert!(canvas.low_plane().eq([0b0101_0000]));
}
