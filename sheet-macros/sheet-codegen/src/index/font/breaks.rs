//! Each glyph's class for breaking lines, so that the runtime needs no table of Unicode's.

use unicode_linebreak::{BreakClass, break_property};

/// The most glyphs in the run of one byte, and the unit of a byte that lengthens a run.
const SHORT_RUN: usize = 32;
/// In place of a class: the run before goes on.
const LONGER: u8 = 7;
/// From here on, punctuation is that of Chinese and Japanese.
const FIRST_WIDE_MARK: char = '\u{2E80}';

/// The runtime's `breaks::CLASSES` has their meanings, in this order.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Class {
    Letter,
    Wide,
    WideClosing,
    WideOpening,
    Closing,
    Opening,
    Glue,
}

impl Class {
    fn of(character: char) -> Self {
        let (opening, closing) = if character >= FIRST_WIDE_MARK {
            (Self::WideOpening, Self::WideClosing)
        } else {
            (Self::Opening, Self::Closing)
        };
        match break_property(character.into()) {
            BreakClass::Ideographic | BreakClass::EmojiBase => Self::Wide,
            BreakClass::OpenPunctuation | BreakClass::Prefix => opening,
            BreakClass::ClosePunctuation
            | BreakClass::CloseParenthesis
            | BreakClass::Exclamation
            | BreakClass::InfixSeparator
            | BreakClass::Inseparable
            | BreakClass::Postfix
            | BreakClass::Symbol
            | BreakClass::After
            | BreakClass::NonStarter
            | BreakClass::ConditionalJapaneseStarter
            | BreakClass::CombiningMark
            | BreakClass::EmojiModifier => closing,
            // Languages differ on which way these face, but Chinese and Japanese don't.
            BreakClass::Quotation => match character {
                '‘' | '“' => Self::Opening,
                '’' | '”' => Self::Closing,
                _ => Self::Glue,
            },
            _ => Self::Letter,
        }
    }
}

/// The runtime's `Face::breaks`, for the characters of a font in the order of their glyphs.
pub(super) fn table(characters: impl Iterator<Item = char>) -> Vec<u8> {
    let mut classes: Vec<Class> = characters.map(Class::of).collect();
    // The other classes only forbid the breaks that these allow.
    if !classes.contains(&Class::Wide) {
        return Vec::new();
    }
    while classes.last() == Some(&Class::Letter) {
        classes.pop();
    }
    let mut bytes = Vec::new();
    for run in classes.chunk_by(|first, second| first == second) {
        let others = run.len() - 1;
        bytes.push((run[0] as u8) << 5 | (others % SHORT_RUN) as u8);
        let mut units = others / SHORT_RUN;
        while units > 0 {
            let taken = units.min(SHORT_RUN);
            bytes.push(LONGER << 5 | (taken - 1) as u8);
            units -= taken;
        }
    }
    bytes
}
