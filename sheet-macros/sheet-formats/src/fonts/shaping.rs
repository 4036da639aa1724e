//! The lint `needs_shaping`. Glyphs are drawn one after another, from left to right, which gives a
//! wrong picture of scripts that join, reorder or stack their letters.

use std::collections::BTreeMap;

use sheet_model::diagnostic::{Diagnostic, Lint, Report};
use sheet_model::names::is_combining_mark;
use sheet_model::options::Opt;

use super::draft::code_point;
use crate::texts::Place;

/// Why a character is kept.
#[derive(Clone, Copy)]
pub enum Origin {
    Text(Place),
    Chars,
    /// This entry of `ranges` has it.
    Range(usize),
}

impl Origin {
    /// The lowest is the one to report: a text shows the most, and its first place is the clearest.
    fn rank(self) -> (usize, usize, u32) {
        match self {
            Self::Text(place) => (0, place.entry, place.span.start),
            Self::Chars => (1, 0, 0),
            Self::Range(entry) => (2, entry, 0),
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Need {
    /// It belongs on the character before it.
    Accent,
    /// It is a part of a Korean syllable.
    Jamo,
    /// It is half of a flag, or the skin tone of the emoji before it.
    Emoji,
    RightToLeft(&'static str),
    Shaping(&'static str),
}

/// Reports each script among the kept characters once.
pub fn lint(kept: impl Iterator<Item = (char, Origin)>, report: &Report) {
    let mut firsts: BTreeMap<Need, (char, Origin)> = BTreeMap::new();
    for (character, origin) in kept {
        let Some(need) = need_of(character) else { continue };
        let first = firsts.entry(need).or_insert((character, origin));
        if origin.rank() < first.1.rank() {
            *first = (character, origin);
        }
    }
    for (need, (character, origin)) in firsts {
        report.lint(Lint::NeedsShaping, || describe(need, character, origin));
    }
}

fn describe(need: Need, character: char, origin: Origin) -> Diagnostic {
    let what = match need {
        Need::Accent => "is a combining mark, which needs shaping".to_owned(),
        Need::Jamo => "is a part of a Hangul syllable, which needs shaping".to_owned(),
        Need::Emoji => "is a part of an emoji, which needs shaping".to_owned(),
        Need::RightToLeft(script) => format!("is of {script}, which runs from right to left"),
        Need::Shaping(script) => format!("is of {script}, which needs shaping"),
    };
    let diagnostic = Diagnostic::new(format!("{} {what}", code_point(character)))
        .note("glyphs are drawn one by one from left to right, so the text would look wrong");
    let is_decomposed = matches!(need, Need::Accent | Need::Jamo);
    let compose = "write each letter as one character, as Unicode's form NFC does";
    let help = |otherwise| if is_decomposed { compose } else { otherwise };
    match origin {
        Origin::Text(place) => place.mark(diagnostic.help(help("show this text as a sprite"))),
        Origin::Chars => diagnostic.help(help("take it out of `chars`")).blame(Opt::Chars),
        Origin::Range(entry) => {
            diagnostic.help("leave it out of `ranges`").blame(Opt::Ranges.entry(entry))
        }
    }
}

pub fn is_needed(character: char) -> bool {
    need_of(character).is_some()
}

/// Whether it is a combining mark of a script that otherwise needs no shaping.
pub fn is_accent(character: char) -> bool {
    need_of(character) == Some(Need::Accent)
}

/// It goes by Unicode's blocks.
fn need_of(character: char) -> Option<Need> {
    use Need::{RightToLeft, Shaping};

    // Digits and these signs of money stand alone, and run from left to right in any script.
    if character < '\u{300}' || character.is_numeric() || matches!(character, '฿' | '৳' | '៛')
    {
        return None;
    }
    Some(match u32::from(character) {
        0x0590..=0x05FF | 0xFB1D..=0xFB4F => RightToLeft("Hebrew"),
        0x0600..=0x06FF | 0x0750..=0x077F | 0x0870..=0x08FF => RightToLeft("Arabic"),
        0xFB50..=0xFDFF | 0xFE70..=0xFEFC => RightToLeft("Arabic"),
        0x0700..=0x074F | 0x0860..=0x086F => RightToLeft("Syriac"),
        0x0780..=0x07BF => RightToLeft("Thaana"),
        0x07C0..=0x085F | 0x1_0800..=0x1_0FFF | 0x1_E800..=0x1_EFFF => RightToLeft("a script"),
        0x0900..=0x097F | 0xA8E0..=0xA8FF => Shaping("Devanagari"),
        0x0980..=0x09FF => Shaping("Bengali"),
        0x0A00..=0x0A7F => Shaping("Gurmukhi"),
        0x0A80..=0x0AFF => Shaping("Gujarati"),
        0x0B00..=0x0B7F => Shaping("Odia"),
        0x0B80..=0x0BFF => Shaping("Tamil"),
        0x0C00..=0x0C7F => Shaping("Telugu"),
        0x0C80..=0x0CFF => Shaping("Kannada"),
        0x0D00..=0x0D7F => Shaping("Malayalam"),
        0x0D80..=0x0DFF => Shaping("Sinhala"),
        0x0E00..=0x0E7F => Shaping("Thai"),
        0x0E80..=0x0EFF => Shaping("Lao"),
        0x0F00..=0x0FFF => Shaping("Tibetan"),
        0x1000..=0x109F | 0xA9E0..=0xA9FF | 0xAA60..=0xAA7F => Shaping("Myanmar"),
        0x1780..=0x17FF => Shaping("Khmer"),
        0x1800..=0x18AF => Shaping("Mongolian"),
        0x1700..=0x177F | 0x1900..=0x194F | 0x1A00..=0x1AAF | 0x1B00..=0x1C4F => Shaping(BRAHMIC),
        0xA800..=0xA8DF | 0xA900..=0xA95F | 0xA980..=0xA9DF | 0xAA00..=0xAA5F => Shaping(BRAHMIC),
        0xAA80..=0xAAFF | 0xABC0..=0xABFF | 0x1_1000..=0x1_1FFF => Shaping(BRAHMIC),
        0x1100..=0x11FF | 0xA960..=0xA97F | 0xD7B0..=0xD7FF => Need::Jamo,
        0x1_F1E6..=0x1_F1FF | 0x1_F3FB..=0x1_F3FF => Need::Emoji,
        _ if is_combining_mark(character) => Need::Accent,
        _ => return None,
    })
}

const BRAHMIC: &str = "a Brahmic script";
