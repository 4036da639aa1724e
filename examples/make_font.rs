//! Makes the BMFont that the documentation uses, from `assets/font.txt`. Run it after changing
//! either: `cargo run --example make_font`.

use std::error::Error;
use std::fmt::Write;
use std::path::Path;

const FOLDERS: [&str; 2] = ["examples/assets", "sheet-runtime/assets"];
const CELL: (usize, usize) = (8, 10);
const PAGE: (usize, usize) = (13 * CELL.0, 6 * CELL.1);
/// The pairs that sit a pixel closer.
const KERNED: [&str; 8] = ["Ta", "Te", "To", "Yo", "LT", "P.", "r.", "r,"];

/// The font's file, and its page as RGBA.
fn font() -> Result<(String, Vec<u8>), Box<dyn Error>> {
    let mut file = String::from("info face=\"small\" size=9\n");
    writeln!(file, "common lineHeight=11 base=8 scaleW={} scaleH={} pages=1", PAGE.0, PAGE.1)?;
    writeln!(file, "page id=0 file=\"small.png\"")?;
    writeln!(file, "char id=32 x=0 y=0 width=0 height=0 xoffset=0 yoffset=0 xadvance=3 page=0")?;
    let mut page = vec![0; PAGE.0 * PAGE.1 * 4];

    // A block is a line of characters, and then the rows of their glyphs, side by side.
    for (block_number, block) in include_str!("assets/font.txt").split("\n\n").enumerate() {
        let lines: Vec<Vec<&str>> = block.lines().map(|line| line.split(' ').collect()).collect();
        let (names, rows) = lines.split_first().ok_or("a block is empty")?;
        for (column, name) in names.iter().enumerate() {
            let (x, y) = (column * CELL.0, block_number * CELL.1);
            let (width, height) = (rows[0][column].len(), rows.len());
            let id = u32::from(name.parse::<char>()?);
            write!(file, "char id={id} x={x} y={y} width={width} height={height}")?;
            writeln!(file, " xoffset=0 yoffset=1 xadvance={} page=0", width + 1)?;
            for (down, row) in rows.iter().enumerate() {
                for (along, _) in row[column].match_indices('#') {
                    page[((y + down) * PAGE.0 + x + along) * 4..][..4].fill(u8::MAX);
                }
            }
        }
    }
    for pair in KERNED.map(str::as_bytes) {
        writeln!(file, "kerning first={} second={} amount=-1", pair[0], pair[1])?;
    }
    Ok((file, page))
}

fn main() -> Result<(), Box<dyn Error>> {
    let (file, page) = font()?;
    for folder in FOLDERS {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join(folder);
        std::fs::write(folder.join("small.fnt"), &file)?;
        let image = std::fs::File::create(folder.join("small.png"))?;
        let mut encoder = png::Encoder::new(image, PAGE.0 as u32, PAGE.1 as u32);
        encoder.set_color(png::ColorType::Rgba);
        encoder.write_header()?.write_image_data(&page)?;
    }
    Ok(())
}

#[test]
fn the_committed_font_is_what_this_makes() {
    let (file, page) = font().unwrap();
    for folder in FOLDERS.map(Path::new) {
        assert_eq!(std::fs::read_to_string(folder.join("small.fnt")).unwrap(), file);
        let image = std::io::Cursor::new(std::fs::read(folder.join("small.png")).unwrap());
        let mut pixels = vec![0; page.len()];
        png::Decoder::new(image).read_info().unwrap().next_frame(&mut pixels).unwrap();
        assert!(pixels == page, "the page in {} is stale", folder.display());
    }
}
