//! Files of translations, read for the characters that their texts show.

mod uses;

use std::path::PathBuf;

use sheet_model::diagnostic::{Report, Stop};
use sheet_model::options::{Opt, ReadOptions};

pub use self::uses::{Place, Uses};
use crate::document::open;
use crate::files::{Files, cannot_read};

/// Reads the files of `chars_from`.
pub fn read(
    paths: &[PathBuf],
    files: &mut Files,
    options: &ReadOptions,
    report: &Report,
) -> Result<Uses, Stop> {
    let mut uses = Uses::new();
    for (entry, name) in paths.iter().enumerate() {
        let path = options.resolve(name).map_err(|error| {
            report.fatal(cannot_read(name, &error, options).blame(Opt::CharsFrom.entry(entry)))
        })?;
        let (source, _) = open(&path, name, 0, files, options, report)?;
        for (at, character) in source.text.char_indices() {
            let span = source.span(at..at + character.len_utf8());
            uses.entry(character).or_insert(Place { entry, span });
        }
    }
    Ok(uses)
}
