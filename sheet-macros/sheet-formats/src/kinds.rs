//! Telling a map, a world and a font from a sheet, by the tables of their formats.

use std::path::Path;

use sheet_model::diagnostic::Diagnostic;
use sheet_model::kind::Kind;
use sheet_model::options::ReadOptions;
use sheet_model::paths::has_extension;

use crate::document::{Document, Likeness};
use crate::{fonts, maps};

/// Whether a file that starts with these bytes is a font, and is not text.
pub fn is_binary_font(start: &[u8]) -> bool {
    fonts::formats::of_start(start).is_some()
}

/// Whether only maps or fonts have this extension, which is in lower case.
pub fn is_map_or_font_extension(extension: &str) -> bool {
    maps::formats::ALL.iter().any(|format| format.extensions.contains(&extension))
        || fonts::formats::ALL.iter().any(|format| format.extensions.contains(&extension))
}

/// Whether a file has the extension of a format that holds a whole world.
pub fn is_named_as_world(path: &Path) -> bool {
    let mut worlds = maps::formats::ALL.iter().filter(|format| format.kind == Kind::World);
    worlds.any(|format| has_extension(path, format.extensions))
}

/// What a text file is. It may be damaged after its start.
pub fn of_document(document: &Document<'_>) -> Kind {
    let is_it = |format: &&maps::formats::Record| (format.recognise)(document) == Likeness::Surely;
    if let Some(format) = maps::formats::ALL.iter().find(is_it) {
        format.kind
    } else if fonts::formats::ALL.iter().any(|format| format.likeness(document) == Likeness::Surely)
    {
        Kind::Font
    } else {
        Kind::Sheet
    }
}

/// The error for a file of this kind that was given where another is read.
pub fn misplaced(kind: Kind, options: &ReadOptions) -> Diagnostic {
    Diagnostic::new(format!("this is a {}, not a {}", kind.word(), options.kind.word()))
        .help(format!("read it by itself, with {}", options.caller.door(kind)))
}
