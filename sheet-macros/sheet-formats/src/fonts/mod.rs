//! The formats of fonts.

use sheet_model::diagnostic::{Diagnostic, Report, Stop};
use sheet_model::font::Font;
use sheet_model::options::Options;

use crate::files::Files;

/// Reads the module's one input as a font, and finds its images.
pub fn read(_: &mut Files, _: &Options, report: &Report) -> Result<Font, Stop> {
    Err(report.fatal(Diagnostic::new("this is in no format of font that is known")))
}
