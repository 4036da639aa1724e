//! Finding a map's project. No map names one: Tiled uses whichever is open.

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
}

impl<'a> Search<'a> {
    pub fn new(map: &'a Source) -> Self {
        Self { map, folder: folder_of(map) }
    }

    /// The nearest project whose folders hold the map, or else the nearest project or object types.
    pub fn project(&self, reader: &mut Reader<'_>) -> Result<Option<Rc<Source>>, Stop> {
        let mut nearest = Vec::new();
        for folder in self.folder.ancestors() {
            let mut projects = reader.files.with_extension(folder, EXTENSION);
            // macOS leaves a `._` twin beside each file that it copies to some disks.
            projects.retain(|path| path.is_file() && !file_name(path).starts_with("._"));
            let mut owners = Vec::new();
            for path in &projects {
                let source = open_beside(path, self.map, reader)?;
                if self.is_held_by(&source, reader)? {
                    owners.push(source);
                }
            }
            if owners.len() > 1 {
                let paths: Vec<_> = owners.iter().map(|source| source.path.clone()).collect();
                return Err(self.tie(&paths, reader));
            } else if let Some(owner) = owners.pop() {
                return Ok(Some(owner));
            }
            if nearest.is_empty() {
                nearest = if projects.is_empty() { types_in(folder, reader) } else { projects };
            }
        }
        self.only(&nearest, reader)
    }

    /// The nearest file of object types.
    pub fn object_types(&self, reader: &mut Reader<'_>) -> Result<Option<Rc<Source>>, Stop> {
        let mut all = self.folder.ancestors().map(|folder| types_in(folder, reader));
        let nearest = all.find(|paths| !paths.is_empty()).unwrap_or_default();
        self.only(&nearest, reader)
    }

    fn only(&self, paths: &[PathBuf], reader: &mut Reader<'_>) -> Result<Option<Rc<Source>>, Stop> {
        match paths {
            [] => Ok(None),
            [path] => open_beside(path, self.map, reader).map(Some),
            _ => Err(self.tie(paths, reader)),
        }
    }

    /// A project that lists no folders is taken to mean its own.
    fn is_held_by(&self, project: &Source, reader: &Reader<'_>) -> Result<bool, Stop> {
        let document = Document::new(project, Nature::Text, false);
        let mut listed = root(&document, reader)?.items("folders").peekable();
        let home = folder_of(project);
        Ok(listed.peek().is_none()
            || listed.any(|node| {
                self.folder.starts_with(tidied(&home.join(node.text().replace('\\', "/"))))
            }))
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
