//! Lines of text, as BMFont's rules place them.

use sheet_model::diagnostic::{Report, Stop};
use sheet_model::font::Face;
use sheet_model::picture::Picture;

use super::ground::{Brush, Edges, Ground};

/// How many characters are on each line of a specimen.
const SPECIMEN_COLUMNS: usize = 32;

/// The picture holds every line's box, and any ink that sticks out of those.
pub fn draw(
    face: &Face,
    text: Option<&str>,
    sprites: &[Picture],
    report: &Report,
) -> Result<Picture, Stop> {
    let text = text.map_or_else(|| specimen(face), str::to_owned);
    let line_height = i64::from(face.line_height);
    let mut edges = Edges::default();
    let mut placed = Vec::new();
    for (number, line) in text.split('\n').enumerate() {
        let top = number as i64 * line_height;
        let mut pen = 0;
        let mut previous = None;
        for character in line.chars().filter_map(|character| face.drawn_as(character)) {
            if let Some(previous) = previous.replace(character) {
                pen += i64::from(face.kerning_of(previous, character));
            }
            let Some(glyph) = face.glyph(character).or(face.fallback) else { continue };
            if let Some(sprite) = glyph.sprite {
                let corner = (pen + i64::from(glyph.offset.0), top + i64::from(glyph.offset.1));
                edges.cover(corner, Brush::PLAIN.size_of(&sprites[sprite]));
                placed.push((sprite, corner));
            }
            pen += i64::from(glyph.advance);
        }
        edges.cover((0, top), (pen, line_height));
    }
    let mut ground = Ground::new(edges, face.span, report)?;
    for (sprite, corner) in placed {
        ground.lay(&sprites[sprite], corner, Brush::PLAIN);
    }
    Ok(ground.picture)
}

fn specimen(face: &Face) -> String {
    let mut lines: Vec<String> = Vec::new();
    for glyphs in face.glyphs.chunks(SPECIMEN_COLUMNS) {
        let characters = glyphs.iter().map(|(character, _)| *character);
        lines.push(characters.filter(|character| !character.is_control()).collect());
    }
    lines.join("\n")
}
