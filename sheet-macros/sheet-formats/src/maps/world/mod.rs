//! Several Tiled maps as the levels of one world: those of a `.world`, a list or a folder.

mod file;
mod folder;
mod listing;
mod neighbors;
mod patterns;

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use sheet_model::diagnostic::{Blame, Diagnostic, Report, Stop};
use sheet_model::limits;
use sheet_model::map::Map;
use sheet_model::options::ReadOptions;
use sheet_model::paths::{tidied, way_to};
use sheet_model::source::{Source, Span};
use sheet_model::wording::{Quoted, thousands};

use self::listing::Listed;
use super::tiled;
use crate::document::{Document, open};
use crate::files::Files;

const SPLIT: &str = "split the world into several";

/// Whether the inputs are a list or a folder, and not one file.
pub fn is_several_maps(files: &mut Files, options: &ReadOptions) -> bool {
    options.inputs.len() > 1 || folder_of(0, files, options).is_some()
}

fn folder_of(input: usize, files: &mut Files, options: &ReadOptions) -> Option<PathBuf> {
    options.resolve(&options.inputs[input].path).ok().filter(|path| files.is_folder(path))
}

/// Reads the maps that the module's inputs are or hold. Such levels have no places.
pub fn read_inputs(files: &mut Files, options: &ReadOptions, report: &Report) -> Result<Map, Stop> {
    let mut listed = Vec::new();
    for (input, written) in options.inputs.iter().enumerate() {
        let name = written.path.clone();
        if let Some(path) = folder_of(input, files, options) {
            listed.extend(folder::maps_in(&path, input, files, options, report)?);
        } else {
            // One that can't be resolved is reported as missing, when it is opened.
            let path = options.resolve(&name).unwrap_or_else(|_| name.clone());
            listed.push(Listed { path, name, input, entry: None });
        }
    }
    // Paths in the world count from a file, so one is made up for the folder that holds all its maps.
    let path = shared_folder(&listed).join("levels");
    let name = way_to(&path, &options.base.join("Cargo.toml"));
    let home = report.add_source(|id| Source::new(id, 0, name, path, String::new()));
    read_levels(&listed, &home, files, options, report)
}

fn shared_folder(listed: &[Listed]) -> PathBuf {
    let mut folders = listed.iter().map(|map| tidied(&map.path.with_file_name(".")));
    let mut shared = folders.next().unwrap_or_default();
    for folder in folders {
        while !folder.starts_with(&shared) && shared.pop() {}
    }
    shared
}

/// Reads a `.world`, and its maps.
pub fn read_file(
    document: &Document<'_>,
    files: &mut Files,
    options: &ReadOptions,
    report: &Report,
) -> Result<Map, Stop> {
    let (listed, has_errors) = report.watch(|| file::maps_of(document, files, options, report));
    let listed = listed?;
    let mut map = read_levels(&listed, document.source, files, options, report)?;
    if has_errors {
        return Err(Stop);
    }
    let levels = &mut map.world.levels;
    for (level, entry) in levels.iter_mut().zip(listed.iter().flat_map(|map| map.entry)) {
        // Tiled places a map's origin, which in an infinite one is not its corner.
        let (x, y) = level.layout.origin();
        level.place.corner = (entry.position.0 - x as i32, entry.position.1 - y as i32);
    }
    neighbors::find(levels, report)?;
    Ok(map)
}

/// Gives a level for each map, in their order. All paths in it count from the file `home`.
fn read_levels(
    listed: &[Listed],
    home: &Source,
    files: &mut Files,
    options: &ReadOptions,
    report: &Report,
) -> Result<Map, Stop> {
    let (sources, has_errors) = report.watch(|| open_all(listed, files, options, report));
    let sources = sources?;
    let mut map = tiled::read_levels(&sources, home, files, options, report)?;
    if has_errors {
        return Err(Stop);
    }
    for (level, source) in map.world.levels.iter_mut().zip(&sources) {
        level.name = source.stem();
        level.path = way_to(&source.path, &home.path);
    }
    Ok(map)
}

/// Those that can't be opened, or can't be told from another, are reported and left out.
fn open_all(
    listed: &[Listed],
    files: &mut Files,
    options: &ReadOptions,
    report: &Report,
) -> Result<Vec<Rc<Source>>, Stop> {
    if let Some(extra) = listed.get(limits::LEVELS) {
        let message =
            format!("there are too many levels: the limit is {}", thousands(limits::LEVELS));
        return Err(report.fatal(extra.blamed_for(Diagnostic::new(message).help(SPLIT))));
    }
    let mut sources = Vec::new();
    let mut by_stem = HashMap::new();
    let mut bytes = 0;
    for map in listed {
        let Ok((source, _)) = open(&map.path, &map.name, map.input, files, options, report) else {
            continue;
        };
        bytes += source.text.len() as u64;
        if bytes > limits::WORLD_BYTES {
            let message = "this world's maps are past the limit of 512 MiB";
            return Err(report.fatal(map.blamed_for(Diagnostic::new(message).help(SPLIT))));
        }
        let place = map.entry.map_or(source.start(), |entry| entry.span);
        match by_stem.get(&source.stem()) {
            Some(&(first, first_place)) => {
                report.error(namesakes(map, first, first_place).at(place))
            }
            None => {
                by_stem.insert(source.stem(), (map, place));
                sources.push(source);
            }
        }
    }
    Ok(sources)
}

fn namesakes(map: &Listed, first: &Listed, first_place: Span) -> Diagnostic {
    let quoted = |path: &Path| Quoted(&path.to_string_lossy()).to_string();
    let diagnostic = if tidied(&map.path) == tidied(&first.path) {
        Diagnostic::new(format!("{} is in this world twice", quoted(&map.name))).help("remove one")
    } else {
        let stem = quoted(Path::new(map.path.file_stem().unwrap_or_default()));
        let both = format!("{} and {}", quoted(&first.name), quoted(&map.name));
        Diagnostic::new(format!("{both} would both be the level {stem}"))
            .help("rename one, since a level is named by its file's stem")
    };
    diagnostic.related("the other is at", first_place).blame(Blame::Input(map.input))
}
