//! FrameTables as values, for tools that load and save them.

use sheet_model::keywords;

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
/// # mod sheet_build { pub use sheet_formats::atlases::frame_table::FrameTable; }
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
            origin_asset: String::new(),
            frame_durations: Vec::new(),
        }
    }

    /// A frame's x, y, w and h. The order's own count, of columns or of rows, is not 0.
    pub(crate) fn cell(&self, frame: u32) -> [f64; 4] {
        let cell = u64::from(self.first) + u64::from(frame);
        let (columns, rows) = (u64::from(self.columns), u64::from(self.rows));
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
