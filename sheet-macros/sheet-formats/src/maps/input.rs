//! From a module's input to the reader of its format.

use sheet_model::diagnostic::{Diagnostic, Report, Stop};
use sheet_model::kind::Kind;
use sheet_model::map::Map;
use sheet_model::options::{Opt, ReadOptions};

use super::{formats, world};
use crate::atlases::ldtk;
use crate::atlases::tiled::signatures;
use crate::document::{Document, Likeness, open_input};
use crate::files::Files;
use crate::kinds;

/// Reads the module's inputs as a map or a world, and finds its images.
///
/// With `keeps_blanks`, the blank tiles of a picture are tiles too.
pub fn read(
    files: &mut Files,
    options: &ReadOptions,
    keeps_blanks: bool,
    report: &Report,
) -> Result<Map, Stop> {
    if options.kind == Kind::World && world::is_several_maps(files, options) {
        return world::read_inputs(files, options, report);
    }
    let (source, nature) = open_input(0, files, options, report)?;
    let document = Document::new(&source, nature, false);
    let found = formats::ALL.iter().find(|format| (format.recognise)(&document) != Likeness::No);
    let format = found.ok_or_else(|| report.fatal(unrecognised(&document, options)))?;
    let map = match (format.kind, options.kind) {
        (Kind::World, Kind::Map) => {
            return Err(report.fatal(kinds::misplaced(Kind::World, options).at(source.start())));
        }
        (Kind::Map, Kind::World) => world::read_inputs(files, options, report)?,
        _ => (format.read)(&document, files, options, keeps_blanks, report)?,
    };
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
    if let Some(diagnostic) = ldtk::explain_level(document) {
        return diagnostic;
    }
    if kinds::of_document(document) == Kind::Font {
        return kinds::misplaced(Kind::Font, options).at(document.source.start());
    }
    let (message, help) = if document.source.text.trim().is_empty() {
        ("this file is empty, so it has no map", "save it again")
    } else if options.kind == Kind::World {
        (
            "this is not a world or a Tiled map",
            "name a `.world`, an `.ldtk`, a map or a folder of maps",
        )
    } else if signatures::is_xml_tileset(document) || signatures::is_json_tileset(document) {
        ("this is a Tiled tileset, not a map", "name a map that uses it, or read it as a sheet")
    } else {
        ("this is not a Tiled map or a picture", "save it from Tiled as `.tmx` or `.tmj`")
    };
    Diagnostic::new(message).at(document.source.start()).help(help)
}
