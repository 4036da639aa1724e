//! The characters that are not drawn as themselves. The model's `font` has the same rules.

pub(super) const SOFT_HYPHEN: char = '\u{AD}';
pub(super) const ZERO_WIDTH_SPACE: char = '\u{200B}';
pub(super) const WORD_JOINER: char = '\u{2060}';
/// Older text uses it as a word joiner.
pub(super) const BYTE_ORDER_MARK: char = '\u{FEFF}';

/// These have no glyph and no width, whatever the font has for them.
pub(super) const fn is_invisible(character: char) -> bool {
    matches!(
        character,
        '\r' | SOFT_HYPHEN | ZERO_WIDTH_SPACE..='\u{200D}' | WORD_JOINER | BYTE_ORDER_MARK
    )
}

/// The plain twin of a space or a hyphen that lines don't break at, for a font that lacks it.
pub(super) const fn stand_in(character: char) -> Option<char> {
    match character {
        '\u{A0}' | '\u{2007}' | '\u{202F}' => Some(' '),
        '\u{2011}' => Some('-'),
        _ => None,
    }
}
