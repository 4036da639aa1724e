//! Links with the example's memory map, and saves embedded-graphics' font as a picture, so that
//! every contender draws the same glyphs.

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
    let file = File::create(Path::new(&std::env::var("OUT_DIR")?).join("fixed.png"))?;
    let mut encoder = png::Encoder::new(file, glyphs.size().width, glyphs.size().height);
    encoder.set_color(png::ColorType::Rgba);
    encoder.write_header()?.write_image_data(&pixels)?;
    Ok(())
}
