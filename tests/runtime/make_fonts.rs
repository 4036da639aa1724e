//! Writes the tests' fonts as BMFonts.

#[path = "src/fonts/sources.rs"]
mod sources;

use std::error::Error;
use std::fmt::Write;
use std::fs;
use std::path::Path;

const PAGE_WIDTH: u32 = 512;

pub fn write(out: &Path) -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=make_fonts.rs");
    println!("cargo::rerun-if-changed=src/fonts/sources.rs");
    write_one(out, "ragged", &sources::ragged())?;
    write_one(out, "even", &sources::even())?;
    write_one(out, "huge", &sources::huge())?;
    write_one(out, "alike", &sources::alike())?;
    write_one(out, "many", &sources::many())
}

fn write_one(out: &Path, name: &str, font: &sources::Source) -> Result<(), Box<dyn Error>> {
    let own = font.glyphs.iter().map(|(character, glyph)| (*character as i32, *glyph));
    let mut records = String::new();
    let mut page = Vec::new();
    let (mut left, mut top) = (0, 0);
    let mut page_height = 0;
    for (id, glyph) in own.chain(font.fallback.map(|glyph| (-1, glyph))) {
        let (width, height) = glyph.size;
        if left + width > PAGE_WIDTH {
            (left, top) = (0, page_height);
        }
        page_height = page_height.max(top + height);
        page.resize((PAGE_WIDTH * page_height) as usize, [0; 4]);
        for y in 0..height {
            for x in 0..width {
                page[((top + y) * PAGE_WIDTH + left + x) as usize] = glyph.pixel(x, y);
            }
        }
        write!(records, "char id={id} x={left} y={top} width={width} height={height} page=0")?;
        let (right, down) = glyph.offset;
        writeln!(records, " xoffset={right} yoffset={down} xadvance={}", glyph.advance)?;
        left += width;
    }
    for (&(first, second), amount) in &font.kerning {
        writeln!(
            records,
            "kerning first={} second={} amount={amount}",
            first as u32, second as u32
        )?;
    }

    let mut file = format!("common lineHeight={} base={}", font.line_height, font.base);
    writeln!(file, " scaleW={PAGE_WIDTH} scaleH={page_height}\npage id=0 file=\"{name}.png\"")?;
    fs::write(out.join(format!("{name}.fnt")), file + &records)?;
    fs::write(out.join(format!("{name}.rgba")), page.as_flattened())?;
    let image = fs::File::create(out.join(format!("{name}.png")))?;
    let mut encoder = png::Encoder::new(image, PAGE_WIDTH, page_height);
    encoder.set_color(png::ColorType::Rgba);
    Ok(encoder.write_header()?.write_image_data(page.as_flattened())?)
}
