//! A font: an atlas of glyphs, and how they are set in a line.

use crate::atlas::Atlas;
use crate::source::Span;

#[derive(Debug)]
pub struct Font {
    /// A sprite for each glyph that has pixels.
    pub atlas: Atlas,
    pub face: Face,
}

/// All of a font but its pictures. Its numbers of sprites are those of its atlas.
#[derive(Debug)]
pub struct Face {
    /// From one line's top to the next one's, in pixels.
    pub line_height: u32,
    /// From a line's top down to its baseline.
    pub base: i32,
    /// In the order of their characters, each of which occurs once.
    pub glyphs: Vec<(char, Glyph)>,
    /// What is drawn for a character that the font lacks.
    pub fallback: Option<Glyph>,
    /// In the order of their pairs, each of which occurs once, is in `glyphs`, and moves the pen.
    pub kerning: Vec<Kerning>,
    /// In the order that they were asked for.
    pub icons: Vec<Icon>,
    pub span: Span,
}

/// A glyph that was asked for by its name, and the character that draws it.
#[derive(Debug)]
pub struct Icon {
    pub name: String,
    pub character: char,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Glyph {
    /// `None` where it has no pixels, as a space has none.
    pub sprite: Option<usize>,
    /// From the pen, at the line's top, to the top left of the sprite's untrimmed box.
    pub offset: (i32, i32),
    /// How far the pen then moves.
    pub advance: i32,
}

/// How far the pen moves between two characters, before the second is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Kerning {
    pub first: char,
    pub second: char,
    pub amount: i32,
}

/// Whether a character has no glyph and no width in text, whatever the font has for it: a `\r`, a
/// soft hyphen, a zero-width space, a joiner, a mark of direction or a variation selector. The
/// runtime's `font::marks` has the same rules.
pub fn is_invisible(character: char) -> bool {
    matches!(character, '\r' | '\u{AD}'
                | '\u{200B}'..='\u{200F}'
                | '\u{202A}'..='\u{202E}'
                | '\u{2060}'
                | '\u{2066}'..='\u{2069}'
                | '\u{FE00}'..='\u{FE0F}'
                | '\u{FEFF}'
                | '\u{E0100}'..='\u{E01EF}'
    )
}

/// The plain twin of a tab, a no-break space or a non-breaking hyphen, for a font that lacks it.
pub fn stand_in(character: char) -> Option<char> {
    match character {
        '\t' | '\u{A0}' | '\u{2007}' | '\u{202F}' => Some(' '),
        '\u{2011}' => Some('-'),
        _ => None,
    }
}

impl Face {
    /// The character whose glyph and kerning are used for this one, unless it is invisible.
    pub fn drawn_as(&self, character: char) -> Option<char> {
        let twin = stand_in(character).filter(|_| self.glyph(character).is_none());
        (!is_invisible(character)).then_some(twin.unwrap_or(character))
    }

    /// The character's own glyph.
    pub fn glyph(&self, character: char) -> Option<Glyph> {
        let index = self.glyphs.binary_search_by_key(&character, |(known, _)| *known).ok()?;
        Some(self.glyphs[index].1)
    }

    pub fn kerning_of(&self, first: char, second: char) -> i32 {
        let pair = |kerning: &Kerning| (kerning.first, kerning.second);
        let found = self.kerning.binary_search_by_key(&(first, second), pair);
        found.map_or(0, |index| self.kerning[index].amount)
    }
}
