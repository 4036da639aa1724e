//! The one project of a world, whose levels may lie in several.

use std::collections::HashSet;
use std::rc::Rc;

use sheet_model::diagnostic::{Diagnostic, Stop};
use sheet_model::options::Opt;
use sheet_model::source::Source;
use sheet_model::wording::Quoted;

use super::search::{Known, Search};
use crate::atlases::Reader;
use crate::document::{Document, Nature};

/// A project, and the first map that it was found for.
type Found<'a> = (Rc<Source>, &'a Rc<Source>);

/// A map that has no project of its own takes that of the others.
pub fn project_of<'a>(
    maps: &'a [Rc<Source>],
    reader: &mut Reader<'_>,
) -> Result<Option<Found<'a>>, Stop> {
    let mut known = Known::default();
    let mut folders = HashSet::new();
    let mut compared = HashSet::new();
    let mut first: Option<Found<'a>> = None;
    for map in maps.iter().filter(|map| folders.insert(map.path.parent())) {
        let Some(project) = Search::new(map, &mut known).project(reader)? else { continue };
        let first = first.get_or_insert((project.clone(), map));
        if project.id != first.0.id
            && compared.insert(project.id)
            && types_of(&project) != types_of(&first.0)
        {
            return Err(disagreement(first, &(project, map), reader));
        }
    }
    Ok(first)
}

/// What a project declares, as it is written.
fn types_of(project: &Source) -> Vec<(String, String)> {
    let document = Document::new(project, Nature::Text, false);
    let Some(root) = document.json_root() else {
        return vec![(String::new(), project.text.clone())];
    };
    let mut words = Vec::new();
    for types in ["propertyTypes", "objectTypesFile"].into_iter().filter_map(|key| root.get(key)) {
        for node in types.descendants() {
            let value = if node.is_container() { "" } else { node.raw() };
            words.push((node.key().into_owned(), value.to_owned()));
        }
    }
    words
}

fn disagreement(first: &Found<'_>, other: &Found<'_>, reader: &Reader<'_>) -> Stop {
    let chosen = format!("{:?}", first.0.name.replace('\\', "/"));
    let option = Opt::Project.spell(reader.report.caller(), &chosen);
    let (one, another) = (Quoted(&first.1.name), Quoted(&other.1.name));
    let diagnostic = Diagnostic::new(format!(
        "{one} and {another} are in projects that declare different types"
    ))
    .at(other.0.start())
    .related("the other project is at", first.0.start())
    .help(format!("choose one for the whole world, as with {option}"));
    reader.report.fatal(diagnostic)
}
