//! Finding a map's project. No map names one: Tiled uses whichever is open.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use sheet_model::diagnostic::{Diagnostic, Stop};
use sheet_model::options::Opt;
use sheet_model::paths::{relative_to, tidied};
use sheet_model::source::Source;
use sheet_model::wording::Quoted;

use super::{open_beside, root};
use crate::atlases::Reader;
use crate::document::{Document, Nature};

pub const EXTENSION: &str = "tiled-project";
const OBJECT_TYPES: [&str; 2] = ["objecttypes.xml", "objecttypes.json"];

/// Looks in the map's folder, and then in each above it.
pub struct Search<'a> {
    map: &'a Source,
    /// Absolute.
    folder: PathBuf,
    known: &'a mut Known,
}

/// What earlier searches have found, so that a world's levels list each folder and open each file once.
#[derive(Default)]
pub struct Known {
    projects_in: HashMap<PathBuf, Vec<Project>>,
    opened: HashMap<PathBuf, Rc<Source>>,
}

#[derive(Clone)]
struct Project {
    source: Rc<Source>,
    /// Those that it lists, as absolute paths.
    folders: Rc<[PathBuf]>,
}

impl Project {
    /// A project that lists no folders is taken to mean its own.
    fn holds(&self, folder: &Path) -> bool {
        self.folders.is_empty() || self.folders.iter().any(|listed| folder.starts_with(listed))
    }
}

impl<'a> Search<'a> {
    pub fn new(map: &'a Source, known: &'a mut Known) -> Self {
        Self { map, folder: folder_of(map), known }
    }

    /// The nearest project whose folders hold the map, or else the nearest project or object types.
    pub fn project(&mut self, reader: &mut Reader<'_>) -> Result<Option<Rc<Source>>, Stop> {
        let paths_of = |projects: &[Project]| -> Vec<PathBuf> {
            projects.iter().map(|project| project.source.path.clone()).collect()
        };
        let mut nearest = Vec::new();
        for folder in self.folder.clone().ancestors() {
            let mut projects = self.projects_in(folder, reader)?;
            if nearest.is_empty() {
                nearest = if projects.is_empty() {
                    types_in(folder, reader)
                } else {
                    paths_of(&projects)
                };
            }
            projects.retain(|project| project.holds(&self.folder));
            if !projects.is_empty() {
                return self.only(&paths_of(&projects), reader);
            }
        }
        self.only(&nearest, reader)
    }

    /// The nearest file of object types.
    pub fn object_types(&mut self, reader: &mut Reader<'_>) -> Result<Option<Rc<Source>>, Stop> {
        let mut all = self.folder.ancestors().map(|folder| types_in(folder, reader));
        let nearest = all.find(|paths| !paths.is_empty()).unwrap_or_default();
        self.only(&nearest, reader)
    }

    fn only(
        &mut self,
        paths: &[PathBuf],
        reader: &mut Reader<'_>,
    ) -> Result<Option<Rc<Source>>, Stop> {
        match paths {
            [] => Ok(None),
            [path] => self.open(path, reader).map(Some),
            _ => Err(self.tie(paths, reader)),
        }
    }

    fn open(&mut self, path: &Path, reader: &mut Reader<'_>) -> Result<Rc<Source>, Stop> {
        if let Some(source) = self.known.opened.get(path) {
            return Ok(source.clone());
        }
        let source = open_beside(path, self.map, reader)?;
        self.known.opened.insert(path.to_owned(), source.clone());
        Ok(source)
    }

    fn projects_in(
        &mut self,
        folder: &Path,
        reader: &mut Reader<'_>,
    ) -> Result<Vec<Project>, Stop> {
        if let Some(projects) = self.known.projects_in.get(folder) {
            return Ok(projects.clone());
        }
        let mut paths = reader.files.with_extension(folder, EXTENSION);
        // macOS leaves a `._` twin beside each file that it copies to some disks.
        paths.retain(|path| reader.files.is_file(path) && !file_name(path).starts_with("._"));
        let mut projects = Vec::new();
        for path in &paths {
            let source = self.open(path, reader)?;
            let document = Document::new(&source, Nature::Text, false);
            let listed = root(&document, reader)?.items("folders");
            let folders = listed.map(|node| tidied(&folder.join(node.text().replace('\\', "/"))));
            projects.push(Project { folders: folders.collect(), source: source.clone() });
        }
        self.known.projects_in.insert(folder.to_owned(), projects.clone());
        Ok(projects)
    }

    fn tie(&self, paths: &[PathBuf], reader: &Reader<'_>) -> Stop {
        let name = |path| name_from(path, self.map).display().to_string().replace('\\', "/");
        let first = name(&paths[0]);
        let second = name(&paths[1]);
        let option = Opt::Project.spell(reader.report.caller(), &format!("{first:?}"));
        let message = format!(
            "both {} and {} could give this map's classes their defaults",
            Quoted(&first),
            Quoted(&second)
        );
        let help = format!("choose one, as with {option}, or remove the other");
        reader.report.fatal(Diagnostic::new(message).at(self.map.start()).help(help))
    }
}

fn types_in(folder: &Path, reader: &mut Reader<'_>) -> Vec<PathBuf> {
    OBJECT_TYPES.iter().filter_map(|name| reader.files.find(folder, name)).collect()
}

fn file_name(path: &Path) -> std::borrow::Cow<'_, str> {
    path.file_name().unwrap_or_default().to_string_lossy()
}

fn folder_of(source: &Source) -> PathBuf {
    tidied(&source.path.with_file_name("."))
}

/// A path as the user would write it, who calls another file by its source's name.
pub fn name_from(path: &Path, other: &Source) -> PathBuf {
    let mut name = Path::new(&other.name).parent().unwrap_or(Path::new("")).to_owned();
    for part in &relative_to(&tidied(path), &folder_of(other)) {
        if part == ".." && name.file_name().is_some() {
            name.pop();
        } else {
            name.push(part);
        }
    }
    name
}
