//! Tiled's `.world`: the maps that it lists, and those that its patterns match.

use std::collections::HashSet;
use std::path::Path;

use sheet_model::diagnostic::{Diagnostic, Report, Stop};
use sheet_model::options::ReadOptions;
use sheet_model::paths::tidied;
use sheet_model::source::Source;
use sheet_model::wording::Quoted;

use super::listing::{Listed, WorldEntry, is_map, pixels};
use super::patterns;
use crate::atlases::tiled::fields;
use crate::document::Document;
use crate::files::{Files, depend_on_folder};
use crate::image::find_named;
use crate::syntax::{Entry, Subject};

/// The listed maps in their order, and then the matched ones in that of their names. What is faulty is
/// reported, and left out.
pub fn maps_of(
    document: &Document<'_>,
    files: &mut Files,
    options: &ReadOptions,
    report: &Report,
) -> Result<Vec<Listed>, Stop> {
    let source = document.source;
    let world = Entry::new(document.parsed_json(report)?, Subject::Plain("the world"), report);
    let (listed, has_errors) = report.watch(|| {
        let mut listed = Vec::new();
        for entry in fields::list(world, "map", "maps") {
            listed.extend(named(entry.named("map", ""), source, files));
        }
        add_matches(world, source, &mut listed, files, options);
        listed
    });
    if listed.is_empty() && !has_errors {
        let help =
            "add one in Tiled, or check that its patterns match the names of the maps beside it";
        let diagnostic = Diagnostic::new("this world has no maps").at(source.start());
        return Err(report.fatal(diagnostic.help(help)));
    }
    Ok(listed)
}

fn named(map: Entry<'_>, world: &Source, files: &mut Files) -> Option<Listed> {
    let node = map.require(&["fileName"])?;
    let written = map.as_text(node)?;
    let map = map.named("map", &written);
    let position = ["x", "y"].map(|key| pixels(map, key).unwrap_or(0)).into();
    let entry = WorldEntry { position, span: node.span() };
    let path = find_named(folder_of(world), &written, files).filter(|path| files.is_file(path));
    if path.is_none() {
        let diagnostic = Diagnostic::new(format!("the map {} was not found", Quoted(&written)));
        let help = "put it there and touch this file to rebuild, or remove it from the world";
        map.report.error(diagnostic.at(entry.span).help(help));
    }
    Some(beside(world, &path?, entry))
}

/// A map keeps the first place that it is given.
fn add_matches(
    world: Entry<'_>,
    source: &Source,
    listed: &mut Vec<Listed>,
    files: &mut Files,
    options: &ReadOptions,
) {
    let patterns = patterns::read(world);
    let Some(first) = patterns.first() else { return };
    let folder = folder_of(source);
    if let Err(diagnostic) = depend_on_folder(&folder.join("."), files, options) {
        let label = "a new map there may match this pattern";
        return world.report.error(diagnostic.at(first.span).label(label));
    }
    let known: HashSet<_> = listed.iter().map(|map| tidied(&map.path)).collect();
    // macOS leaves a `._` twin beside each file that it copies to some disks.
    for name in files.names_in(folder).iter().filter(|name| !name.starts_with('.')) {
        let path = folder.join(name);
        if let Some(pattern) = patterns.iter().find(|pattern| pattern.matches(name))
            && !known.contains(&tidied(&path))
            && is_map(&path, files, options)
            && let Some(position) = pattern.position_of(name, world.report)
        {
            listed.push(beside(source, &path, WorldEntry { position, span: pattern.span }));
        }
    }
}

fn folder_of(world: &Source) -> &Path {
    world.path.parent().unwrap_or(Path::new(""))
}

fn beside(world: &Source, path: &Path, entry: WorldEntry) -> Listed {
    let way = path.strip_prefix(folder_of(world)).unwrap_or(path);
    let name = Path::new(&world.name).with_file_name(way);
    Listed { path: path.to_owned(), name, input: world.input, entry: Some(entry) }
}
