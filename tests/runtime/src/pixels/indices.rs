//! `palette = indices`, with which a canvas holds the images' own indices.

use sheet_runtime::format::{Color, Indices2, Indices4};
use sheet_runtime::{Canvas, Image, include_sheet};

use crate::drawing::canvas::draw;
use crate::drawing::reference::check_converted;

/// The index at which a palette has a colour of the page. An invisible pixel may have none.
fn index_in(palette: &[u32], [red, green, blue, alpha]: [u8; 4]) -> (u8, u8) {
    let index = palette.iter().position(|entry| entry.to_ne_bytes() == [red, green, blue, 255]);
    assert!(index.is_some() || alpha < 128);
    (index.unwrap_or(0) as u8, alpha)
}

macro_rules! formats {
    ($($format:ident: $atlas:literal, $page:literal;)*) => {$(
        mod $format {
            use super::*;
            formats!(@one fastest, $format, $atlas, $page);
            formats!(@one smallest, $format, $atlas, $page);
            formats!(@one raw, $format, $atlas, $page);
        }
    )*};
    (@one $encoding:ident, $format:ident, $atlas:literal, $page:literal) => {
        #[test]
        fn $encoding() {
            include_sheet!(
                mod art, $atlas, pixels = $format, palette = indices, encoding = $encoding,
                allow(lost_sprite)
            );
            check_converted::<art::Color>(
                include_bytes!(concat!(env!("OUT_DIR"), "/", $page)),
                false,
                &|pixel| index_in(art::PALETTE, pixel),
                &|canvas, sprite, stroke| draw(art::Sprite::ALL[sprite], canvas, stroke),
            );
        }
    };
}

formats! {
    indexed1: "$OUT_DIR/one.xml", "one.rgba";
    indexed2: "$OUT_DIR/three.xml", "three.rgba";
    indexed4: "$OUT_DIR/fifteen.xml", "fifteen.rgba";
    indexed8: "$OUT_DIR/hundreds.xml", "hundreds.rgba";
}

#[test]
fn the_canvas_has_the_width_of_the_image_and_a_palette_swaps_indices() {
    include_sheet!(mod art, "$OUT_DIR/one.xml", pixels = indexed2, palette = indices, allow(lost_sprite));
    let dot = art::Sprite::S0.image();
    let mut buffer = [0];
    let mut canvas = Canvas::<Indices2>::new(&mut buffer, 4);
    canvas.draw(dot, 0, 0);
    canvas.draw(dot.with_palette(&[0, 3]), 2, 0);
    assert_eq!(buffer, [0b01_00_11_00]);
    assert_eq!(art::BACKGROUND_LEN, 300 / 4 * 3);
}

#[test]
fn indices_are_copied_from_ram_and_never_mixed() {
    let mut buffer = [0x11; 2];
    Canvas::new(&mut buffer, 4).draw(Image::<Indices4>::from_pixels(&[0x56], 2), 1, 0);
    assert_eq!(buffer, [0x15, 0x61]);
    assert_eq!([127, 128].map(|alpha| Indices4::over(2, 6, alpha)), [2, 6]);
}
