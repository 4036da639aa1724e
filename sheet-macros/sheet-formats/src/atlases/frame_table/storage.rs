//! Loading and saving a [`FrameTable`].

use std::io::ErrorKind;
use std::path::Path;

use sheet_model::diagnostic::{Caller, Diagnostic, Level, Levels, Report, Stop};
use sheet_model::error::{self, Error};
use sheet_model::limits;
use sheet_model::options::ReadOptions;
use sheet_model::source::Source;
use sheet_model::wording::string_literal;

use super::edit::{self, Entry};
use super::parse::parse;
use super::table::FrameTable;
use crate::document::open;
use crate::files::Files;
use crate::output::{Batch, Replace};

impl FrameTable {
    /// Loads a table. Other tables in the file, and keys that it doesn't know, are passed over.
    ///
    /// # Errors
    ///
    /// If the file can't be read, has no FrameTable, or has one whose frames don't all exist.
    pub fn load(path: impl AsRef<Path>) -> Result<Self, Error> {
        let report = quiet_report();
        load(path.as_ref(), &report).map_err(|Stop| error::from_report(&report))
    }

    /// Tells whether [`load`](Self::load) would succeed: it is false for a file that is missing,
    /// malformed or of another kind.
    pub fn is_frame_table(path: impl AsRef<Path>) -> bool {
        Self::load(path).is_ok()
    }

    /// Writes this table to the file at `path`, so that it loads back equal. If the file is there
    /// already, its other tables, its other keys and its comments stay as they are.
    ///
    /// # Errors
    ///
    /// If the table would not load, or the file is not TOML or can't be written. The old file then
    /// stays whole.
    pub fn save(&self, path: impl AsRef<Path>) -> Result<(), Error> {
        let path = path.as_ref();
        let update = Update::of(self, path)?;
        let replace = match update.found {
            Found::Table | Found::OtherTables => Replace::Anything,
            Found::SomethingElse => Replace::Nothing {
                reason: "is no TOML file that a FrameTable can be put in",
                help: "save to another file, or remove that one first",
            },
        };
        let written = Batch::default().write(path, &update.contents, replace);
        written.map_err(|refusal| error::from_diagnostic(*refusal))
    }

    /// Returns the text that [`save`](Self::save) writes to a new file.
    ///
    /// # Errors
    ///
    /// If the table would not load.
    pub fn to_toml(&self) -> Result<String, Error> {
        self.checked_toml(Path::new("FrameTable"))
    }

    fn checked_toml(&self, path: &Path) -> Result<String, Error> {
        let text = edit::alone(&self.entries());
        parse_text(path, text.clone()).map(|_| text)
    }

    fn entries(&self) -> [Entry; 12] {
        let Self {
            x,
            y,
            w,
            h,
            spacing,
            columns,
            rows,
            first,
            count,
            order,
            origin_asset,
            frame_durations,
        } = self;
        let entry = |key, value| Entry { key, value, is_needed: true };
        [
            // The engine reads `32` as 0, so lengths always have a point.
            entry("x", format!("{x:?}")),
            entry("y", format!("{y:?}")),
            entry("w", format!("{w:?}")),
            entry("h", format!("{h:?}")),
            entry("spacing", format!("{spacing:?}")),
            entry("columns", columns.to_string()),
            entry("rows", rows.to_string()),
            entry("first", first.to_string()),
            entry("count", count.to_string()),
            entry("order", format!("\"{order}\"")),
            entry("m_OriginAsset", string_literal(origin_asset).to_string()),
            Entry {
                key: "frame_durations",
                value: format!("{frame_durations:?}"),
                is_needed: !frame_durations.is_empty(),
            },
        ]
    }
}

/// What a file becomes when a table is saved to it.
pub struct Update {
    /// The whole of the new file.
    pub contents: Vec<u8>,
    /// What they would replace.
    pub found: Found,
}

/// What the file holds now.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Found {
    /// A FrameTable, and perhaps more, which the new contents keep.
    Table,
    /// TOML with no FrameTable, which the new contents keep. There may be none, or no file.
    OtherTables,
    /// Something that the new contents don't keep.
    SomethingElse,
}

impl Update {
    /// Fails if the table would not load, or the file is there but can't be read.
    pub fn of(table: &FrameTable, path: &Path) -> Result<Self, Error> {
        let alone = table.checked_toml(path)?;
        let old = match Files::default().read(path, limits::METADATA_BYTES) {
            Ok(old) => in_utf8(old),
            Err(error) if error.kind() == ErrorKind::NotFound => Vec::new(),
            Err(error) => {
                return Err(error::from_diagnostic(Diagnostic::cannot_write(path, &error)));
            }
        };
        let loads = |new: &Vec<u8>| parse_text(path, edit::as_text(new)).is_ok();
        Ok(match edit::with_entries(&old, &table.entries()).filter(loads) {
            Some(contents) if edit::has_table(&old) => Self { contents, found: Found::Table },
            Some(contents) => Self { contents, found: Found::OtherTables },
            None => Self { contents: alone.into_bytes(), found: Found::SomethingElse },
        })
    }
}

/// A file that is marked as UTF-16 keeps its text, in the encoding that TOML asks for.
fn in_utf8(file: Vec<u8>) -> Vec<u8> {
    let encoding = encoding_rs::Encoding::for_bom(&file).map(|(encoding, _)| encoding);
    match encoding.filter(|encoding| *encoding != encoding_rs::UTF_8) {
        Some(utf16) => utf16.decode(&file).0.into_owned().into_bytes(),
        None => file,
    }
}

fn parse_text(path: &Path, text: String) -> Result<FrameTable, Error> {
    let report = quiet_report();
    let source = report
        .add_source(|id| Source::new(id, 0, path.display().to_string(), path.to_owned(), text));
    parse(&source, &report).map(|(table, _)| table).map_err(|_| error::from_report(&report))
}

fn load(path: &Path, report: &Report) -> Result<FrameTable, Stop> {
    let options = ReadOptions { caller: Caller::Command, ..ReadOptions::default() };
    let (source, _) = open(path, path, 0, &mut Files::default(), &options, report)?;
    let (table, _) = parse(&source, report)?;
    Ok(table)
}

fn quiet_report() -> Report {
    let mut levels = Levels::default();
    levels.set_warnings(Level::Allow);
    Report::new(levels, Caller::BuildScript)
}
