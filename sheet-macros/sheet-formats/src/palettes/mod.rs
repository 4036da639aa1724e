//! The files that `colors` can name. Their content says what they are, and not their extension.

mod image;
mod text;

use std::path::Path;

use sheet_model::color::{MOST_COLORS, Swatch};
use sheet_model::diagnostic::{Diagnostic, Report, Stop};
use sheet_model::image_file::Content;
use sheet_model::limits;
use sheet_model::options::{Opt, ReadOptions};
use sheet_model::source::{Source, Text};

use crate::files::{Files, cannot_read, decode};
use crate::image::content_of;

const KINDS: &str = "name a `.gpl`, a `.hex`, a JASC `.pal`, a PNG or an Aseprite file";

/// Reads the palette at `written`, a path that the user gave. It has at least one colour.
pub fn read(
    written: &Path,
    files: &mut Files,
    options: &ReadOptions,
    report: &Report,
) -> Result<Vec<Swatch>, Stop> {
    entries(written, files, options, report).map_err(|fault| report.fatal(fault.blame(Opt::Colors)))
}

fn entries(
    written: &Path,
    files: &mut Files,
    options: &ReadOptions,
    report: &Report,
) -> Result<Vec<Swatch>, Box<Diagnostic>> {
    let name = written.display().to_string();
    let unreadable = |error: std::io::Error| match error.kind() {
        std::io::ErrorKind::IsADirectory | std::io::ErrorKind::FileTooLarge => {
            Diagnostic::new(format!("cannot read `{name}` as a palette: {error}")).help(KINDS)
        }
        _ => cannot_read(written, &error, options),
    };
    let path = options.resolve(written).map_err(unreadable)?;
    let add_source =
        |text: Text| report.add_source(|id| Source::new(id, 0, name.clone(), path.clone(), text));

    let entries = if let Content::Measured { kind, size } = content_of(&path, files) {
        let bytes = files.read(&path, limits::IMAGE_BYTES).map_err(unreadable)?;
        let start = add_source(Text::default()).start();
        image::entries(kind, size, &bytes, options.caller).map_err(|fault| fault.at(start))?
    } else {
        let bytes = files.read(&path, limits::METADATA_BYTES).map_err(unreadable)?;
        let text = decode(&bytes).map_err(|_| {
            Diagnostic::new(format!("`{name}` is no kind of palette that is read")).help(KINDS)
        })?;
        text::entries(&add_source(text))?
    };

    if entries.len() > MOST_COLORS {
        let message =
            format!("`{name}` has more than {MOST_COLORS} colours, the most in a palette");
        let reduced = Opt::Colors.spell(options.caller, "256");
        return Err(Diagnostic::new(message).help(format!("remove some, or use {reduced}")).into());
    }
    if entries.iter().all(|entry| *entry == Swatch::Transparent) {
        return Err(Diagnostic::new(format!("`{name}` has no colour")).help(KINDS).into());
    }
    Ok(entries)
}
