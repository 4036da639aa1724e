//! Paints the pictures, makes each module both external and linked, and fills the mock chip.

use std::error::Error;
use std::fs::{self, File};
use std::path::{Path, PathBuf};

use sheet_build::{Builder, PixelFormat};

#[path = "src/layout.rs"]
mod layout;

const PICTURES: u8 = 14;

fn main() -> Result<(), Box<dyn Error>> {
    let out = PathBuf::from(std::env::var("OUT_DIR")?);
    let folder = out.join("pictures");
    fs::create_dir_all(&folder)?;
    for number in 0..PICTURES {
        paint(number, &folder.join(format!("julia_{number:02}.png")))?;
    }

    let pictures = Builder::new(folder).pixels(PixelFormat::Rgb565Be);
    let map = Builder::map("../quest/assets/valley.tmx").pixels(PixelFormat::Rgb565Be);
    let font = Builder::font("../assets/small.fnt").pixels(PixelFormat::Alpha4).scale(8.0);

    // Erased flash reads as ones.
    let mut chip = vec![0xFF; layout::END as usize];
    for (name, offset, art) in [
        ("pictures", layout::PICTURES, pictures),
        ("valley", layout::VALLEY, map),
        ("title", layout::TITLE, font),
    ] {
        art.clone().module(format!("linked_{name}")).generate()?;
        art.module(name).external().generate()?;
        let bundle = fs::read(out.join(name).with_extension("bin"))?;
        chip[offset as usize..][..bundle.len()].copy_from_slice(&bundle);
    }
    Ok(fs::write(out.join("chip.bin"), chip)?)
}

/// Stands in for a photograph: one of a row of Julia sets, on a ground whose rows all differ.
fn paint(number: u8, path: &Path) -> Result<(), Box<dyn Error>> {
    let (c_re, c_im) = (-0.8 + 0.06 * f32::from(number), 0.16 + 0.047 * f32::from(number));
    let mut rgb = Vec::new();
    for y in 0..240_u8 {
        for x in 0..320_u16 {
            let (mut re, mut im) = (f32::from(x) / 100.0 - 1.6, f32::from(y) / 100.0 - 1.2);
            let mut steps = 0;
            while steps < 42 && re * re + im * im < 4.0 {
                (re, im) = (re * re - im * im + c_re, 2.0 * re * im + c_im);
                steps += 1;
            }
            rgb.extend([6 * steps, 3 * steps + y / 2, 16 * number + (x / 8) as u8]);
        }
    }
    let mut encoder = png::Encoder::new(File::create(path)?, 320, 240);
    encoder.set_color(png::ColorType::Rgb);
    encoder.set_compression(png::Compression::Fastest);
    Ok(encoder.write_header()?.write_image_data(&rgb)?)
}
