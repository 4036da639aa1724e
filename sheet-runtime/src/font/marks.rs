//! The characters that are not drawn as themselves. The model's `font` has the same rules.

pub(super) const SOFT_HYPHEN: char = '\u{AD}';
pub(super) const ZERO_WIDTH_SPACE: char = '\u{200B}';
pub(super) const WORD_JOINER: char = '\u{2060}';
/// Older text uses it as a word joiner.
pub(super) const BYTE_ORDER_MARK: char = '\u{FEFF}';

/// These have no glyph and no width, whatever the font has for them.
pub(super) const fn is_invisible(character: char) -> bool {
    // Nearly all text is settled by these two tests.
    if character < ZERO_WIDTH_SPACE {
        return matches!(character, '\r' | SOFT_HYPHEN);
    }
    if matches!(character, '\u{206A}'..'\u{FE00}') {
        return false;
    }
    match character {
        ZERO_WIDTH_SPACE..='\u{200D}' | WORD_JOINER | BYTE_ORDER_MARK => true,
        // Marks of direction, which Fluent puts around each value that it fills in.
        '\u{200E}' | '\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}' => true,
        // Variation selectors.
        '\u{FE00}'..='\u{FE0F}' | '\u{E0100}'..='\u{E01EF}' => true,
        _ => false,
    }
}

/// The plain twin of a tab, a no-break space or a non-breaking hyphen, for a font that lacks it.
pub(super) const fn stand_in(character: char) -> Option<char> {
    match character {
        '\t' | '\u{A0}' | '\u{2007}' | '\u{202F}' => Some(' '),
        '\u{2011}' => Some('-'),
        _ => None,
    }
}
