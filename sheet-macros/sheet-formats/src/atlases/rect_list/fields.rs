//! A line to its fields.

use crate::syntax::parse_number;

/// More fields than this make no row, and need not be found.
const MOST_FIELDS: usize = 256;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Separator {
    Semicolon,
    Tab,
    Comma,
    Bar,
    Space,
}

/// In the order in which they are tried: a comma between semicolons is a decimal comma.
pub const SEPARATORS: [Separator; 5] =
    [Separator::Semicolon, Separator::Tab, Separator::Comma, Separator::Bar, Separator::Space];

#[derive(Clone, Copy, Debug)]
pub struct Field<'a> {
    /// Without the spaces and the quotes around it.
    pub text: &'a str,
    pub number: Option<f64>,
    is_quoted: bool,
}

impl<'a> Field<'a> {
    pub fn new(text: &'a str, has_decimal_comma: bool) -> Self {
        let text = text.trim();
        let inner = text.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
        let text = inner.map_or(text, str::trim);
        // Three digits after the comma could as well be thousands.
        let fraction = text
            .split_once(',')
            .filter(|(_, fraction)| has_decimal_comma && !matches!(fraction.len(), 0 | 3));
        let number = match fraction {
            Some((integer, fraction)) => parse_number(&format!("{integer}.{fraction}")),
            None => parse_number(text),
        };
        Self { text, number, is_quoted: inner.is_some() }
    }

    pub fn unquoted(&self) -> String {
        if self.is_quoted { self.text.replace("\"\"", "\"") } else { self.text.to_owned() }
    }
}

impl Separator {
    fn matches(self, character: char) -> bool {
        match self {
            Self::Semicolon => character == ';',
            Self::Tab => character == '\t',
            Self::Comma => character == ',',
            Self::Bar => character == '|',
            Self::Space => character.is_whitespace(),
        }
    }

    /// Splits a line outside quotes, and drops the empty fields at its end.
    pub fn split(self, line: &str) -> Vec<Field<'_>> {
        let mut is_in_quotes = false;
        let mut is_at_start = true;
        let mut was_quoted = false;
        let is_boundary = |character: char| {
            let is_boundary = !is_in_quotes && self.matches(character);
            // Only a quote at the start of a field opens one, so `12" pipe` is a name.
            if character == '"' && (is_at_start || was_quoted) {
                is_in_quotes = !is_in_quotes;
                was_quoted = true;
            }
            was_quoted &= !is_boundary;
            is_at_start = is_boundary || (is_at_start && character.is_whitespace());
            is_boundary
        };
        let is_space = self == Self::Space;
        let mut fields = Vec::new();
        for part in line.split(is_boundary) {
            // Several spaces are one separator.
            if is_space && part.is_empty() {
                continue;
            }
            fields.push(Field::new(part, !is_space));
            if fields.len() == MOST_FIELDS {
                break;
            }
        }
        while fields.last().is_some_and(|field| field.text.is_empty()) {
            fields.pop();
        }
        fields
    }
}
