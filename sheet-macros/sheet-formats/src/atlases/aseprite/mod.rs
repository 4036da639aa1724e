//! Aseprite's own files. Each frame is composited, and the frames are packed into pages.

#[cfg(feature = "aseprite")]
mod chunks;
#[cfg(feature = "aseprite")]
mod read;

#[cfg(feature = "aseprite")]
pub use self::read::read;
use super::{Document, Likeness, Nature};

pub fn recognise(document: &Document<'_>) -> Likeness {
    Likeness::sure_if(document.nature == Nature::Aseprite)
}

#[cfg(not(feature = "aseprite"))]
pub fn read(
    document: &Document<'_>,
    reader: &mut super::Reader<'_>,
) -> Result<(), sheet_model::diagnostic::Stop> {
    let diagnostic = sheet_model::diagnostic::Diagnostic::new(
        "reading Aseprite's own files needs the feature `aseprite`",
    );
    let enable = crate::image::aseprite::how_to_enable(reader.options.caller);
    let help = format!("{enable}, or export a sheet with JSON data");
    Err(reader.report.fatal(diagnostic.at(document.source.start()).help(help)))
}
