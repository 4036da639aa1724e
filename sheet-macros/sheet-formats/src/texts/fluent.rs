//! Fluent: the text of messages, terms, attributes and variants, and the literals in placeables.
//!
//! Fluent's own parsers pass over an entry that is miswritten. Here it is an error, since its text
//! would be missing. See <https://projectfluent.org/fluent/guide/>.

use sheet_model::diagnostic::Stop;
use sheet_model::limits;

use super::escapes;
use super::uses::{Letter, Reader};

const BLANK: [char; 2] = [' ', '\n'];

pub fn read(reader: &mut Reader<'_>) -> Result<(), Stop> {
    let mut parser = Parser { rest: &reader.source.text, depth: 0, reader };
    loop {
        parser.take(|one| one.is_ascii_whitespace());
        if parser.rest.is_empty() {
            return Ok(());
        }
        if parser.eat("#") {
            parser.take(|one| one != '\n');
        } else {
            parser.definition()?;
        }
    }
}

struct Parser<'a, 'b> {
    rest: &'a str,
    /// How many expressions lie around this place.
    depth: usize,
    reader: &'b mut Reader<'a>,
}

impl<'a> Parser<'a, '_> {
    /// A message, a term or an attribute.
    fn definition(&mut self) -> Result<(), Stop> {
        let start = self.rest;
        self.eat(".");
        let has_name = !self.name().is_empty();
        self.take(|one| one == ' ');
        if !(has_name && self.eat("=")) {
            self.rest = start;
            return Err(self.expected("`name = text`"));
        }
        self.pattern()
    }

    /// Text and placeables, up to the first line that doesn't go on with them.
    fn pattern(&mut self) -> Result<(), Stop> {
        loop {
            let text = self.take(|one| !matches!(one, '{' | '}' | '\n'));
            self.reader.shown(self.reader.letters(text));
            if self.eat("{") {
                self.placeable()?;
                continue;
            }
            let next = self.rest.trim_start_matches(BLANK);
            let is_indented = self.rest[..self.rest.len() - next.len()].ends_with(' ');
            let is_text = is_indented && !next.starts_with(['[', '*', '.', '}']);
            if !is_text && !next.starts_with('{') {
                return Ok(());
            }
            self.rest = next;
        }
    }

    /// From after its `{`.
    fn placeable(&mut self) -> Result<(), Stop> {
        self.nested(|parser| {
            let literal = parser.expression()?;
            if parser.eat_token("->") {
                parser.variants()?;
            } else {
                parser.reader.shown(literal);
            }
            parser.expect("}")
        })
    }

    fn variants(&mut self) -> Result<(), Stop> {
        while self.eat_token("[") || self.eat_token("*[") {
            self.take(|one| !matches!(one, ']' | '\n'));
            self.expect("]")?;
            self.pattern()?;
        }
        Ok(())
    }

    /// Returns a literal's letters, which are shown or not by where it stands.
    fn expression(&mut self) -> Result<Vec<Letter>, Stop> {
        if self.eat_token("\"") {
            return self.string();
        }
        if self.eat("{") {
            self.placeable()?;
            return Ok(Vec::new());
        }
        if self.rest.trim_start_matches('-').starts_with(|one: char| one.is_ascii_digit()) {
            let start = self.rest;
            self.eat("-");
            self.take(|one| one.is_ascii_digit() || one == '.');
            return Ok(self.reader.letters(&start[..start.len() - self.rest.len()]).collect());
        }
        self.eat("$");
        let name = self.name();
        if name.is_empty() {
            return Err(self.expected("a name, a number or a string"));
        }
        if self.eat(".") {
            self.name();
        }
        if self.eat_token("(") {
            self.nested(|parser| parser.arguments(name.starts_with('-')))?;
        }
        Ok(Vec::new())
    }

    /// A function's named arguments are its settings. Any other may come out as text.
    fn arguments(&mut self, is_of_term: bool) -> Result<(), Stop> {
        while !self.eat_token(")") {
            let mut literal = self.expression()?;
            if self.eat_token(":") {
                literal = self.expression()?;
                // A setting is ASCII, and a pattern for a date need not be.
                literal.retain(|letter| is_of_term || !letter.character.is_ascii());
            }
            self.reader.perhaps_shown(literal);
            if !self.eat_token(",") {
                return self.expect(")");
            }
        }
        Ok(())
    }

    /// From after its opening quote.
    fn string(&mut self) -> Result<Vec<Letter>, Stop> {
        let length = escapes::closing_quote(self.rest);
        let length = length.ok_or_else(|| self.expected("a string that ends on its line"))?;
        let letters = escapes::undo(&self.rest[..length], escape, self.reader)?;
        self.rest = &self.rest[length + 1..];
        Ok(letters)
    }

    fn nested(&mut self, parse: impl FnOnce(&mut Self) -> Result<(), Stop>) -> Result<(), Stop> {
        if self.depth == limits::NESTING {
            let message = format!("this file is nested more than {} deep", limits::NESTING);
            let help = "look for something that is never closed";
            return Err(self.reader.fault(&self.rest[..0], &message, help));
        }
        self.depth += 1;
        parse(self)?;
        self.depth -= 1;
        Ok(())
    }

    fn name(&mut self) -> &'a str {
        let is_in_name = |one: char| one.is_ascii_alphanumeric() || matches!(one, '_' | '-');
        let mut length = self.rest.find(|one| !is_in_name(one)).unwrap_or(self.rest.len());
        if self.rest[..length].ends_with('-') && self.rest[length..].starts_with('>') {
            length -= 1;
        }
        self.advance(length)
    }

    fn take(&mut self, is_wanted: impl Fn(char) -> bool) -> &'a str {
        self.advance(self.rest.find(|one| !is_wanted(one)).unwrap_or(self.rest.len()))
    }

    fn advance(&mut self, length: usize) -> &'a str {
        let (taken, rest) = self.rest.split_at(length);
        self.rest = rest;
        taken
    }

    fn eat(&mut self, text: &str) -> bool {
        self.rest.strip_prefix(text).map(|rest| self.rest = rest).is_some()
    }

    /// Passes over any blank before it, whether it is there or not.
    fn eat_token(&mut self, token: &str) -> bool {
        self.rest = self.rest.trim_start_matches(BLANK);
        self.eat(token)
    }

    fn expect(&mut self, token: &str) -> Result<(), Stop> {
        if self.eat_token(token) { Ok(()) } else { Err(self.expected(&format!("`{token}`"))) }
    }

    fn expected(&self, what: &str) -> Stop {
        let line = self.rest.split('\n').next().unwrap_or(self.rest);
        let help = "indent a text's further lines with spaces, close each `{`, and write a brace \
                    that is text as `{\"{\"}`";
        self.reader.fault(line, &format!("this is not valid Fluent: expected {what}"), help)
    }
}

fn escape(text: &str) -> Option<(char, usize)> {
    match text.get(..2)? {
        "\\U" => escapes::code_point(text, 6),
        "\\u" | "\\\\" | "\\\"" => escapes::at_start(text),
        _ => None,
    }
}
