//! The placeholders of the libraries that keep their texts in gettext, JSON, TOML or CSV: names in
//! braces, ICU's plurals and selects, and printf's. What is none of those is text.

use std::ops::Range;

use super::uses::{Letter, Reader};

/// What may follow a name and a comma, in ICU and i18next.
const FORMATTERS: [&str; 8] =
    ["number", "date", "time", "datetime", "currency", "duration", "ordinal", "spellout"];

/// A brace that has not been closed.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Open {
    /// Of a plural or a select, in which only the variants are text.
    Choice { is_plural: bool },
    /// In a plural's, `#` stands for the number.
    Variant { is_plural: bool },
    /// One in a variant's text.
    Text,
}

/// Notes all of a text but its placeholders.
pub fn read_around(letters: &[Letter], reader: &mut Reader<'_>) {
    let text: Vec<char> = letters.iter().map(|letter| letter.character).collect();
    let mut shown = Vec::new();
    let mut open = Vec::new();
    let mut at = 0;
    while let Some(&character) = text.get(at) {
        let mut length = 1;
        match (open.last().copied(), character) {
            (Some(Open::Choice { is_plural }), '{') => open.push(Open::Variant { is_plural }),
            (Some(Open::Choice { .. } | Open::Variant { .. }), '}') => _ = open.pop(),
            (Some(Open::Choice { .. }), _) | (Some(Open::Variant { is_plural: true }), '#') => {}
            (innermost, _) => {
                if let Some((choice, head)) = choice(&text[at..]) {
                    open.push(choice);
                    length = head;
                } else if let Some(placeholder) = placeholder(&text, at) {
                    length = placeholder.length;
                    placeholder.read(&letters[at..at + length], reader);
                } else {
                    shown.push(letters[at]);
                    match (innermost, character) {
                        (Some(_), '{') => open.push(Open::Text),
                        (Some(_), '}') => _ = open.pop(),
                        _ => {}
                    }
                }
            }
        }
        at += length;
    }
    // What only starts as a choice is none.
    reader.shown(if open.is_empty() { shown } else { letters.to_vec() });
}

struct Placeholder {
    length: usize,
    /// The part that says how to write the value, as in `{day:%m月%d日}`.
    pattern: Range<usize>,
    /// ICU shows what is between apostrophes as it stands, and other libraries don't.
    is_quoted: bool,
}

impl Placeholder {
    fn plain(length: usize) -> Self {
        Self { length, pattern: 0..0, is_quoted: false }
    }

    fn read(self, letters: &[Letter], reader: &mut Reader<'_>) {
        if self.is_quoted {
            reader.perhaps_shown(letters.iter().copied());
        }
        for &letter in &letters[self.pattern] {
            if !letter.character.is_ascii() {
                reader.shown([letter]);
            } else if !letter.character.is_alphanumeric() {
                reader.perhaps_shown([letter]);
            }
        }
    }
}

fn placeholder(text: &[char], at: usize) -> Option<Placeholder> {
    let before = at.checked_sub(1).map(|before| text[before]);
    match &text[at..] {
        rest @ (['{', ..] | ['%', '{', ..]) => {
            let found = in_braces(rest)?;
            let is_quoted = before == Some('\'') && rest.get(found.length) == Some(&'\'');
            Some(Placeholder { is_quoted, ..found })
        }
        // After a number, or after another, it is a percent sign.
        rest @ ['%', ..] if !before.is_some_and(|one| one.is_ascii_digit() || one == '%') => {
            printf(rest).map(Placeholder::plain)
        }
        _ => None,
    }
}

/// `{}`, `{0}`, `{name}`, `{{name}}`, `%{name}`, `{name:>4}` or `{name, number, integer}`.
fn in_braces(text: &[char]) -> Option<Placeholder> {
    let mut cursor = Cursor { text, at: 0 };
    // In `{0}%{1}` the sign is text, so it is perhaps shown.
    let has_sign = cursor.eat('%');
    cursor.eat('{');
    let is_double = cursor.eat('{');
    cursor.name();
    let mut pattern = 0..usize::from(has_sign);
    if cursor.eat(':') {
        pattern = cursor.take(|one| !matches!(one, '{' | '}' | ' '));
    } else if cursor.eat(',') {
        FORMATTERS.contains(&cursor.name().as_str()).then_some(())?;
        cursor.eat(',');
        pattern = cursor.take(|one| !matches!(one, '{' | '}'));
    }
    let is_closed = cursor.eat('}') && (!is_double || cursor.eat('}'));
    is_closed.then_some(Placeholder { pattern, ..Placeholder::plain(cursor.at) })
}

/// The length of `%s`, `%1$s`, `%(name)s`, `%.1f` or `%lu`.
fn printf(text: &[char]) -> Option<usize> {
    let mut cursor = Cursor { text, at: 1 };
    let is_named = cursor.eat('(');
    if is_named {
        cursor.name();
        cursor.eat(')').then_some(())?;
    }
    cursor.take(|one| one.is_ascii_digit() || "$.+-#*".contains(one));
    cursor.take(|one| "lhz".contains(one));
    "sdiufgcxX@".chars().find(|conversion| cursor.eat(*conversion))?;
    // Hungarian and Turkish put endings after a percent sign.
    let starts_word = text.get(cursor.at).is_some_and(char::is_ascii_alphabetic);
    (is_named || !starts_word).then_some(cursor.at)
}

/// The start of `{count, plural, one {…} other {…}}`, and its length up to the first variant.
fn choice(text: &[char]) -> Option<(Open, usize)> {
    let mut cursor = Cursor { text, at: 0 };
    (cursor.eat('{') && !cursor.name().is_empty() && cursor.eat(',')).then_some(())?;
    let is_plural = match cursor.name().as_str() {
        "plural" | "selectordinal" => true,
        "select" => false,
        _ => return None,
    };
    cursor.eat(',').then_some(())?;
    cursor.take(|one| !matches!(one, '{' | '}'));
    (text.get(cursor.at) == Some(&'{')).then_some((Open::Choice { is_plural }, cursor.at))
}

struct Cursor<'a> {
    text: &'a [char],
    at: usize,
}

impl Cursor<'_> {
    fn eat(&mut self, character: char) -> bool {
        let is_next = self.text.get(self.at) == Some(&character);
        self.at += usize::from(is_next);
        is_next
    }

    fn take(&mut self, is_wanted: impl Fn(char) -> bool) -> Range<usize> {
        let start = self.at;
        self.at += self.text[start..].iter().take_while(|one| is_wanted(**one)).count();
        start..self.at
    }

    /// Takes one, which may be empty, and the spaces around it.
    fn name(&mut self) -> String {
        self.take(|one| one.is_ascii_whitespace());
        let name = self.take(|one| one.is_ascii_alphanumeric() || "_.-$".contains(one));
        self.take(|one| one.is_ascii_whitespace());
        self.text[name].iter().collect()
    }
}
