//! The tables that find a character's glyph, and move the pen.

use sheet_model::font::{Face, Glyph};

use super::breaks;
use super::kerning;
use super::numbers::{Numbers, shorter};

/// The size of the runtime's `Face`, on a 32-bit target.
const STRUCT_BYTES: usize = 112;

/// The runtime's `Face`.
pub struct FaceTables {
    pub line_height: u32,
    pub base: i32,
    pub run_count: usize,
    pub breaks: Vec<u8>,
    pub common: CharRange,
    pub fallback: usize,
    /// The rest of its fields, by name.
    pub numbers: [(&'static str, Numbers); 7],
}

/// Consecutive characters, all of which the font has.
#[derive(Clone, Copy, Default)]
pub struct CharRange {
    pub first: u32,
    pub len: u8,
    pub glyph: usize,
}

impl FaceTables {
    /// `glyphs` are the face's, and then its fallback.
    pub(super) fn of(face: &Face, glyphs: &[Glyph]) -> Self {
        let ranges = char_ranges(face);
        let mut common = CharRange::default();
        for &range in &ranges {
            if (0x0E..0x80).contains(&range.first) && range.len > common.len {
                // The runtime draws all that it finds there, so it has no `\r` or soft hyphen.
                let before_soft_hyphen = (0xAD - range.first) as u8;
                common = CharRange { len: range.len.min(before_soft_hyphen), ..range };
            }
        }
        let [firsts, first_glyphs] = shorter(as_runs(&ranges, face), one_by_one(face));
        let run_count =
            if first_glyphs.bytes.is_empty() { face.glyphs.len() } else { ranges.len() };
        let mut advances = Vec::new();
        for glyph in glyphs {
            advances.push(glyph.advance);
        }
        let [classes, starts, seconds, amounts] = kerning::tables(face);
        Self {
            line_height: face.line_height,
            base: face.base,
            run_count,
            breaks: breaks::table(face.glyphs.iter().map(|(character, _)| *character)),
            common,
            fallback: face.glyphs.len(),
            numbers: [
                ("run_firsts", firsts),
                ("run_glyphs", first_glyphs),
                ("advances", Numbers::of(&advances)),
                ("pair_classes", classes),
                ("pair_starts", starts),
                ("pair_seconds", seconds),
                ("pair_amounts", amounts),
            ],
        }
    }

    pub(super) fn bytes(&self) -> usize {
        let mut bytes = STRUCT_BYTES + self.breaks.len();
        for (_, numbers) in &self.numbers {
            bytes += numbers.bytes.len();
        }
        bytes
    }
}

fn char_ranges(face: &Face) -> Vec<CharRange> {
    let mut ranges: Vec<CharRange> = Vec::new();
    for (glyph, (character, _)) in face.glyphs.iter().enumerate() {
        let code = u32::from(*character);
        match ranges.last_mut() {
            Some(last) if last.first + u32::from(last.len) == code && last.len < u8::MAX => {
                last.len += 1;
            }
            Some(_) | None => ranges.push(CharRange { first: code, len: 1, glyph }),
        }
    }
    ranges
}

/// The runtime's `run_firsts` and `run_glyphs`.
fn as_runs(ranges: &[CharRange], face: &Face) -> [Numbers; 2] {
    let (mut firsts, mut glyphs) = (Vec::new(), Vec::new());
    for range in ranges {
        firsts.push(range.first as i32);
        glyphs.push(range.glyph as i32);
    }
    glyphs.push(face.glyphs.len() as i32);
    [Numbers::of(&firsts), Numbers::of(&glyphs)]
}

/// The same with a run for each character, which is shorter where they are scattered.
fn one_by_one(face: &Face) -> [Numbers; 2] {
    let codes = Vec::from_iter(face.glyphs.iter().map(|(character, _)| *character as i32));
    [Numbers::of(&codes), Numbers::of(&[])]
}
