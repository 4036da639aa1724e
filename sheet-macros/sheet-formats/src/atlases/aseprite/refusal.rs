//! The error for a file that can't be read.

use sheet_model::diagnostic::{Diagnostic, Report, Stop};
use sheet_model::source::Span;

use crate::image::aseprite::Unreadable;

pub fn refuse(Unreadable { reason, help }: Unreadable, span: Span, report: &Report) -> Stop {
    let diagnostic = Diagnostic::new(format!("this Aseprite file can't be read: {reason}"));
    report.fatal(diagnostic.at(span).help(help))
}
