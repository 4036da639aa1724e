//! Draws two sprites: a diamond whose soft edge has every width, and a haze of random alphas.

use std::error::Error;
use std::fs::File;
use std::path::Path;

/// No whole number of vectors makes a row.
const SIDE: u32 = 61;

fn noise(seed: u32) -> u32 {
    let mixed = (seed ^ seed >> 15).wrapping_mul(0x9E37_79B1);
    (mixed ^ mixed >> 13).wrapping_mul(0x85EB_CA6B)
}

fn diamond(x: u32, y: u32) -> u8 {
    let depth = (SIDE * 2 / 3).saturating_sub(x.abs_diff(SIDE / 2) + y.abs_diff(SIDE / 2));
    (depth * (10 + y * 3)).min(255) as u8
}

fn haze(x: u32, y: u32) -> u8 {
    match (x / 20, y % 4) {
        (1, 1) => 0,
        (1, 2) => 255,
        _ => (noise(x + y * SIDE) >> 24) as u8,
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut rgba = Vec::new();
    for alpha in [diamond, haze] {
        for at in 0..SIDE * SIDE {
            let [_, red, green, blue] = noise(at + 9000).to_le_bytes();
            rgba.extend([red, green, blue, alpha(at % SIDE, at / SIDE)]);
        }
    }
    let file = File::create(Path::new(&std::env::var("OUT_DIR")?).join("art.png"))?;
    let mut encoder = png::Encoder::new(file, SIDE, 2 * SIDE);
    encoder.set_color(png::ColorType::Rgba);
    Ok(encoder.write_header()?.write_image_data(&rgba)?)
}
