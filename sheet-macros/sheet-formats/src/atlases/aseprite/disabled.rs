//! What stands in for the reader when its feature is off.

use sheet_model::diagnostic::{Diagnostic, Stop};

use crate::atlases::reader::Reader;
use crate::document::Document;

pub fn read(document: &Document<'_>, reader: &mut Reader<'_>) -> Result<(), Stop> {
    let enable = reader.options.caller.enable("aseprite");
    let diagnostic = Diagnostic::new("reading Aseprite's own files needs the feature `aseprite`")
        .at(document.source.start())
        .help(format!("{enable}, or export a sheet with JSON data"));
    Err(reader.report.fatal(diagnostic))
}
