//! The error for a font whose bytes make no sense.

use std::fmt::Display;

use sheet_model::diagnostic::Diagnostic;
use sheet_model::source::Span;

pub fn damaged(reason: impl Display, span: Span) -> Diagnostic {
    Diagnostic::new(format!("this font is damaged: {reason}"))
        .at(span)
        .help("download or export it again")
}
