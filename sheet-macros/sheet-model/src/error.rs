//! The error of the public API.

use std::fmt;

use crate::diagnostic::{Caller, Diagnostic, Levels, Report, Style};

/// All that went wrong, as rustc would print it.
///
/// `Debug` prints the same text as `Display`, so the messages stay readable when a build script
/// unwraps the error or returns it from `main`.
#[derive(Clone)]
#[deny(missing_docs)]
pub struct Error {
    rendered: String,
}

/// Makes the error of a run. As a method, this would be public API.
pub fn from_report(report: &Report) -> Error {
    Error { rendered: report.render_all(Style::Plain).trim_end().to_owned() }
}

/// Makes the error of one fault that points into no file.
pub fn from_diagnostic(diagnostic: Diagnostic) -> Error {
    let report = Report::new(Levels::default(), Caller::BuildScript);
    report.error(diagnostic);
    from_report(&report)
}

impl fmt::Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.rendered)
    }
}

impl fmt::Debug for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        // It follows "Error: " or a panic's own words, and its first line must stay aligned.
        write!(formatter, "\n{}", self.rendered)
    }
}

impl std::error::Error for Error {}
