//! The characters that texts use, and where.

use std::collections::BTreeMap;

use sheet_model::diagnostic::Diagnostic;
use sheet_model::options::Opt;
use sheet_model::source::Span;

/// Each character, with the first place that has it.
pub type Uses = BTreeMap<char, Place>;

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
