//! The formats whose pixels are only an alpha, and their tints.

use embedded_graphics::prelude::*;
use sheet_runtime::format::{Color, Gray4, Gray8, MonoPages, Rgb565, Rgb888, Rgba8888};
use sheet_runtime::{Canvas, include_sheet};

use crate::drawing::canvas::draw;
use crate::drawing::reference::{check_converted, source};

const PAGE: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/any.rgba"));

/// An alpha's high bits, stretched back over 0 to 255.
fn coarsened(alpha: u8, bits: u32) -> u8 {
    let levels = 1 << bits;
    (u32::from(alpha) * levels / 256 * 255 / (levels - 1)) as u8
}

macro_rules! formats {
    ($($name:ident: $format:ident, $bits:literal bits, $alpha:ident, on $color:ident;)*) => {$(
        mod $name {
            use super::*;
            formats!(@one fastest, $format, $bits, $alpha, $color);
            formats!(@one smallest, $format, $bits, $alpha, $color);
            formats!(@one raw, $format, $bits, $alpha, $color);
        }
    )*};
    (@one $encoding:ident, $format:ident, $bits:literal, $alpha:ident, $color:ident) => {
        #[test]
        fn $encoding() {
            include_sheet!(
                mod art, "$OUT_DIR/any.xml", pixels = $format, encoding = $encoding, alpha = $alpha,
                allow(lost_sprite)
            );
            let tint = $color::from_rgb(250, 160, 30);
            check_converted::<$color>(
                PAGE,
                stringify!($alpha) == "blend",
                &|[.., alpha]| (tint, coarsened(alpha, $bits)),
                &|canvas, sprite, stroke| {
                    draw(art::Sprite::ALL[sprite].image().tinted::<$color>(tint), canvas, stroke)
                },
            );
        }
    };
}

formats! {
    alpha1: alpha1, 1 bits, mask, on MonoPages;
    alpha1_blended: alpha1, 1 bits, blend, on Rgb565;
    alpha2: alpha2, 2 bits, blend, on Gray4;
    alpha4: alpha4, 4 bits, blend, on Rgb565;
    alpha4_masked: alpha4, 4 bits, mask, on Rgb888;
    alpha8: alpha8, 8 bits, blend, on Rgba8888;
}

include_sheet!(mod icons, "$OUT_DIR/any.xml", pixels = alpha4, encoding = raw, allow(lost_sprite));

#[test]
fn raw_bytes_are_the_levels_and_nothing_else() {
    for sprite in icons::Sprite::ALL {
        let image = sprite.image();
        let (width, height) = (image.size().0 as usize, image.size().1 as usize);
        assert_eq!((image.stride(), image.mask(), image.alpha()), (width.div_ceil(2), None, None));
        for y in 0..height {
            for x in 0..width {
                let [.., alpha] = source(PAGE, sprite.frame(), (x as i64, y as i64));
                let byte = image.bytes()[y * image.stride() + x / 2];
                assert_eq!(if x % 2 == 0 { byte >> 4 } else { byte & 0xF }, alpha >> 4);
            }
        }
    }
}

#[test]
fn an_image_is_white_until_it_is_tinted_and_a_tint_is_opaque() {
    let dot = icons::Sprite::S0.image();
    let mut gray = [0];
    Canvas::<Gray8>::new(&mut gray, 1).draw(dot, 0, 0);
    assert_eq!(gray, [255]);

    let mut color = [0];
    let twice = dot.tinted::<Rgb565>(9).tinted(Rgba8888::rgba(1, 2, 3, 4));
    Canvas::<Rgba8888>::new(&mut color, 1).draw(twice, 0, 0);
    assert_eq!(color, [Rgba8888::rgb(1, 2, 3)]);
}

#[test]
fn embedded_graphics_gets_the_tint_where_the_alpha_is_half_or_more() {
    for sprite in icons::Sprite::ALL {
        let mut buffer = [7; 40 * 20];
        let image = sprite.image().tinted::<Rgb565>(0xF800);
        let placed = embedded_graphics::image::Image::new(&image, Point::zero());
        placed.draw(&mut Canvas::<Rgb565>::new(&mut buffer, 40)).unwrap();
        for (index, pixel) in (0..).zip(buffer) {
            let [.., alpha] = source(PAGE, sprite.frame(), (index % 40, index / 40));
            assert_eq!(pixel, if alpha >= 128 { 0xF800 } else { 7 }, "{sprite}");
        }
    }
}
