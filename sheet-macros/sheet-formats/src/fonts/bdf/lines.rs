//! The lines of a BDF file, each a keyword and its value.

use std::fmt::Display;

use sheet_model::diagnostic::{Diagnostic, Report, Stop};
use sheet_model::limits;
use sheet_model::source::Source;
use sheet_model::wording::{Quoted, thousands};

use crate::fonts::damage::damaged;

#[derive(Clone)]
pub struct Lines<'a> {
    source: &'a Source,
    report: &'a Report,
    rest: std::str::Lines<'a>,
}

#[derive(Clone, Copy)]
pub struct Line<'a> {
    source: &'a Source,
    report: &'a Report,
    pub text: &'a str,
    pub keyword: &'a str,
    /// Without the quotes that a property's may have.
    pub value: &'a str,
}

impl<'a> Lines<'a> {
    pub fn new(source: &'a Source, report: &'a Report) -> Self {
        Self { source, report, rest: source.text.lines() }
    }

    /// The next line that is neither blank nor a comment, which a whole font still has.
    pub fn take(&mut self) -> Result<Line<'a>, Stop> {
        let line = self.advance();
        line.ok_or_else(|| {
            self.report.fatal(damaged("it ends before `ENDFONT`", self.source.end()))
        })
    }

    pub fn peek(&self) -> Result<Line<'a>, Stop> {
        self.clone().take()
    }

    /// Refuses more glyphs, which would be lost. Mail and editors leave other things at the end.
    pub fn expect_end(&mut self) -> Result<(), Stop> {
        while let Some(line) = self.advance() {
            if line.keyword == "STARTCHAR" {
                let help = "move it before `ENDFONT`, or give each font a file of its own";
                return Err(line.fault("this glyph comes after the end of the font", help));
            }
        }
        Ok(())
    }

    fn advance(&mut self) -> Option<Line<'a>> {
        let says_something = |text: &&str| !text.is_empty() && !text.starts_with("COMMENT");
        let text = self.rest.by_ref().map(str::trim).find(says_something)?;
        let (keyword, value) = text.split_once([' ', '\t']).unwrap_or((text, ""));
        let value = value.trim().trim_matches('"');
        Some(Line { source: self.source, report: self.report, text, keyword, value })
    }
}

impl Line<'_> {
    pub fn fault(self, message: impl Display, help: impl Display) -> Stop {
        self.report.fatal(Diagnostic::new(message).at(self.source.span_of(self.text)).help(help))
    }

    pub fn damaged(self, reason: impl Display) -> Stop {
        self.report.fatal(damaged(reason, self.source.span_of(self.text)))
    }

    pub fn unexpected(self, wanted: &str) -> Stop {
        self.damaged(format!("{} stands where {wanted} belongs", Quoted(self.keyword)))
    }

    /// The first `N` numbers of its value. `example` is a value that would do.
    pub fn numbers<const N: usize>(self, example: &str) -> Result<[i32; N], Stop> {
        let keyword = self.keyword;
        let mut words = self.value.split_whitespace();
        let mut numbers = [0; N];
        for number in &mut numbers {
            *number = words.next().and_then(|word| word.parse().ok()).ok_or_else(|| {
                let wanted =
                    if N == 1 { "a whole number".into() } else { format!("{N} whole numbers") };
                self.fault(
                    format!("`{keyword}` takes {wanted}"),
                    format!("write it as in `{keyword} {example}`"),
                )
            })?;
        }
        Ok(numbers)
    }

    /// Like `numbers`, for lengths in pixels.
    pub fn pixels<const N: usize>(self, example: &str) -> Result<[i32; N], Stop> {
        let numbers = self.numbers::<N>(example)?;
        if numbers.iter().any(|number| number.unsigned_abs() > limits::FONT_METRIC) {
            let limit = thousands(limits::FONT_METRIC);
            return Err(self.damaged(format!("`{}` is over {limit} pixels", self.keyword)));
        }
        Ok(numbers)
    }
}
