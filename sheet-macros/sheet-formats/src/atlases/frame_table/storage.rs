//! Loading and saving a [`FrameTable`].

use std::fmt::Write;
use std::path::Path;

use sheet_model::diagnostic::{Caller, Level, Levels, Report, Stop};
use sheet_model::error::{self, Error};
use sheet_model::options::Options;
use sheet_model::source::Source;
use sheet_model::wording::string_literal;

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

    /// Replaces the file at `path` with this table alone, so that it loads back equal.
    ///
    /// # Errors
    ///
    /// If the table would not load, or the file is an image or can't be written. The old file then
    /// stays whole.
    pub fn save(&self, path: impl AsRef<Path>) -> Result<(), Error> {
        let path = path.as_ref();
        let text = self.checked_toml(path)?;
        let written = Batch::default().write(path, text.as_bytes(), Replace::Anything);
        written.map_err(|refusal| error::from_diagnostic(*refusal))
    }

    /// Returns the text that [`save`](Self::save) writes.
    ///
    /// # Errors
    ///
    /// If the table would not load.
    pub fn to_toml(&self) -> Result<String, Error> {
        self.checked_toml(Path::new("FrameTable"))
    }

    fn checked_toml(&self, path: &Path) -> Result<String, Error> {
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
        // The engine reads `32` as 0, so lengths always have a point.
        let mut text = format!(
            "[FrameTable]\nx = {x:?}\ny = {y:?}\nw = {w:?}\nh = {h:?}\nspacing = {spacing:?}\ncolumns = {columns}\nrows = {rows}\n\
             first = {first}\ncount = {count}\norder = \"{order}\"\nm_OriginAsset = {}\n",
            string_literal(origin_asset),
        );
        if !frame_durations.is_empty() {
            _ = writeln!(text, "frame_durations = {frame_durations:?}");
        }
        let report = quiet_report();
        let source = report.add_source(|id| {
            Source::new(id, 0, path.display().to_string(), path.to_owned(), text.clone())
        });
        parse(&source, &report).map(|_| text).map_err(|_| error::from_report(&report))
    }
}

fn load(path: &Path, report: &Report) -> Result<FrameTable, Stop> {
    let options = Options { caller: Caller::Command, ..Options::default() };
    let (source, _) = open(path, path, 0, &mut Files::default(), &options, report)?;
    let (table, _) = parse(&source, report)?;
    Ok(table)
}

fn quiet_report() -> Report {
    let mut levels = Levels::default();
    levels.set_warnings(Level::Allow);
    Report::new(levels, Caller::BuildScript)
}
