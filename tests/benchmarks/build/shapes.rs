//! Square sprites, half of whose pixels are transparent.

use sheet_formats::image::to_png;
use sheet_model::picture::Picture;

use crate::{noise, rgb565, write};

fn alpha(shape: &str, side: u32, x: u32, y: u32) -> u8 {
    // A diamond has half of the square's area, and trimming takes nothing from it.
    let depth = side as i32 + i32::from(x < side / 2) * 2
        - 1
        - ((2 * x + 1).abs_diff(side) + (2 * y + 1).abs_diff(side)) as i32;
    let is_tip = x == side - 1 && y == side / 2;
    match shape {
        "smooth" => u8::from(depth > 0 || is_tip) * 255,
        "noise" => (noise(1 + x + y * side) % 2 * 255) as u8,
        "soft" => (60 + depth * 40).clamp(0, 255) as u8,
        _ => noise(1 + x + y * side) as u8,
    }
}

/// 16 bits a pixel, with bit fields, from the top down.
fn bmp(side: u32, pixels: &[u16]) -> Vec<u8> {
    let len = 2 * side * side;
    let header = [
        70 + len,
        0,
        70,
        56,
        side,
        side.wrapping_neg(),
        16 << 16 | 1,
        3,
        len,
        0,
        0,
        0,
        0,
        0xF800,
        0x7E0,
        0x1F,
        0,
    ];
    let (header, pixels) = (
        header.into_iter().flat_map(u32::to_le_bytes),
        pixels.iter().flat_map(|pixel| pixel.to_le_bytes()),
    );
    b"BM".iter().copied().chain(header).chain(pixels).collect()
}

pub fn generate() {
    let (mut code, mut list) = (String::new(), Vec::new());
    for (shape, side) in
        ["smooth", "noise", "soft", "haze"].into_iter().flat_map(|shape| [(shape, 32), (shape, 64)])
    {
        let name = format!("{shape}_{side}");
        let pixel = |at: u32| match alpha(shape, side, at % side, at / side) {
            0 => [0; 4],
            alpha => {
                [(at % side * 3) as u8, (at / side * 3) as u8, 64 + (noise(at) % 128) as u8, alpha]
            }
        };
        let pixels: Vec<_> = (0..side * side).map(pixel).collect();
        let words: Vec<_> = pixels.iter().copied().map(rgb565).collect();
        let holes: Vec<_> = pixels
            .chunks(8)
            .map(|eight| eight.iter().fold(0u8, |bits, pixel| bits << 1 | u8::from(pixel[3] < 128)))
            .collect();
        write(
            &format!("{name}.png"),
            to_png(&Picture::new((side, side), pixels.as_flattened().to_vec())),
        );
        let mut module = |kind: &str, options: &str| {
            code += &format!(
                "include_sheet!(mod {name}_{kind}, \"$OUT_DIR/{name}.png\", cell = {side}, {options});"
            );
            format!("{kind}: {name}_{kind}::Sprite::Frame0.image(),")
        };
        let ours = [
            module("masked", "pixels = rgb565, alpha = mask"),
            module("masked_32", "pixels = xrgb8888, alpha = mask"),
            module("blended", "pixels = xrgb8888"),
        ]
        .concat();
        code += &format!(
            "pub static {}: Shape = Shape {{ name: {name:?}, side: {side}, rgba: &{pixels:?}, words: &{words:?}, colors: &colors({words:?}), holes: &{holes:?}, bmp: &{:?}, {ours} }};",
            name.to_uppercase(),
            bmp(side, &words),
        );
        list.push(format!("&{}", name.to_uppercase()));
    }
    write("shapes.rs", code + &format!("pub static ALL: [&Shape; 8] = [{}];", list.join(",")));
}
