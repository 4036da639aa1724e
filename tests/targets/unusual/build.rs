//! Makes images of several sizes, and modules through a `Builder`.

use std::error::Error;
use std::path::Path;
use std::{env, fs};

use sheet_build::{Builder, Encoding, PixelFormat};

/// `src/lib.rs` looks for this colour.
const COLOR: [u8; 3] = [0xFF, 0x84, 0x18];

/// Writes a PNG of one colour, uncompressed so that the file is large too.
fn write_image(name: &str, width: u32, height: u32) -> Result<(), Box<dyn Error>> {
    let file = fs::File::create(Path::new(&env::var("OUT_DIR")?).join(name))?;
    let mut encoder = png::Encoder::new(file, width, height);
    encoder.set_color(png::ColorType::Rgb);
    encoder.set_compression(png::Compression::NoCompression);
    encoder.write_header()?.write_image_data(&COLOR.repeat((width * height) as usize))?;
    Ok(())
}

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=build.rs");
    write_image("icon.png", 16, 16)?;
    write_image("40_kb.png", 128, 104)?;
    write_image("screen.png", 480, 320)?;
    write_image("6_mb.png", 2048, 1024)?;

    let icon = Builder::new("$OUT_DIR/icon.png").cell(16, 16).embed();
    let icon = icon.pixels(PixelFormat::Rgb565).encoding(Encoding::Raw);
    let screen = Builder::new("$OUT_DIR/screen.png").cell(480, 320).pixels(PixelFormat::Rgb565);
    icon.clone().module("built_icon").generate()?;
    screen.clone().encoding(Encoding::Smallest).module("built_small_screen").generate()?;
    screen.encoding(Encoding::Raw).module("built_screen").generate()?;

    // With no word of the target, a module suits any, as one from `sheet expand` does.
    env::remove_var("CARGO_CFG_TARGET_ENDIAN");
    icon.module("any_target").generate()?;
    Ok(())
}
