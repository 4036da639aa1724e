//! A map that a world has, before it is opened.

use std::path::{Path, PathBuf};

use sheet_model::diagnostic::{Blame, Diagnostic, Levels, Report};
use sheet_model::limits;
use sheet_model::options::ReadOptions;
use sheet_model::paths::has_extension;
use sheet_model::source::Span;

use crate::atlases::tiled::signatures;
use crate::document::{Document, open};
use crate::files::Files;
use crate::maps::tiled::whole;
use crate::syntax::{Entry, Kind};

pub struct Listed {
    pub path: PathBuf,
    /// As the user would write it.
    pub name: PathBuf,
    /// Which of the module's inputs led to it.
    pub input: usize,
    /// What a `.world` says of it.
    pub entry: Option<WorldEntry>,
}

#[derive(Clone, Copy)]
pub struct WorldEntry {
    /// Of its origin, in pixels.
    pub position: (i32, i32),
    /// Its name, or the pattern that it matches.
    pub span: Span,
}

impl Listed {
    /// Points a fault at where the map is named.
    pub fn blamed_for(&self, diagnostic: Diagnostic) -> Diagnostic {
        match self.entry {
            Some(entry) => diagnostic.at(entry.span),
            None => diagnostic.blame(Blame::Input(self.input)),
        }
    }
}

/// A number of pixels in a `.world`.
pub fn pixels(entry: Entry<'_>, key: &str) -> Option<i32> {
    let node = entry.node.get(key)?;
    // JavaScript writes a `null` for what is not a number, and a default would misplace the map.
    if node.kind() == Kind::Null {
        return entry.refuse(node, "a number", "write one, or leave it out");
    }
    Some(whole(entry, key))
}

/// Whether a file that was found, and not named, is a level. A damaged one is, so that it is reported.
pub fn is_map(path: &Path, files: &mut Files, options: &ReadOptions) -> bool {
    if !has_extension(path, &["json", "xml"]) {
        return has_extension(path, &["tmx", "tmj"]);
    }
    let unheard = Report::new(Levels::default(), options.caller);
    match open(path, path, 0, files, options, &unheard) {
        Ok((source, nature)) => signatures::is_map(&Document::new(&source, nature, false)),
        // Such as one with a merge conflict. Only a map has this word.
        Err(_) => files
            .read(path, limits::METADATA_BYTES)
            .is_ok_and(|bytes| String::from_utf8_lossy(&bytes).contains("renderorder")),
    }
}
