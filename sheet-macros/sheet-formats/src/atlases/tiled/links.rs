//! The tilesets and templates that a map keeps in other files.

use std::path::{Path, PathBuf};
use std::rc::Rc;

use sheet_model::diagnostic::{Diagnostic, Report, Stop};
use sheet_model::limits;
use sheet_model::source::{Source, Span};
use sheet_model::wording::Quoted;

use super::fields;
use crate::atlases::reader::Reader;
use crate::document::{Document, open};
use crate::image::find_named;
use crate::syntax::{Entry, Node};

/// A path, which counts from the folder of the file that it is written in.
#[derive(Clone)]
pub struct Link {
    pub path: String,
    pub span: Span,
}

/// The file that a link leads to.
pub struct Target {
    /// The same however the file was reached.
    pub identity: PathBuf,
    path: PathBuf,
    /// As the user would write it.
    name: PathBuf,
    link: Span,
}

impl Link {
    pub fn of(entry: Entry<'_>, key: &str) -> Option<Self> {
        let (path, span) = entry.text(key)?;
        (!path.is_empty()).then(|| Self { path: path.into_owned(), span })
    }

    pub fn find(&self, reader: &mut Reader<'_>) -> Option<Target> {
        let from = reader.report.source(self.span.source);
        let folder = from.path.parent().unwrap_or(Path::new(""));
        let path = find_named(folder, &self.path, reader.files)?;
        let name = Path::new(&from.name).with_file_name(path.strip_prefix(folder).unwrap_or(&path));
        let identity = reader.files.canonical(&path);
        Some(Target { identity, path, name, link: self.span })
    }

    pub fn not_found(&self, what: &str) -> Diagnostic {
        Diagnostic::new(format!("the {what} {} was not found", Quoted(&self.path)))
            .at(self.span)
            .help("put it there or beside this file, and touch this file to rebuild")
    }

    pub fn leads_to_no(&self, what: &str) -> Diagnostic {
        Diagnostic::new(format!("{} is not a Tiled {what}", Quoted(&self.path)))
            .at(self.span)
            .help(format!("name a {what} that Tiled has saved as XML or JSON"))
    }

    /// The root of the document that it leads to, which must be a tileset.
    pub fn tileset_in<'a>(
        &self,
        document: &'a Document<'_>,
        report: &Report,
    ) -> Result<Node<'a>, Stop> {
        let root = fields::root(document, report)?;
        let is_tileset = if fields::is_xml(root) {
            root.is("tileset")
        } else {
            root.get("tilewidth").is_some() && root.get("layers").is_none()
        };
        if is_tileset { Ok(root) } else { Err(report.fatal(self.leads_to_no("tileset"))) }
    }
}

/// Opens linked files, up to a limit on all of them together.
#[derive(Default)]
pub struct Opener {
    bytes: u64,
}

impl Opener {
    pub fn open(&mut self, target: &Target, reader: &mut Reader<'_>) -> Result<Rc<Source>, Stop> {
        let report = reader.report;
        let input = report.source(target.link.source).input;
        let (source, _) =
            open(&target.path, &target.name, input, reader.files, reader.options, report)?;
        self.bytes += source.text.len() as u64;
        if self.bytes > 4 * limits::METADATA_BYTES {
            let message = "this map's tilesets and templates are past the limit of 128 MiB";
            let diagnostic = Diagnostic::new(message).at(target.link).help("split the map");
            return Err(report.fatal(diagnostic));
        }
        Ok(source)
    }
}
