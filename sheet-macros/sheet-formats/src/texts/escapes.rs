//! Escapes that start with a backslash, which the formats have mostly in common.

use sheet_model::diagnostic::Stop;

use super::uses::{Letter, Reader};

/// What the escape at the start of `text` stands for, and its length.
pub fn at_start(text: &str) -> Option<(char, usize)> {
    let character = match text.strip_prefix('\\')?.chars().next()? {
        'u' => return utf_16(text),
        'U' => return code_point(text, 8),
        'x' => return code_point(text, 2),
        'a' => '\x07',
        'b' => '\x08',
        'e' => '\x1B',
        'f' => '\x0C',
        'n' => '\n',
        'r' => '\r',
        't' => '\t',
        'v' => '\x0B',
        itself @ ('\\' | '"' | '\'' | '/' | '?') => itself,
        _ => return None,
    };
    Some((character, 2))
}

/// A backslash, a letter, and then this many hexadecimal digits.
pub fn code_point(text: &str, digits: usize) -> Option<(char, usize)> {
    Some((char::from_u32(number(text, digits)?)?, 2 + digits))
}

/// `\u` and four digits, or two of those for a pair of surrogates.
fn utf_16(text: &str) -> Option<(char, usize)> {
    let unit = |at| {
        let escape = text.get(at..).filter(|rest: &&str| rest.starts_with("\\u"))?;
        u16::try_from(number(escape, 4)?).ok()
    };
    let character = char::decode_utf16([0, 6].into_iter().map_while(unit)).next()?.ok()?;
    Some((character, 6 * character.len_utf16()))
}

fn number(escape: &str, digits: usize) -> Option<u32> {
    let mut digits = escape.get(2..2 + digits)?.chars();
    digits.try_fold(0, |number, digit| Some(number * 16 + digit.to_digit(16)?))
}

/// Undoes the escapes of a slice of the file, which `escape` reads as [`at_start`] does.
pub fn undo<'a>(
    mut rest: &'a str,
    escape: fn(&str) -> Option<(char, usize)>,
    reader: &Reader<'a>,
) -> Result<Vec<Letter>, Stop> {
    let mut letters = Vec::new();
    while let Some(at) = rest.find('\\') {
        letters.extend(reader.letters(&rest[..at]));
        rest = &rest[at..];
        let (character, length) = escape(rest).ok_or_else(|| refuse(rest, reader))?;
        letters.push(reader.letter(character, &rest[..length]));
        rest = &rest[length..];
    }
    letters.extend(reader.letters(rest));
    Ok(letters)
}

/// Reports the escape at the start of `rest`.
pub fn refuse(rest: &str, reader: &Reader<'_>) -> Stop {
    let help = "write the character itself, in UTF-8, or `\\\\` for a backslash";
    reader.fault(&rest[..1], "this escape stands for no character", help)
}

/// Where the string ends whose inside starts `text`, if it does so on its line.
pub fn closing_quote(text: &str) -> Option<usize> {
    let mut is_escaped = false;
    for (at, byte) in text.bytes().enumerate() {
        match byte {
            b'\n' => break,
            b'"' if !is_escaped => return Some(at),
            _ => is_escaped = byte == b'\\' && !is_escaped,
        }
    }
    None
}
