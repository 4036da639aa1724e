//! Every format, encoding and option draws what the reference does.

use sheet_runtime::format::{
    Color, Format, Gray2, Gray4, Mono, Rgb565, Rgb565Be, Rgb888, RgbBytes, Rgba8888,
};
use sheet_runtime::{Canvas, Image, Rect, ToImage, include_sheet};

use super::reference::{Stroke, check};

pub fn draw<S: ToImage>(
    sprite: S,
    canvas: &mut Canvas<<S::Format as Format>::Color>,
    stroke: Stroke,
) {
    let image = sprite.to_image();
    match stroke {
        Stroke::Plain(x, y) => canvas.draw(image, x, y),
        Stroke::With(x, y, options) => canvas.draw_with(image, x, y, options),
        Stroke::NineSlice(insets, dest) => {
            canvas.draw_nine_slice(image.with_nine_slice(insets), dest)
        }
    }
}

macro_rules! formats {
    ($($name:ident: $atlas:literal, $page:literal, $options:tt;)*) => {$(
        mod $name {
            use super::*;
            formats!(@one fastest_mask, fastest, mask, $atlas, $page, $options);
            formats!(@one fastest_blend, fastest, blend, $atlas, $page, $options);
            formats!(@one smallest_mask, smallest, mask, $atlas, $page, $options);
            formats!(@one smallest_blend, smallest, blend, $atlas, $page, $options);
            formats!(@one raw_mask, raw, mask, $atlas, $page, $options);
            formats!(@one raw_blend, raw, blend, $atlas, $page, $options);
        }
    )*};
    (@one $test:ident, $encoding:ident, $alpha:ident, $atlas:literal, $page:literal, ($($options:tt)*)) => {
        #[test]
        fn $test() {
            include_sheet!(mod art, $atlas, encoding = $encoding, alpha = $alpha, allow(lost_sprite), $($options)*);
            let page = include_bytes!(concat!(env!("OUT_DIR"), "/", $page));
            check(page, stringify!($alpha) == "blend", &|canvas, sprite, stroke| draw(art::Sprite::ALL[sprite], canvas, stroke));
        }
    };
}

formats! {
    rgba8888: "$OUT_DIR/any.xml", "any.rgba", (pixels = rgba8888);
    xrgb8888: "$OUT_DIR/any.xml", "any.rgba", (pixels = xrgb8888);
    rgb565: "$OUT_DIR/any.xml", "any.rgba", (pixels = rgb565);
    rgb565_be: "$OUT_DIR/any.xml", "any.rgba", (pixels = rgb565_be);
    bgr565: "$OUT_DIR/any.xml", "any.rgba", (pixels = bgr565);
    bgr555: "$OUT_DIR/any.xml", "any.rgba", (pixels = bgr555);
    gray8: "$OUT_DIR/any.xml", "any.rgba", (pixels = gray8);
    gray4: "$OUT_DIR/any.xml", "any.rgba", (pixels = gray4);
    mono: "$OUT_DIR/any.xml", "any.rgba", (pixels = mono);
    gray2: "$OUT_DIR/any.xml", "any.rgba", (pixels = gray2);
    bgr565_be: "$OUT_DIR/any.xml", "any.rgba", (pixels = bgr565_be);
    rgb888: "$OUT_DIR/any.xml", "any.rgba", (pixels = rgb888);
    mono_pages: "$OUT_DIR/any.xml", "any.rgba", (pixels = mono_pages);
    indexed2_on_pages: "$OUT_DIR/three.xml", "three.rgba", (pixels = indexed2, palette = mono_pages);
    indexed2_on_bytes: "$OUT_DIR/three.xml", "three.rgba", (pixels = indexed2, palette = rgb888);
    indexed1: "$OUT_DIR/one.xml", "one.rgba", (pixels = indexed1, palette = mono);
    indexed2: "$OUT_DIR/three.xml", "three.rgba", (pixels = indexed2, palette = gray4);
    indexed1_on_words: "$OUT_DIR/one.xml", "one.rgba", (pixels = indexed1, palette = rgb565);
    indexed4: "$OUT_DIR/fifteen.xml", "fifteen.rgba", (pixels = indexed4, palette = rgb565);
    indexed8: "$OUT_DIR/hundreds.xml", "hundreds.rgba", (pixels = indexed8);
}

