//! Between which characters a line may break.
//!
//! The rules for spaces, hyphens and joiners are here. The rest come with the font, as the classes
//! of its glyphs. `Face::breaks` has a byte for each run of glyphs of one class: the class in its
//! high 3 bits, and the length less one in its low 5. A byte of the class 7 adds that many times 32
//! glyphs to the run before it. Glyphs past the last run are letters.

use super::face::Face;
use super::marks::{BYTE_ORDER_MARK, WORD_JOINER, ZERO_WIDTH_SPACE};
use crate::support::checked::{get, get_or};

/// How good a place to break is, from the worst. A line breaks at the last of its best.
#[derive(Clone, Copy)]
pub(super) enum Gap {
    /// Only where nothing else keeps the line within its width.
    Forbidden,
    WithinWord,
    BetweenWords,
}

/// What a character says of a break on one side of it.
#[derive(Clone, Copy)]
enum Side {
    Forbids,
    Neutral,
    Invites,
}

#[derive(Clone, Copy)]
struct Class {
    before: Side,
    after: Side,
}

const LETTER: Class = Class { before: Side::Neutral, after: Side::Neutral };
const GLUE: Class = Class { before: Side::Forbids, after: Side::Forbids };

/// By their numbers in `Face::breaks`.
const CLASSES: [Class; 7] = [
    LETTER,
    // An ideograph or a kana.
    Class { before: Side::Invites, after: Side::Invites },
    // Their closing marks and small kana, and then their opening marks.
    Class { before: Side::Forbids, after: Side::Invites },
    Class { before: Side::Invites, after: Side::Forbids },
    // Other closing marks, and then other opening marks.
    Class { before: Side::Forbids, after: Side::Neutral },
    Class { before: Side::Neutral, after: Side::Forbids },
    GLUE,
];

impl Class {
    const fn of_glyph(face: &Face, glyph: usize) -> Self {
        let mut left = glyph;
        let mut class = 0;
        let mut at = 0;
        while let Some(byte) = get(face.breaks, at) {
            let mut len = (byte & 0x1F) as usize + 1;
            if byte >> 5 == 7 {
                len *= 32;
            } else {
                class = byte >> 5;
            }
            if left < len {
                return get_or(&CLASSES, class as usize, LETTER);
            }
            left -= len;
            at += 1;
        }
        LETTER
    }
}

/// What the characters so far say of a break before the next one that is drawn.
#[derive(Clone, Copy)]
pub(super) struct Behind(Last);

#[derive(Clone, Copy)]
enum Last {
    Glyph(Side),
    Hyphen,
    ZeroWidthSpace,
}

impl Behind {
    /// At a line's start, or after a space.
    pub(super) const WORD_START: Self = Self(Last::Glyph(Side::Forbids));

    pub(super) const fn pass_invisible(&mut self, character: char) {
        match character {
            ZERO_WIDTH_SPACE => self.0 = Last::ZeroWidthSpace,
            WORD_JOINER | BYTE_ORDER_MARK => self.0 = Last::Glyph(Side::Forbids),
            _ => {}
        }
    }

    /// Moves past a character that is drawn as `glyph`, and returns the gap before it.
    pub(super) const fn pass(&mut self, face: &Face, character: char, glyph: usize) -> Gap {
        let is_hyphen = matches!(character, '-' | '\u{2010}' | '\u{2012}'..='\u{2014}');
        let is_glue = matches!(character, '\u{A0}' | '\u{2007}' | '\u{2011}' | '\u{202F}');
        let class = if is_hyphen || is_glue { GLUE } else { Class::of_glyph(face, glyph) };
        let gap = match (self.0, class.before) {
            (Last::ZeroWidthSpace, _) => Gap::BetweenWords,
            (Last::Glyph(Side::Forbids), _) | (_, Side::Forbids) => Gap::Forbidden,
            // As in "x=-5", "->" and "pre-, mid- and post-war".
            (Last::Hyphen, _) if matches!(character, '!'..='@') => Gap::Forbidden,
            (Last::Glyph(Side::Neutral), Side::Neutral) => Gap::WithinWord,
            (Last::Hyphen | Last::Glyph(_), _) => Gap::BetweenWords,
        };
        // A hyphen that starts a word is a sign, and stays with it.
        let starts_word = matches!(self.0, Last::Glyph(Side::Forbids) | Last::ZeroWidthSpace);
        self.0 = if is_hyphen && !starts_word { Last::Hyphen } else { Last::Glyph(class.after) };
        gap
    }
}
