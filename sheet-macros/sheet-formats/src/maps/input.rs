//! From a module's input to the reader of its format.

use sheet_model::diagnostic::{Diagnostic, Report, Stop};
use sheet_model::kind::Kind;
use sheet_model::map::Map;
use sheet_model::options::{Opt, ReadOptions};

use super::formats;
use crate::atlases::tiled::signatures;
use crate::document::{Document, Likeness, open_input};
use crate::files::Files;
use crate::kinds;

/// Reads the module's one input as a map, and finds its images.
///
/// With `keeps_blanks`, the blank tiles of a picture are tiles too.
pub fn read(
    files: &mut Files,
    options: &ReadOptions,
    keeps_blanks: bool,
    report: &Report,
) -> Result<Map, Stop> {
    let (source, nature) = open_input(0, files, options, report)?;
    let document = Document::new(&source, nature, false);
    let found = formats::ALL.iter().find(|format| (format.recognise)(&document) != Likeness::No);
    let format = found.ok_or_else(|| report.fatal(unrecognised(&document, options)))?;
    let map = (format.read)(&document, files, options, keeps_blanks, report)?;
    if options.cell.is_some() && !format.takes_cell && !options.is_one_of_many {
        let diagnostic =
            Diagnostic::new("`cell` has no effect on a map that has a grid of its own");
        report.error(diagnostic.help("leave it out").blame(Opt::Cell));
    }
    Ok(map)
}

fn unrecognised(document: &Document<'_>, options: &ReadOptions) -> Diagnostic {
    if let Some(error) = document.syntax_error() {
        return error.clone();
    }
    if kinds::of_document(document) == Kind::Font {
        return kinds::misplaced_font(options).at(document.source.start());
    }
    let (message, help) = if document.source.text.trim().is_empty() {
        ("this file is empty, so it has no map", "save it again")
    } else if signatures::is_xml_tileset(document) || signatures::is_json_tileset(document) {
        ("this is a Tiled tileset, not a map", "name a map that uses it, or read it as a sheet")
    } else {
        ("this is not a Tiled map or a picture", "save it from Tiled as `.tmx` or `.tmj`")
    };
    Diagnostic::new(message).at(document.source.start()).help(help)
}
