//! The bytes of `encoding = packed` and `encoding = tiles`, and what a canvas draws from them.

use sheet_runtime::format::{Bgr555, Format, Gray4, Mono};
use sheet_runtime::{Canvas, Frame, ToImage, include_sheet};

use crate::drawing::reference::{Stroke, check, source};

macro_rules! page {
    ($name:literal) => {
        include_bytes!(concat!(env!("OUT_DIR"), "/", $name, ".rgba"))
    };
}

fn draw<S: ToImage>(sprite: S, canvas: &mut Canvas<<S::Format as Format>::Color>, stroke: Stroke) {
    let image = sprite.to_image();
    match stroke {
        Stroke::Plain(x, y) => canvas.draw(image, x, y),
        Stroke::With(x, y, options) => canvas.draw_with(image, x, y, options),
        Stroke::NineSlice(insets, dest) => {
            canvas.draw_nine_slice(image.with_nine_slice(insets), dest)
        }
    }
}

macro_rules! drawn_as_the_reference {
    ($($name:ident: $atlas:literal, $page:literal, $alpha:ident, ($($options:tt)*);)*) => {$(
        include_sheet!(mod $name, $atlas, alpha = $alpha, allow(lost_sprite), $($options)*);

        #[test]
        fn $name() {
            check(page!($page), stringify!($alpha) == "blend", &|canvas, sprite, stroke| {
                draw($name::Sprite::ALL[sprite], canvas, stroke)
            });
        }
    )*};
}

drawn_as_the_reference! {
    packed_mono: "$OUT_DIR/any.xml", "any", mask, (pixels = mono, encoding = packed);
    packed_gray4: "$OUT_DIR/any.xml", "any", blend, (pixels = gray4, encoding = packed);
    packed_rgb565: "$OUT_DIR/any.xml", "any", mask, (pixels = rgb565, encoding = packed);
    packed_rgba: "$OUT_DIR/any.xml", "any", blend, (pixels = rgba8888, encoding = packed);
    packed_indexed2: "$OUT_DIR/three.xml", "three", mask, (pixels = indexed2, encoding = packed);
    tiles4: "$OUT_DIR/banks.xml", "banks", mask, (pixels = indexed4, palette = bgr555, encoding = tiles);
    tiles8: "$OUT_DIR/hundreds.xml", "hundreds", mask, (pixels = indexed8, palette = bgr555, encoding = tiles);
}

/// The pixels of a sprite's untrimmed box, row by row.
fn pixels(page: &[u8], frame: Frame) -> Vec<[u8; 4]> {
    let (width, height) = frame.size();
    let mut pixels = Vec::new();
    for y in 0..height {
        for x in 0..width {
            pixels.push(source(page, frame, (x.into(), y.into())));
        }
    }
    pixels
}

/// One stream of bits, high ones first.
fn stream(values: impl Iterator<Item = u8>, bits: usize) -> Vec<u8> {
    let mut bytes = Vec::new();
    for (place, value) in values.enumerate() {
        let used = place * bits % 8;
        if used == 0 {
            bytes.push(0);
        }
        *bytes.last_mut().unwrap() |= value << (8 - bits - used);
    }
    bytes
}

#[test]
fn packed_rows_and_their_masks_have_no_padding() {
    for sprite in packed_mono::Sprite::ALL {
        let pixels = pixels(page!("any"), sprite.frame());
        let lit = pixels.iter().map(|&[r, g, b, a]| if a >= 128 { Mono::rgb(r, g, b) } else { 0 });
        assert_eq!(sprite.image().bytes(), stream(lit, 1));

        let is_opaque = pixels.iter().all(|pixel| pixel[3] >= 128);
        let mask = stream(pixels.iter().map(|pixel| u8::from(pixel[3] >= 128)), 1);
        assert_eq!(sprite.image().mask(), (!is_opaque).then_some(&mask[..]));
        assert_eq!(sprite.image().alpha(), None);
    }
}

#[test]
fn packed_rows_that_blend_have_a_byte_of_alpha_for_each_pixel() {
    for sprite in packed_gray4::Sprite::ALL {
        let pixels = pixels(page!("any"), sprite.frame());
        let grays = pixels.iter().map(|&[r, g, b, a]| if a > 0 { Gray4::rgb(r, g, b) } else { 0 });
        assert_eq!(sprite.image().bytes(), stream(grays, 4));

        let alphas: Vec<u8> = pixels.iter().map(|pixel| pixel[3]).collect();
        let is_opaque = alphas.iter().all(|alpha| *alpha == 255);
        assert_eq!(sprite.image().alpha(), (!is_opaque).then_some(&alphas[..]));
        assert_eq!(sprite.image().mask(), None);
    }
}

