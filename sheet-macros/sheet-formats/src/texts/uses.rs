//! The characters that texts use, and where.

use std::collections::{BTreeMap, BTreeSet};

use sheet_model::diagnostic::{Diagnostic, Report, Stop};
use sheet_model::options::Opt;
use sheet_model::source::{Source, Span};

use super::transcript::Transcript;

#[derive(Default)]
pub struct Uses {
    /// Each character, with the first place that has it.
    pub shown: BTreeMap<char, Place>,
    /// Whether these are shown depends on the library that reads the texts.
    pub perhaps: BTreeSet<char>,
}

#[derive(Clone, Copy)]
pub struct Place {
    /// Which of the files of `chars_from` it is in.
    pub entry: usize,
    pub span: Span,
}

impl Place {
    /// Points a message at this place.
    pub fn mark(self, diagnostic: Diagnostic) -> Diagnostic {
        diagnostic.at(self.span).blame(Opt::CharsFrom.entry(self.entry))
    }
}

/// A character of a text, and the bytes of the file that stand for it.
#[derive(Clone, Copy)]
pub struct Letter {
    pub character: char,
    pub start: usize,
    pub end: usize,
}

/// One file, and where its characters go.
pub struct Reader<'a> {
    pub source: &'a Source,
    pub entry: usize,
    pub uses: &'a mut Uses,
    /// Only a page needs one.
    pub transcript: Option<&'a mut Transcript>,
    pub report: &'a Report,
}

impl<'a> Reader<'a> {
    /// The character that `written`, a slice of the file, stands for.
    pub fn letter(&self, character: char, written: &str) -> Letter {
        let start = self.source.offset_of(written);
        Letter { character, start, end: start + written.len() }
    }

    /// A slice of the file, as it stands.
    pub fn letters(&self, part: &'a str) -> impl Iterator<Item = Letter> + use<'a> {
        let offset = self.source.offset_of(part);
        part.char_indices().map(move |(at, character)| {
            let start = offset + at;
            Letter { character, start, end: start + character.len_utf8() }
        })
    }

    pub fn shown(&mut self, letters: impl IntoIterator<Item = Letter>) {
        let mut part = Vec::new();
        for letter @ Letter { character, start, end } in letters {
            part.extend(self.transcript.is_some().then_some(letter));
            let place = || Place { entry: self.entry, span: self.source.span(start..end) };
            let first = self.uses.shown.entry(character).or_insert_with(place);
            // Not every reader goes in the file's order.
            if first.entry == self.entry && start < first.span.start as usize {
                *first = place();
            }
        }
        if let Some(transcript) = &mut self.transcript {
            transcript.add(part);
        }
    }

    pub fn perhaps_shown(&mut self, letters: impl IntoIterator<Item = Letter>) {
        self.uses.perhaps.extend(letters.into_iter().map(|letter| letter.character));
    }

    /// Reports a fault at a slice of the file.
    pub fn fault(&self, part: &str, message: &str, help: &str) -> Stop {
        let place = Place { entry: self.entry, span: self.source.span_of(part) };
        self.report.fatal(place.mark(Diagnostic::new(message).help(help)))
    }
}
