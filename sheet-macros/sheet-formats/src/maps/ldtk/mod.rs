//! LDtk's projects, from 0.9 to 1.5.
//!
//! The definitions are read first, and then each level. Sprites and references get provisional
//! numbers as they are met, since the atlas and the entities are only known after the last level.

mod background;
mod definitions;
mod entities;
mod fields;
mod keys;
mod layers;
mod levels;
mod places;
mod reading;
mod renumber;
mod sprites;
mod tile_list;
mod tiles;
mod tilesets;

use sheet_model::diagnostic::{Diagnostic, Report, Stop};
use sheet_model::format::Format;
use sheet_model::map::{Level, Map, Scope, World};
use sheet_model::options::ReadOptions;

use self::definitions::Definitions;
use self::reading::Reading;
use crate::atlases::{Reader, formats};
use crate::document::Document;
use crate::files::Files;
use crate::image::Finder;
use crate::syntax::{Entry, Subject};

/// Reads a project. All its faults are reported, and one that has any gives no world.
pub fn read(
    document: &Document<'_>,
    files: &mut Files,
    options: &ReadOptions,
    report: &Report,
) -> Result<Map, Stop> {
    let project = Entry::new(document.parsed_json(report)?, Subject::Plain("the project"), report);
    // A check of many files may have an `image` that is meant for its sheets.
    let options = &ReadOptions { image: None, ..options.clone() };
    let mut finder = Finder::new(formats::image_stems);
    let reading = Reading::new(Reader::new(&mut finder, files, options, report));
    match report.watch(|| read_project(project, reading)) {
        (map, false) => map,
        (_, true) => Err(Stop),
    }
}

fn read_project(project: Entry<'_>, mut reading: Reading<'_>) -> Result<Map, Stop> {
    // A faulty definition would give an error for each use of it too.
    let (Ok(definitions), false) =
        project.report.watch(|| Definitions::read(project, &mut reading))
    else {
        return Err(Stop);
    };
    let mut levels = Vec::new();
    for (index, listed) in places::list(project)?.into_iter().enumerate() {
        let layout = levels::read(listed.entry, index, &definitions, &mut reading)?;
        let places::Listed { name, place, neighbors, .. } = listed;
        levels.push(Level { name, place, neighbors, ..Level::of(layout) });
        reading.end_level()?;
    }
    if levels.is_empty() {
        let diagnostic = Diagnostic::new("this project has no levels").at(project.node.span());
        return Err(project.report.fatal(diagnostic.help("add one in LDtk, and save the project")));
    }

    let Reading { mut reader, sprites, references, .. } = reading;
    let added = sprites.add_to_atlas(&definitions.tilesets, &mut reader)?;
    renumber::all(&mut levels, &added.numbers, &references);
    let world = World {
        scope: Scope::World,
        levels,
        tilesets: added.tilesets,
        tiles: added.tiles,
        declarations: definitions.declarations,
    };
    Ok(Map { format: Format::Ldtk, atlas: reader.atlas, world })
}
