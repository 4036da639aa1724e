//! gettext's `.po` and `.pot`: each entry's translation, or its `msgid` where that would be shown.

use sheet_model::diagnostic::Stop;

use super::uses::{Letter, Reader};
use super::{escapes, placeholders};

/// The pieces of one string, each without its quotes.
type Pieces<'a> = Vec<&'a str>;

#[derive(Default)]
struct Entry<'a> {
    is_fuzzy: bool,
    /// Each keyword, with its string.
    fields: Vec<(&'a str, Pieces<'a>)>,
}

impl<'a> Entry<'a> {
    /// The strings of the keywords that start so.
    fn strings(&self, start: &str) -> impl Iterator<Item = &Pieces<'a>> {
        let fields = self.fields.iter().filter(move |(keyword, _)| keyword.starts_with(start));
        fields.map(|(_, pieces)| pieces)
    }

    fn is_complete(&self) -> bool {
        self.fields.last().is_some_and(|(keyword, _)| keyword.starts_with("msgstr"))
    }
}

pub fn read(reader: &mut Reader<'_>) -> Result<(), Stop> {
    let mut entry = Entry::default();
    for line in reader.source.text.lines().map(str::trim) {
        let starts_entry = ["#", "msgctxt", "msgid"].iter().any(|start| line.starts_with(start));
        if starts_entry && entry.is_complete() {
            read_entry(&std::mem::take(&mut entry), reader)?;
        }
        if let Some(flags) = line.strip_prefix("#,") {
            entry.is_fuzzy |= flags.split(',').any(|flag| flag.trim() == "fuzzy");
        } else if line.starts_with("#~") {
            // The flags so far were those of an obsolete entry.
            entry.is_fuzzy = false;
        } else {
            read_line(line, &mut entry, reader)?;
        }
    }
    read_entry(&entry, reader)
}

/// Takes keywords and strings, up to any comment.
fn read_line<'a>(
    mut rest: &'a str,
    entry: &mut Entry<'a>,
    reader: &Reader<'_>,
) -> Result<(), Stop> {
    while !rest.is_empty() && !rest.starts_with('#') {
        if let (Some(inside), Some((_, pieces))) = (rest.strip_prefix('"'), entry.fields.last_mut())
        {
            let length = escapes::closing_quote(inside).ok_or_else(|| {
                let help = "end it with `\"`, and start the next line with another";
                reader.fault(rest, "this string is not closed on its line", help)
            })?;
            pieces.push(&inside[..length]);
            rest = inside[length + 1..].trim_start();
            continue;
        }
        let (keyword, after) = rest.split_at(rest.find([' ', '\t', '"']).unwrap_or(rest.len()));
        let is_known =
            matches!(keyword, "msgctxt" | "msgid" | "msgid_plural" | "msgstr" | "domain")
                || (keyword.starts_with("msgstr[") && keyword.ends_with(']'));
        if !is_known {
            let help = "start each line with `msgid`, `msgstr`, a string or `#`, and write a quote \
                        inside a string as `\\\"`";
            return Err(reader.fault(rest, "this is not valid in a gettext file", help));
        }
        entry.fields.push((keyword, Pieces::new()));
        rest = after.trim_start();
    }
    Ok(())
}

fn read_entry<'a>(entry: &Entry<'a>, reader: &mut Reader<'a>) -> Result<(), Stop> {
    let is_empty = |pieces: &Pieces<'_>| pieces.iter().all(|piece| piece.is_empty());
    let ids = || entry.fields.iter().map(|(keyword, _)| *keyword).filter(|word| *word == "msgid");
    let Some((last, _)) = entry.fields.last() else { return Ok(()) };
    if ids().count() != 1 || !entry.is_complete() {
        let help = "give each entry one `msgid` and then its `msgstr`, which may be `\"\"`";
        return Err(reader.fault(ids().next().unwrap_or(last), "this entry is not whole", help));
    }
    let is_header = entry.strings("msgid").chain(entry.strings("msgctxt")).all(is_empty);
    let is_untranslated = entry.is_fuzzy || entry.strings("msgstr").any(is_empty);
    let ids = entry.strings("msgid").filter(|_| is_untranslated);
    let translations = entry.strings("msgstr").filter(|_| !entry.is_fuzzy && !is_header);
    for pieces in ids.chain(translations) {
        placeholders::read_around(&letters(pieces, reader)?, reader);
    }
    Ok(())
}

/// An octal or hexadecimal escape is one byte of UTF-8, and a character's may be in two pieces.
fn letters<'a>(pieces: &Pieces<'a>, reader: &Reader<'a>) -> Result<Vec<Letter>, Stop> {
    let mut letters: Vec<Letter> = Vec::new();
    for piece in pieces {
        letters.extend(escapes::undo(piece, escape, reader)?);
    }
    let written = |letter: &Letter| &reader.source.text[letter.start..letter.end];
    let high_byte = |letter: &Letter| byte(written(letter)).filter(|(byte, _)| !byte.is_ascii());
    let mut joined = Vec::new();
    let mut rest = letters.as_slice();
    while let Some(&first) = rest.first() {
        let bytes: Vec<u8> =
            rest.iter().take(4).map_while(high_byte).map(|(byte, _)| byte).collect();
        let (mut letter, mut length) = (first, 1);
        if let Some(chunk) = bytes.utf8_chunks().next() {
            let character = chunk.valid().chars().next();
            letter.character = character.ok_or_else(|| escapes::refuse(written(&first), reader))?;
            length = letter.character.len_utf8();
            letter.end = rest[length - 1].end;
        }
        joined.push(letter);
        rest = &rest[length..];
    }
    Ok(joined)
}

fn escape(text: &str) -> Option<(char, usize)> {
    byte(text).map(|(byte, length)| (byte.into(), length)).or_else(|| escapes::at_start(text))
}

/// The byte of `\303` or `\xC3` at the start of a text, and the escape's length.
fn byte(text: &str) -> Option<(u8, usize)> {
    let (start, radix, most) = if text.starts_with("\\x") { (2, 16, 2) } else { (1, 8, 3) };
    let digits = text.strip_prefix('\\')?[start - 1..].chars().take(most);
    let end = start + digits.take_while(|digit| digit.is_digit(radix)).count();
    Some((u8::from_str_radix(&text[start..end], radix).ok()?, end))
}
