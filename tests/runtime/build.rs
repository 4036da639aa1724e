//! Makes sheets whose sprites, between them, lead each encoder to every layout that it has.

mod make_coordinates;
mod make_fonts;
mod make_maps;
mod make_project;

use std::path::PathBuf;
use std::{env, fs};

const SIZES: [(u32, u32); 4] = [(1, 1), (7, 5), (37, 19), (300, 3)];
const PATTERNS: u32 = 9;
const PAGE_WIDTH: u32 = 300;

fn noise(seed: u32) -> u32 {
    let mixed = (seed ^ seed >> 15).wrapping_mul(0x9E37_79B1);
    (mixed ^ mixed >> 13).wrapping_mul(0x85EB_CA6B) >> 7
}

/// A number that chooses the colour, and the alpha.
fn pattern(pattern: u32, (x, y): (u32, u32), (w, h): (u32, u32)) -> (u32, u8) {
    let random = noise(1 + x + 300 * y + 9000 * pattern);
    let depth = (x.min(w - 1 - x) * 2).min(y.min(h - 1 - y) * 5 + w / 60);
    match pattern {
        0 => (random, 255),
        1 => (random, [0, 255][noise(random) as usize % 2]),
        2 => (random, noise(random) as u8),
        3 => (y / 2 + x / 290, if depth > 1 { 255 } else { 0 }),
        4 => (x / 3, (depth * 50).min(255) as u8),
        5 => (random % 3, [0, 127, 128, 255][noise(random) as usize % 4]),
        6 => (random, 0),
        7 => (if x % 16 < 5 { random } else { y }, if x % 290 == 20 { 0 } else { 255 }),
        // Every grey, so that none is left to be a key.
        _ => (
            (1 << 30) | ((x + y * w) % 256),
            if (x + y * w) % 257 == 256 || (y > 8 && random.is_multiple_of(2)) { 0 } else { 255 },
        ),
    }
}

/// Two tiles of an indexed PNG, whose rows are a bank's indices 1 to 8. The left tile has the
/// second bank, and the right one the first.
fn write_painted(path: PathBuf) -> Result<(), Box<dyn std::error::Error>> {
    let palette: Vec<u8> = (0..32).flat_map(|index| [index * 8, 0, 0]).collect();
    let row: Vec<u8> = (17..=24).chain(1..=8).collect();
    let mut encoder = png::Encoder::new(fs::File::create(path)?, 16, 8);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(palette);
    Ok(encoder.write_header()?.write_image_data(&row.repeat(8))?)
}

/// A sprite that is large enough for `smallest` to give it bookmarks. Its bands have runs, gaps
/// that go on for many rows, and colours that are used once.
fn write_tall(path: PathBuf) -> Result<(), Box<dyn std::error::Error>> {
    const SIZE: (u32, u32) = (130, 100);
    let mut pixels = Vec::new();
    for at in 0..SIZE.0 * SIZE.1 {
        let (x, y) = (at % SIZE.0, at / SIZE.0);
        let is_gap = (20 * SIZE.0 + 9..43 * SIZE.0 + 70).contains(&at) || (x + y) % 31 < 3;
        let [red, green, blue, _] =
            noise(if x % 40 < 4 { 9 + at } else { 1 + (x + y) / 9 % 7 }).to_le_bytes();
        let alpha =
            if is_gap || at > SIZE.0 * SIZE.1 - 50 { 0 } else { [255, 255, 150][x as usize / 50] };
        pixels.extend([red, green, blue, alpha]);
    }
    let mut encoder = png::Encoder::new(fs::File::create(path)?, SIZE.0, SIZE.1);
    encoder.set_color(png::ColorType::Rgba);
    Ok(encoder.write_header()?.write_image_data(&pixels)?)
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    println!("cargo::rerun-if-changed=build.rs");
    let out = PathBuf::from(env::var("OUT_DIR")?);
    println!("cargo::rerun-if-changed=make_maps.rs");
    make_maps::write(&out)?;
    make_project::write(&out)?;
    make_fonts::write(&out)?;
    make_coordinates::write(&out)?;
    write_painted(out.join("painted.png"))?;
    write_tall(out.join("tall.png"))?;
    // Names of each length, that differ in one byte at each place.
    let names = (1..42).flat_map(|len| {
        (0..len).map(move |at| format!("{}b{},0,0,1,1\n", "a".repeat(at), "a".repeat(len - at - 1)))
    });
    fs::write(out.join("names.txt"), names.collect::<String>())?;
    for (name, colors) in [
        ("one", 1),
        ("three", 3),
        ("fifteen", 15),
        ("banks", 15),
        ("hundreds", 255),
        ("any", u32::MAX),
    ] {
        let (mut xml, mut page, mut top) = (String::from("<TextureAtlas>"), Vec::new(), 0);
        for (index, (kind, size @ (w, h))) in
            (0..PATTERNS).flat_map(|kind| SIZES.map(|size| (kind, size))).enumerate()
        {
            let (left, above) = (index as u32 % 3, index as u32 % 2);
            xml += &format!(
                r#"<SubTexture name="s{index}" x="0" y="{top}" width="{w}" height="{h}" frameX="-{left}" frameY="-{above}" frameWidth="{}" frameHeight="{}" pivotX="{kind}" pivotY="-2"/>"#,
                w + left * 2,
                h + above,
            );
            for (x, y) in (0..h).flat_map(|y| (0..PAGE_WIDTH).map(move |x| (x, y))) {
                let (color, alpha) = if x < w { pattern(kind, (x, y), size) } else { (0, 0) };
                // In `banks`, each pattern has colours of its own.
                let family = if name == "banks" { kind * colors } else { 0 };
                let is_grey = (color % colors) >> 30 == 1;
                let [red, green, blue, _] = if is_grey {
                    [color as u8; 4]
                } else {
                    noise(color % colors + family + 2).to_le_bytes()
                };
                page.extend([red, green, blue, alpha]);
            }
            top += h;
        }
        let mut encoder =
            png::Encoder::new(fs::File::create(out.join(format!("{name}.png")))?, PAGE_WIDTH, top);
        encoder.set_color(png::ColorType::Rgba);
        encoder.write_header()?.write_image_data(&page)?;
        fs::write(out.join(format!("{name}.rgba")), page)?;
        fs::write(out.join(format!("{name}.xml")), xml + "</TextureAtlas>")?;
    }
    Ok(())
}
