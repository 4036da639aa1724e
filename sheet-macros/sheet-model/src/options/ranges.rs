//! The option `ranges`: characters from one to another, such as `a-z` or `U+0400-U+04FF`.

use std::ops::RangeInclusive;

use super::table::{Opt, ReadOptions};
use crate::diagnostic::{Caller, Diagnostic};
use crate::wording::Quoted;

impl ReadOptions {
    /// Whether any option says which characters of a font to keep.
    pub fn chooses_characters(&self) -> bool {
        self.chars.is_some() || self.ranges.is_some() || self.chars_from.is_some()
    }

    /// Each entry of `ranges` that is a range. [`check`](super::Options::check) reports any other.
    pub fn character_ranges(&self) -> Vec<RangeInclusive<char>> {
        self.ranges.iter().flatten().filter_map(|text| parse(text)).collect()
    }

    /// `ranges` with one entry, as the caller would write it.
    pub fn spell_range(&self, range: &str) -> String {
        if self.caller == Caller::Command {
            Opt::Ranges.spell(self.caller, range)
        } else {
            Opt::Ranges.spell(self.caller, &format!("[\"{range}\"]"))
        }
    }

    pub(super) fn bad_ranges(&self) -> Option<Diagnostic> {
        let ranges = self.ranges.as_ref()?;
        if ranges.is_empty() {
            let diagnostic = Diagnostic::new("`ranges` is empty, so it keeps nothing");
            return Some(diagnostic.help("add a range, or leave the option out"));
        }
        let index = ranges.iter().position(|text| parse(text).is_none())?;
        let message = format!("{} is no range of characters", Quoted(&ranges[index]));
        let help = format!(
            "give each range by itself, from its lowest character to its highest, as in {} or {}",
            self.spell_range("a-z"),
            self.spell_range("U+0400-U+04FF"),
        );
        Some(Diagnostic::new(message).help(help).blame(Opt::Ranges.entry(index)))
    }
}

/// Two characters with a `-` between them, or one alone.
fn parse(text: &str) -> Option<RangeInclusive<char>> {
    let (first, rest) = split_character(text)?;
    if rest.is_empty() {
        return Some(first..=first);
    }
    let (last, rest) = split_character(rest.strip_prefix('-')?)?;
    (rest.is_empty() && first <= last).then_some(first..=last)
}

/// The character that a text starts with, as itself or as `U+` and its number, and what follows.
fn split_character(text: &str) -> Option<(char, &str)> {
    let Some(number) = text.strip_prefix("U+").or(text.strip_prefix("u+")) else {
        let mut characters = text.chars();
        return Some((characters.next()?, characters.as_str()));
    };
    let rest = number.trim_start_matches(|digit: char| digit.is_ascii_hexdigit());
    let code = u32::from_str_radix(number.strip_suffix(rest)?, 16).ok()?;
    Some((char::from_u32(code)?, rest))
}

#[cfg(test)]
mod tests {
    use super::parse;

    #[test]
    fn an_end_is_a_character_or_its_number() {
        assert_eq!(parse("a-z"), Some('a'..='z'));
        assert_eq!(parse("U+0400-u+4ff"), Some('\u{400}'..='\u{4FF}'));
        assert_eq!(parse("U-U+7A"), Some('U'..='z'));
        assert_eq!(parse("--9"), Some('-'..='9'));
        assert_eq!(parse("U+20AC"), Some('€'..='€'));
        for text in ["", "z-a", "a-", "az", "a-zA-Z", "U+", "U+110000", "0x41-0x5A", "65-90"] {
            assert_eq!(parse(text), None, "{text}");
        }
    }
}
