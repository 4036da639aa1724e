//! From a module's input to the reader of its format, and on to a font.

use sheet_model::diagnostic::{Blame, Report, Stop};
use sheet_model::font::Font;
use sheet_model::options::ReadOptions;
use sheet_model::source::{Source, Text};

use super::draft::Draft;
use super::look::Look;
use super::selection::lint_range_in_chars;
use super::unused::refuse_unused;
use super::{formats, ink};
use crate::document::{Document, Likeness, Nature, open};
use crate::files::{Files, cannot_read};

/// Reads the module's one input as a font.
pub fn read(
    files: &mut Files,
    options: &ReadOptions,
    look: Look,
    report: &Report,
) -> Result<Font, Stop> {
    let (draft, has_errors) = report.watch(|| read_draft(files, options, look, report));
    if has_errors {
        return Err(Stop);
    }
    let (mut font, backdrops) = draft?.finish(report)?;
    if look.format.is_some() {
        ink::prepare(&mut font, &backdrops, files, options, look, report)?;
    }
    Ok(font)
}

fn read_draft(
    files: &mut Files,
    options: &ReadOptions,
    look: Look,
    report: &Report,
) -> Result<Draft, Stop> {
    let name = &options.inputs[0].path;
    let unreadable =
        |error| report.fatal(cannot_read(name, &error, options).blame(Blame::Input(0)));
    let path = options.resolve(name).map_err(unreadable)?;
    let binary = formats::of_start(&files.read_start(&path, 16).map_err(unreadable)?);
    let (source, nature) = if binary.is_some() {
        let name = name.display().to_string();
        (report.add_source(|id| Source::new(id, 0, name, path, Text::default())), Nature::Text)
    } else {
        open(&path, name, 0, files, options, report)?
    };
    let document = Document::new(&source, nature, false);
    let format = binary
        .or_else(|| formats::ALL.iter().find(|format| format.likeness(&document) != Likeness::No))
        .unwrap_or(&formats::BMFONT);

    refuse_unused(format.unused, format.name, source.start(), options, report);
    lint_range_in_chars(nature != Nature::Text, options, report)?;
    (format.read)(&document, files, options, look, report)
}
