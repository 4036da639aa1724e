//! Links with the example's memory map, and saves embedded-graphics' font as a picture, so that
//! every contender draws the same glyphs. It also paints a picture that fills a screen.

use std::error::Error;
use std::fs::File;
use std::path::Path;

use embedded_graphics::image::GetPixel;
use embedded_graphics::mono_font::ascii::FONT_6X10;
use embedded_graphics::pixelcolor::BinaryColor;
use embedded_graphics::prelude::*;

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=build.rs");
    println!("cargo::rustc-link-search={}/../../../examples/cortex-m", env!("CARGO_MANIFEST_DIR"));
    println!("cargo::rustc-link-arg=-Tlink.x");

    let glyphs = FONT_6X10.image;
    let mut pixels = Vec::new();
    for point in glyphs.bounding_box().points() {
        let is_lit = glyphs.pixel(point) == Some(BinaryColor::On);
        pixels.extend(if is_lit { [255; 4] } else { [0; 4] });
    }
    save("fixed.png", glyphs.size(), &pixels)?;

    let landscape = (0..320 * 240).flat_map(|at| landscape(at % 320, at / 320));
    save("landscape.png", Size::new(320, 240), &Vec::from_iter(landscape))
}

/// A sky in bands, flat hills, and ground with grain.
fn landscape(x: u32, y: u32) -> [u8; 4] {
    let grain = ((x * 7_919 + y * 104_729).wrapping_mul(0x9E37_79B9) >> 29) as u8;
    if y > 190 + x / 16 % 9 {
        [90 + grain * 8, 60 + grain * 8, 30, 255]
    } else if y > 90 + (x % 130).abs_diff(65) {
        [20, 110 + (x / 40 * 8) as u8, (y / 3 % 8 * 8) as u8, 255]
    } else {
        [((x + y * 5) / 8) as u8, 150, 255 - y as u8, 255]
    }
}

fn save(name: &str, size: Size, rgba: &[u8]) -> Result<(), Box<dyn Error>> {
    let file = File::create(Path::new(&std::env::var("OUT_DIR")?).join(name))?;
    let mut encoder = png::Encoder::new(file, size.width, size.height);
    encoder.set_color(png::ColorType::Rgba);
    encoder.write_header()?.write_image_data(rgba)?;
    Ok(())
}
