//! The project, in which Tiled keeps the classes and enums that a map only names.

mod agreement;
mod declarations;
mod search;

use std::collections::HashSet;
use std::path::Path;
use std::rc::Rc;

use sheet_model::diagnostic::{Diagnostic, Stop};
use sheet_model::map::{Declarations, Use};
use sheet_model::options::Opt;
use sheet_model::paths::has_extension;
use sheet_model::source::Source;
use sheet_model::wording::Quoted;

use self::search::{Known, Search};
use crate::atlases::Reader;
use crate::atlases::tiled::links::{Link, Opener};
use crate::document::{Document, Nature, open};
use crate::files::cannot_read;
use crate::syntax::{Entry, Kind, Subject};

/// What the maps' project declares. With no project that is nothing, as in Tiled.
pub fn read(maps: &[Rc<Source>], reader: &mut Reader<'_>) -> Result<Declarations, Stop> {
    let (source, map) = match &reader.options.project {
        Some(written) => (open_chosen(written, &maps[0], reader)?, &maps[0]),
        None => match agreement::project_of(maps, reader)? {
            Some(found) => found,
            None => return Ok(Declarations::default()),
        },
    };
    let report = reader.report;
    let document = Document::new(&source, Nature::Text, false);
    if !has_extension(&source.path, &[search::EXTENSION]) && document.as_json().is_none() {
        return object_types(&source, reader);
    }
    let project = root(&document, reader)?;
    let mut declarations = declarations::of_project(project);

    // Before Tiled 1.9, objects' classes were in another file. One that the project leaves unnamed
    // was chosen in the user's settings.
    let types = match Link::of(project, "objectTypesFile") {
        Some(link) => {
            let target = link.find(reader).ok_or_else(|| report.fatal(no_object_types(&link)))?;
            Some(Opener::default().open(&target, reader)?)
        }
        None if project.find("objectTypesFile").is_some() => {
            Search::new(map, &mut Known::default()).object_types(reader)?
        }
        None => None,
    };
    if let Some(types) = types {
        let mut classes = object_types(&types, reader)?.classes;
        let names: HashSet<_> = classes.iter().map(|class| &class.name).collect();
        for class in &mut declarations.classes {
            if names.contains(&class.name) {
                class.uses.retain(|used| !matches!(used, Use::Object | Use::Tile));
            }
        }
        declarations.classes.append(&mut classes);
    }
    Ok(declarations)
}

type Opened = Result<Rc<Source>, Stop>;

fn open_chosen(written: &Path, map: &Source, reader: &mut Reader<'_>) -> Opened {
    let Reader { options, report, .. } = *reader;
    let path = options.resolve(written).and_then(|path| reader.files.open(&path).map(|_| path));
    let path = path
        .map_err(|error| report.fatal(cannot_read(written, &error, options).blame(Opt::Project)))?;
    Ok(open(&path, written, map.input, reader.files, options, report)?.0)
}

/// Opens a file, which messages name by the way to it from `other`.
fn open_beside(path: &Path, other: &Source, reader: &mut Reader<'_>) -> Opened {
    let name = search::name_from(path, other);
    Ok(open(path, &name, other.input, reader.files, reader.options, reader.report)?.0)
}

fn root<'a>(document: &'a Document<'_>, reader: &Reader<'a>) -> Result<Entry<'a>, Stop> {
    let root = document.parsed_json(reader.report)?;
    let is_project = root.kind() == Kind::Object
        && (has_extension(&document.source.path, &[search::EXTENSION])
            || root.get("propertyTypes").is_some());
    if !is_project {
        return Err(reader.report.fatal(no_project(document.source)));
    }
    Ok(Entry::new(root, Subject::Plain("the project"), reader.report))
}

fn object_types(source: &Source, reader: &Reader<'_>) -> Result<Declarations, Stop> {
    let report = reader.report;
    let document = Document::new(source, Nature::Text, false);
    let root = match document.as_xml() {
        Some(_) => document.parsed_xml(report)?,
        None => document.parsed_json(report)?,
    };
    if !root.is_element("objecttypes") && root.kind() != Kind::Array {
        return Err(report.fatal(no_project(source)));
    }
    Ok(declarations::of_object_types(Entry::new(root, Subject::Plain("an object type"), report)))
}

fn no_project(source: &Source) -> Diagnostic {
    Diagnostic::new("this is neither a Tiled project nor a file of object types")
        .at(source.start())
        .help("save it again in Tiled, or name the `.tiled-project` with the option `project`")
}

fn no_object_types(link: &Link) -> Diagnostic {
    Diagnostic::new(format!("the project's object types, {}, were not found", Quoted(&link.path)))
        .at(link.span)
        .help("put the file there or beside the project, or remove `objectTypesFile`")
}
