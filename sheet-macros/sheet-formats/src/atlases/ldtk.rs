//! What tells LDtk's files from all others. Neither kind is an atlas, so each gets advice.

use sheet_model::diagnostic::{Caller, Diagnostic, Stop};
use sheet_model::kind::Kind;

use super::reader::Reader;
use super::record::Record;
use crate::document::{Clues, Document, Likeness, Rarity};
use crate::kinds;

pub const RECORD: Record = Record {
    explain_lookalike: explain_level,
    ..Record::new(
        |document| Likeness::sure_if(is_project(document)),
        refuse,
        Clues { extensions: &[("ldtk", Rarity::Unique)], ..Clues::NONE },
    )
};

/// A level's file has the same header. `jsonVersion` comes early, so a damaged file may have only that.
pub fn is_project(document: &Document<'_>) -> bool {
    let Some(root) = document.json_root() else { return false };
    let has = |key| root.get(key).is_some();
    let app = root.get("__header__").and_then(|header| header.get("app"));
    let has_header = app.is_some_and(|app| app.raw() == "LDtk");
    let has_parts = has("defs") && (has("levels") || has("worlds"));
    (has("jsonVersion") && (has_header || has_parts)) || (has_header && has_parts)
}

pub fn is_level(document: &Document<'_>) -> bool {
    let Some(root) = document.json_root() else { return false };
    root.get("layerInstances").is_some() && root.get("pxWid").is_some()
}

/// The error for a level's file that was given by itself.
pub fn explain_level(document: &Document<'_>) -> Option<Diagnostic> {
    is_level(document).then(|| {
        Diagnostic::new("this is one level of an LDtk project, and can't be read without it")
            .at(document.source.start())
            .help("read the project as a world: it is the `.ldtk` beside this file's folder")
    })
}

pub fn needs_feature(caller: Caller) -> Diagnostic {
    Diagnostic::new("reading an LDtk project needs the feature `ldtk`").help(caller.enable("ldtk"))
}

fn refuse(document: &Document<'_>, reader: &mut Reader<'_>) -> Result<(), Stop> {
    let diagnostic = if is_project(document) {
        kinds::misplaced(Kind::World, reader.options)
    } else {
        Diagnostic::new("this is not an LDtk project").help("leave `format` out")
    };
    Err(reader.report.fatal(diagnostic.at(document.source.start())))
}