#[test]
fn an_image_over_ram_is_opaque_or_keyed_or_has_its_own_alpha() {
    let mut buffer = [9u16; 6];
    let mut canvas = Canvas::new(&mut buffer, 3);
    let image = Image::<Rgb565>::from_pixels(&[1, 2, 3, 4, 5], 2);
    canvas.draw(image, -1, 0);
    canvas.draw(image.with_color_key(3), 1, 0);
    assert_eq!(buffer, [2, 1, 2, 4, 9, 4]);

    let mut buffer = [Rgba8888::rgb(0, 0, 200); 2];
    let pixels = [Rgba8888::rgba(9, 9, 9, 0), Rgba8888::rgba(255, 0, 0, 51)];
    Canvas::new(&mut buffer, 2).draw(Image::<Rgba8888>::from_pixels(&pixels, 2), 0, 0);
    assert_eq!(buffer.map(Rgba8888::to_rgba), [[0, 0, 200, 255], [51, 0, 160, 255]]);
}

#[test]
fn fills_and_rows_follow_the_packing_of_the_format() {
    let mut bits = [0; 6];
    let mut canvas = Canvas::<Mono>::new(&mut bits, 20);
    canvas.fill_rect(Rect::new(3, 1, 99, 99), 1);
    assert!(canvas.rows(Rect::new(7, 0, 2, 9)).eq([[0, 0], [0x1F, 0xFF]]));
    assert_eq!(bits, [0, 0, 0, 0x1F, 0xFF, 0xF0]);

    let mut nibbles = [0; 2];
    Canvas::<Gray4>::new(&mut nibbles, 3).fill(7);
    assert_eq!(nibbles, [0x77, 0x70]);

    let mut words = [0; 4];
    let mut canvas = Canvas::<Rgb565Be>::new(&mut words, 2);
    canvas.set_pixel(1, 1, Rgb565Be::rgb(255, 0, 8));
    assert!(canvas.rows(Rect::new(1, 1, 1, 1)).eq([[0xF8, 0x01]]));
}

#[test]
fn the_bytes_of_a_canvas_are_its_rows_and_their_padding() {
    let mut buffer = [RgbBytes::default(); 5];
    let mut canvas = Canvas::<Rgb888>::new(&mut buffer, 2);
    let pixels = [Rgb888::rgb(1, 2, 3), Rgb888::rgb(4, 5, 6)];
    canvas.draw(Image::<Rgb888>::from_pixels(&pixels, 1).with_color_key(pixels[0]), 1, 0);
    assert_eq!(canvas.as_bytes(), [0, 0, 0, 0, 0, 0, 0, 0, 0, 4, 5, 6]);

    for (len, expected) in [(3, &[0xA8, 0, 0xA8][..]), (4, &[0xA8, 0, 0xA8, 0])] {
        let mut buffer = vec![0; len];
        let mut canvas = Canvas::<Gray2>::with_stride(&mut buffer, 3, 2);
        canvas.fill(2);
        assert_eq!(canvas.as_bytes(), expected);
    }
}

#[test]
fn a_canvas_with_no_room_draws_nothing() {
    for (width, stride) in [(0, 0), (4, 0), (9, 9), (u32::MAX, usize::MAX)] {
        let mut buffer = [0u16; 8];
        let mut canvas = Canvas::with_stride(&mut buffer, width, stride);
        canvas.draw(crate::art::Sprite::S2, 0, 0);
        canvas.fill(1);
        assert_eq!((canvas.pixel(0, 0), canvas.rows(canvas.bounds()).len()), (None, 0));
        assert!(canvas.as_bytes().is_empty());
        assert_eq!(buffer, [0; 8]);
    }
}
