//! One fault: what is wrong, where, and what to do about it.

use std::fmt::Display;

use super::lint::Lint;
use crate::geometry::Rect;
use crate::source::Span;
use crate::wording::printable;

/// The work can't go on, and the report says why.
#[derive(Debug)]
pub struct Stop;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Severity {
    Error,
    Warning,
}

/// Which of the macro's arguments to underline.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Blame {
    /// The path of the input with this index.
    Input(usize),
    /// An option, and which of its entries.
    Option(&'static str, usize),
}

/// One fault. Its text is safe to print.
#[derive(Clone, Debug)]
pub struct Diagnostic {
    pub severity: Severity,
    pub lint: Option<Lint>,
    pub message: String,
    pub span: Option<Span>,
    pub label: Option<String>,
    /// Another place that has to do with it, and the words that lead up to that place.
    pub related: Option<(&'static str, Span)>,
    pub notes: Vec<String>,
    pub help: Option<String>,
    pub blame: Option<Blame>,
    /// The page and the rect that it is about.
    pub mark: Option<(usize, Rect)>,
}

impl Diagnostic {
    /// Starts an error, which `Report::lint` may turn into a warning.
    pub fn new(message: impl Display) -> Self {
        Self {
            severity: Severity::Error,
            lint: None,
            message: clean(message),
            span: None,
            label: None,
            related: None,
            notes: Vec::new(),
            help: None,
            blame: None,
            mark: None,
        }
    }

    pub fn cannot_write(path: &std::path::Path, error: &std::io::Error) -> Self {
        let help = match error.kind() {
            std::io::ErrorKind::StorageFull => "make room on the disk",
            _ => "check that its folder exists, and can be written to",
        };
        Self::new(format!("cannot write `{}`: {error}", path.display())).help(help)
    }

    pub fn at(self, span: Span) -> Self {
        Self { span: Some(span), ..self }
    }

    pub fn label(self, label: impl Display) -> Self {
        Self { label: Some(clean(label)), ..self }
    }

    pub fn related(self, lead: &'static str, span: Span) -> Self {
        Self { related: Some((lead, span)), ..self }
    }

    pub fn note(mut self, note: impl Display) -> Self {
        self.notes.push(clean(note));
        self
    }

    pub fn help(self, help: impl Display) -> Self {
        Self { help: Some(clean(help)), ..self }
    }

    pub fn blame(self, blame: impl Into<Blame>) -> Self {
        Self { blame: Some(blame.into()), ..self }
    }

    pub fn mark(self, page: usize, rect: Rect) -> Self {
        Self { mark: Some((page, rect)), ..self }
    }
}

/// Other crates' messages may quote any amount of the input.
fn clean(text: impl Display) -> String {
    const LONGEST: usize = 600;
    let text = text.to_string();
    match text.char_indices().nth(LONGEST) {
        Some((end, _)) => printable(&text[..end]) + "...",
        None => printable(&text),
    }
}
