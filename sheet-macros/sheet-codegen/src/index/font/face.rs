//! The tables that find a character's glyph, and move the pen.

use sheet_model::font::{Face, Glyph};

use super::breaks;
use super::numbers::Numbers;
use crate::columns::put_numbers;

/// The size of the runtime's `Face`, on a 32-bit target.
const STRUCT_BYTES: usize = 84;

/// The runtime's `Face`.
pub struct FaceTables {
    pub line_height: u32,
    pub base: i32,
    pub ranges: Vec<u8>,
    pub breaks: Vec<u8>,
    pub common: CharRange,
    pub fallback: usize,
    /// The rest of its fields, by name.
    pub numbers: [(&'static str, Numbers); 4],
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
        let mut ranges = Vec::new();
        let mut common = CharRange::default();
        for range in char_ranges(face) {
            put_numbers(&mut ranges, &[range.first], 3);
            ranges.push(range.len);
            put_numbers(&mut ranges, &[range.glyph as u32], 2);
            if (0x0E..0x80).contains(&range.first) && range.len > common.len {
                // The runtime draws all that it finds there, so it has no `\r` or soft hyphen.
                let before_soft_hyphen = (0xAD - range.first) as u8;
                common = CharRange { len: range.len.min(before_soft_hyphen), ..range };
            }
        }
        let mut advances = Vec::new();
        for glyph in glyphs {
            advances.push(glyph.advance);
        }
        let Pairs { starts, seconds, amounts } = Pairs::of(face);
        Self {
            line_height: face.line_height,
            base: face.base,
            ranges,
            breaks: breaks::table(face.glyphs.iter().map(|(character, _)| *character)),
            common,
            fallback: face.glyphs.len(),
            numbers: [
                ("advances", Numbers::of(&advances)),
                ("pair_starts", Numbers::of(&starts)),
                ("pair_seconds", Numbers::of(&seconds)),
                ("pair_amounts", Numbers::of(&amounts)),
            ],
        }
    }

    pub(super) fn bytes(&self) -> usize {
        let mut bytes = STRUCT_BYTES + self.ranges.len() + self.breaks.len();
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

/// The kerning, grouped by each pair's first glyph.
#[derive(Default)]
struct Pairs {
    starts: Vec<i32>,
    seconds: Vec<i32>,
    amounts: Vec<i32>,
}

impl Pairs {
    fn of(face: &Face) -> Self {
        let number_of =
            |character| face.glyphs.binary_search_by_key(&character, |(known, _)| *known);
        let mut pairs = Self::default();
        for kerning in &face.kerning {
            if let (Ok(first), Ok(second)) = (number_of(kerning.first), number_of(kerning.second)) {
                pairs.start_glyphs_up_to(first);
                pairs.seconds.push(second as i32);
                pairs.amounts.push(kerning.amount);
            }
        }
        if !pairs.seconds.is_empty() {
            // The fallback's pairs, which are none, also need an end.
            pairs.start_glyphs_up_to(face.glyphs.len() + 1);
        }
        pairs
    }

    fn start_glyphs_up_to(&mut self, glyph: usize) {
        self.starts.resize(glyph + 1, self.seconds.len() as i32);
    }
}
