//! The readers of fonts.

mod bdf;
mod binary;
mod bmfont;
mod fallback;
mod grid;
mod icons;
mod instances;
mod ranges;
mod size;
mod skin;
mod texts;
mod truetype;
pub mod writer;

use serde_json::Value;

use crate::Folder;
use crate::inspect::{CLEAR, Rgba, WHITE, decode_png};

const BLACK: Rgba = [0, 0, 0, 255];

/// A text BMFont for `page.png`, with these lines after its header.
pub fn fnt(lines: &[&str]) -> String {
    format!("common lineHeight=4 base=3\npage id=0 file=\"page.png\"\n{}\n", lines.join("\n"))
}

/// A `char` record with a box at the pen, which moves by its width.
pub fn char_at(id: i64, [x, y, width, height]: [i32; 4]) -> String {
    format!("char id={id} x={x} y={y} width={width} height={height} xadvance={width}")
}

/// A PNG from rows in which `#` is ink.
fn art(rows: &[&str], ink: Rgba, ground: Rgba) -> Vec<u8> {
    crate::png((rows[0].len() as u32, rows.len() as u32), |x, y| {
        if rows[y as usize].as_bytes()[x as usize] == b'#' { ink } else { ground }
    })
}

/// What `render` draws: `#` for white, `o` for black, `.` for nothing, and `+` for anything else.
#[track_caller]
fn drawn(folder: &Folder, arguments: &str) -> Vec<String> {
    folder.succeed(&format!("render {arguments} --out drawn.png"));
    let file = folder.read("drawn.png");
    let width = png::Decoder::new(std::io::Cursor::new(&file)).read_info().unwrap().info().width;
    let symbol = |pixel: Rgba| match pixel {
        WHITE => '#',
        BLACK => 'o',
        _ if pixel[3] == CLEAR[3] => '.',
        _ => '+',
    };
    let pixels = decode_png(&file);
    pixels.chunks(width as usize).map(|row| row.iter().copied().map(symbol).collect()).collect()
}

/// The characters of a dump's glyphs.
fn characters(dump: &Value) -> String {
    dump["glyphs"].as_array().unwrap().iter().map(|glyph| glyph["char"].as_str().unwrap()).collect()
}

#[track_caller]
fn glyph(dump: &Value, character: char) -> &Value {
    let glyphs = dump["glyphs"].as_array().unwrap();
    glyphs.iter().find(|glyph| glyph["char"] == character.to_string()).unwrap()
}

/// The sprite of a character's glyph.
#[track_caller]
fn sprite(dump: &Value, character: char) -> &Value {
    &dump["sprites"][glyph(dump, character)["sprite"].as_u64().unwrap() as usize]
}

/// What `check` says of a call that must fail.
#[track_caller]
fn refusal(folder: &Folder, arguments: &str) -> String {
    let transcript = folder.transcript(&format!("check {arguments}"));
    assert!(transcript.contains("error"), "{transcript}");
    transcript
}

/// A dump's kerning, as in `AV -1`.
fn pairs(dump: &Value) -> Vec<String> {
    let mut pairs = Vec::new();
    for pair in dump["kerning"].as_array().unwrap() {
        let first = pair["first"].as_str().unwrap();
        let second = pair["second"].as_str().unwrap();
        pairs.push(format!("{first}{second} {}", pair["amount"]));
    }
    pairs
}
