//! Links with the example's memory map, and saves embedded-graphics' font as a picture, so that
//! every contender draws the same glyphs. It also paints a picture that fills a screen, and the smooth
//! parts of an interface.

use std::error::Error;
use std::fs::File;
use std::path::{Path, PathBuf};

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

    let is_lit = |x: f32, y: f32| {
        glyphs.pixel(Point::new((x / 1.5) as i32, (y / 1.5) as i32)) == Some(BinaryColor::On)
    };
    save_smooth("letters", glyphs.size() * 3 / 2, |x, y| is_lit(x, y).then_some([255; 3]))?;
    save_smooth("icon", Size::new(32, 32), gear)?;
    save_smooth("needle", Size::new(16, 68), needle)?;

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

/// A ring with eight teeth.
fn gear(x: f32, y: f32) -> Option<[u8; 3]> {
    let (across, down) = (x - 16.0, y - 16.0);
    let outer = if (down.atan2(across) * 8.0).cos() > 0.0 { 15.5 } else { 11.5 };
    (5.5..outer).contains(&across.hypot(down)).then_some([255; 3])
}

/// A red blade that tapers upwards, from a pale hub at (8, 60).
fn needle(x: f32, y: f32) -> Option<[u8; 3]> {
    if (x - 8.0).hypot(y - 60.0) < 7.5 {
        return Some([240, 244, 255]);
    }
    (y < 60.0 && (x - 8.0).abs() < 1.0 + y / 24.0).then_some([255, 64, 32])
}

/// Saves a shape with 4 x 4 samples in each pixel: as a PNG, and as plain bytes to check against.
fn save_smooth(
    name: &str,
    size: Size,
    color_at: impl Fn(f32, f32) -> Option<[u8; 3]>,
) -> Result<(), Box<dyn Error>> {
    let sample = |pixel: u32, quarter: u32| pixel as f32 + (quarter as f32 + 0.5) / 4.0;
    let mut rgba = Vec::new();
    for (x, y) in (0..size.height).flat_map(|y| (0..size.width).map(move |x| (x, y))) {
        let hits = (0..16).filter_map(|at| color_at(sample(x, at % 4), sample(y, at / 4)));
        let hits = Vec::from_iter(hits);
        rgba.extend(hits.first().unwrap_or(&[0; 3]));
        rgba.push((hits.len() * 255 / 16) as u8);
    }
    std::fs::write(output(&format!("{name}.rgba"))?, &rgba)?;
    save(&format!("{name}.png"), size, &rgba)
}

fn output(name: &str) -> Result<PathBuf, Box<dyn Error>> {
    Ok(Path::new(&std::env::var("OUT_DIR")?).join(name))
}

fn save(name: &str, size: Size, rgba: &[u8]) -> Result<(), Box<dyn Error>> {
    let file = File::create(output(name)?)?;
    let mut encoder = png::Encoder::new(file, size.width, size.height);
    encoder.set_color(png::ColorType::Rgba);
    encoder.write_header()?.write_image_data(rgba)?;
    Ok(())
}