#[test]
fn packed_alphas_draw_as_raw_ones_do() {
    include_sheet!(mod packed, "$OUT_DIR/any.xml", pixels = alpha2, encoding = packed, allow(lost_sprite));
    include_sheet!(mod raw, "$OUT_DIR/any.xml", pixels = alpha2, encoding = raw, allow(lost_sprite));
    for (packed, raw) in packed::Sprite::ALL.iter().zip(raw::Sprite::ALL) {
        let pixels = pixels(page!("any"), packed.frame());
        assert_eq!(packed.image().bytes(), stream(pixels.iter().map(|pixel| pixel[3] >> 6), 2));

        let mut drawn = [9; 64 * 32];
        let mut expected = drawn;
        Canvas::new(&mut drawn, 64).draw(packed, -1, 1);
        Canvas::new(&mut expected, 64).draw(raw, -1, 1);
        assert_eq!(drawn, expected);
    }
}

/// Reads tiles as the console does, and holds them to the page. `bank` starts at index 0's entry.
fn check_tiles(bytes: &[u8], bits: usize, bank: &[u16], page: &[u8], frame: Frame) {
    assert_eq!(bytes.as_ptr().addr() % 4, 0);
    let mut indices = Vec::new();
    for &byte in bytes {
        if bits == 4 {
            indices.extend([byte & 15, byte >> 4]);
        } else {
            indices.push(byte);
        }
    }
    let (width, height) = frame.size();
    let across = width.div_ceil(8) as usize;
    assert_eq!(indices.len(), across * height.div_ceil(8) as usize * 64);
    for (number, tile) in indices.chunks(64).enumerate() {
        for (place, &index) in tile.iter().enumerate() {
            let x = number % across * 8 + place % 8;
            let y = number / across * 8 + place / 8;
            let [red, green, blue, alpha] = source(page, frame, (x as i64, y as i64));
            let shown = (index != 0).then(|| bank[usize::from(index)]);
            assert_eq!(shown, (alpha >= 128).then(|| Bgr555::rgb(red, green, blue)));
        }
    }
}

#[test]
fn tiles_of_four_bits_index_their_sprites_bank() {
    // The sheet has nine families of 15 colours, of which one is never visible.
    assert!((2..=8).contains(&(tiles4::PALETTE.len() / 16)));
    assert_eq!(tiles4::PALETTE.len() % 16, 0);
    for sprite in tiles4::Sprite::ALL {
        let bank = &tiles4::PALETTE[16 * usize::from(sprite.bank())..][..16];
        check_tiles(sprite.image().bytes(), 4, bank, page!("banks"), sprite.frame());
    }
}

#[test]
fn tiles_of_eight_bits_index_the_whole_palette() {
    for sprite in tiles8::Sprite::ALL {
        assert_eq!(sprite.bank(), 0);
        check_tiles(sprite.image().bytes(), 8, tiles8::PALETTE, page!("hundreds"), sprite.frame());
    }
}

#[test]
fn the_banks_of_an_indexed_png_or_of_a_fixed_palette_are_kept() {
    include_sheet!(mod own, "$OUT_DIR/painted.png", cell = 8, pixels = indexed4, palette = bgr555, encoding = tiles);
    include_sheet!(mod fixed, "$OUT_DIR/painted.png", cell = 8, pixels = indexed4, palette = bgr555, encoding = tiles, colors = "$OUT_DIR/painted.png");

    // The entries go up by one level of red.
    let palette: [u16; 32] = std::array::from_fn(|index| index as u16);
    assert_eq!([own::PALETTE, fixed::PALETTE], [&palette; 2]);
    let tile = [0x21, 0x43, 0x65, 0x87].repeat(8);
    for (position, bank) in [(0, 1), (1, 0)] {
        let own = own::Sprite::ALL[position];
        let fixed = fixed::Sprite::ALL[position];
        assert_eq!([own.bank(), fixed.bank()], [bank; 2]);
        assert_eq!([own.image().bytes(), fixed.image().bytes()], [&tile[..]; 2]);
    }
}

#[test]
fn a_canvas_of_indices_gets_each_pixels_index_in_its_bank() {
    include_sheet!(mod art, "$OUT_DIR/painted.png", cell = 8, pixels = indexed4, palette = indices, encoding = tiles);
    let mut row = [0; 4];
    Canvas::new(&mut row, 8).draw(art::Sprite::ALL[0], 0, 0);
    assert_eq!(row, [0x12, 0x34, 0x56, 0x78]);
}
