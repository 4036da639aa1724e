//! Paints pictures of the sizes at which bands begin and end, with flat, noisy, soft and empty parts.

use std::fs::File;

const SIZES: [(&str, u32, u32); 5] =
    [("dot", 1, 1), ("icon", 13, 11), ("blob", 70, 53), ("wide", 600, 9), ("photo", 320, 240)];

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let folder = format!("{}/art", std::env::var("OUT_DIR")?);
    std::fs::create_dir_all(&folder)?;
    for (name, width, height) in SIZES {
        let color = |at| pixel(at % width, at / width, name == "photo");
        let rgba = Vec::from_iter((0..width * height).flat_map(color));
        let mut encoder =
            png::Encoder::new(File::create(format!("{folder}/{name}.png"))?, width, height);
        encoder.set_color(png::ColorType::Rgba);
        encoder.write_header()?.write_image_data(&rgba)?;
    }
    Ok(())
}

/// There are 14 colours.
fn pixel(x: u32, y: u32, is_opaque: bool) -> [u8; 4] {
    let noise = (x * 7_919 + y * 104_729).wrapping_mul(0x9E37_79B9) >> 24;
    let shade = if (x / 9 + y / 5).is_multiple_of(3) { noise % 14 } else { (x / 20 + y / 7) % 14 };
    let alpha = match (x + 2 * y + 8) % 31 {
        _ if is_opaque => 255,
        _ if (20..29).contains(&y) => 0,
        0..6 => 0,
        6..8 => 150,
        _ => 255,
    };
    [255 - shade as u8 * 18, 255 - shade as u8 * 12, shade as u8 * 9, alpha]
}
