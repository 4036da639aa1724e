//! FrameTables as values, for tools that load and save them.

use std::fmt::Write;
use std::path::Path;

use sheet_model::diagnostic::{Caller, Levels, Report};
use sheet_model::error::Error;
use sheet_model::options::Options;
use sheet_model::source::Source;
use sheet_model::wording::string_literal;
use sheet_model::{error, keywords};

use super::read::parse;
use crate::atlases;
use crate::files::Files;
use crate::output::{Batch, Replace};

keywords! {
    /// The order in which a [`FrameTable`] counts its cells.
    pub enum Order: "order" {
        /// Left to right, then down.
        Row = "row",
        /// Top to bottom, then across.
        Column = "column",
    }
}

/// The `[FrameTable]` of a TOML file: one clip, whose frames are cells of a grid.
///
/// ```
/// use sheet_build::FrameTable;
///
/// # let folder = tempfile::tempdir()?;
/// # let path = folder.path().join("run.toml");
/// let mut table = FrameTable::new(32.0, 32.0, 6, 4);
/// table.first = 2;
/// table.frame_durations = vec![0.1, 0.25];
/// table.save(&path)?;
///
/// assert!(FrameTable::is_frame_table(&path));
/// assert_eq!(FrameTable::load(&path)?, table);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct FrameTable {
    /// The left edge of cell 0, whichever cell is `first`.
    pub x: f64,
    /// The top edge of cell 0.
    pub y: f64,
    /// A cell's width.
    pub w: f64,
    /// A cell's height.
    pub h: f64,
    /// The gap between cells, on both axes.
    pub spacing: f64,
    /// The cells across. Row order needs it.
    pub columns: u32,
    /// The cells down, or 0 if that is unknown. Column order needs it.
    pub rows: u32,
    /// The cell of the first frame.
    pub first: u32,
    /// The number of frames.
    pub count: u32,
    /// The order in which cells are counted.
    pub order: Order,
    /// The image, or empty. It is saved as `m_OriginAsset`.
    pub origin_asset: String,
    /// Each frame's duration in seconds. One that is missing or not positive falls back to `fps`.
    pub frame_durations: Vec<f64>,
}

impl FrameTable {
    /// Makes a table of `count` frames of `w` x `h` in row order, from the image's top left.
    #[must_use]
    pub fn new(w: f64, h: f64, columns: u32, count: u32) -> Self {
        let (origin_asset, frame_durations) = Default::default();
        Self {
            x: 0.0,
            y: 0.0,
            w,
            h,
            spacing: 0.0,
            columns,
            rows: 0,
            first: 0,
            count,
            order: Order::Row,
            origin_asset,
            frame_durations,
        }
    }

    /// Loads a table. Other tables in the file, and keys that it doesn't know, are passed over.
    ///
    /// # Errors
    ///
    /// If the file can't be read, has no FrameTable, or has one whose frames don't all exist.
    pub fn load(path: impl AsRef<Path>) -> Result<Self, Error> {
        let (path, report) = (path.as_ref(), quiet_report());
        let opened = atlases::open(
            path,
            path,
            0,
            &mut Files::default(),
            &Options { caller: Caller::Command, ..Options::default() },
            &report,
        );
        opened
            .and_then(|(source, _)| parse(&source, &report))
            .map(|(table, _)| table)
            .map_err(|_| error::from_report(&report))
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

    /// A frame's x, y, w and h. The order's own count, of columns or of rows, is not 0.
    pub(crate) fn cell(&self, frame: u32) -> [f64; 4] {
        let (cell, columns, rows) = (
            u64::from(self.first) + u64::from(frame),
            u64::from(self.columns),
            u64::from(self.rows),
        );
        let (column, row) = match self.order {
            Order::Row => (cell % columns, cell / columns),
            Order::Column => (cell / rows, cell % rows),
        };
        [
            self.x + column as f64 * (self.w + self.spacing),
            self.y + row as f64 * (self.h + self.spacing),
            self.w,
            self.h,
        ]
    }
}

fn quiet_report() -> Report {
    let mut levels = Levels::default();
    levels.set_warnings(sheet_model::diagnostic::Level::Allow);
    Report::new(levels, Caller::BuildScript)
}
