//! `sheet slice`.

use std::path::{Path, PathBuf};

use clap::{ArgGroup, Args};
use sheet_build::{FrameTable, Order};
use sheet_formats::atlases::frame_table::{Found, Update};
use sheet_formats::files::{Files, cannot_read};
use sheet_formats::image::content_of;
use sheet_formats::image::whole::outline_of;
use sheet_formats::output::Replace;
use sheet_model::diagnostic::{Caller, Diagnostic};
use sheet_model::image_file::Content;
use sheet_model::options::ReadOptions;
use sheet_model::wording::{count, printable};

use crate::output::{self, Failure, Result};
use crate::values::{from_folder_of, size, words};
use crate::writing::{self, Force};

#[derive(Args)]
#[command(group = ArgGroup::new("grid").args(["cell", "columns", "rows"]).required(true).multiple(true))]
pub struct Arguments {
    /// The image
    image: PathBuf,
    /// The size of a frame: 32, or 32x48 [default: what the columns and rows leave]
    #[arg(long, value_name = "SIZE", value_parser = size)]
    cell: Option<(u32, u32)>,
    /// The cells across [default: as many as fit, or 1 without --cell]
    #[arg(long, value_parser = clap::value_parser!(u32).range(1..))]
    columns: Option<u32>,
    /// The cells down [default: as many as fit, or 1 without --cell]
    #[arg(long, value_parser = clap::value_parser!(u32).range(1..))]
    rows: Option<u32>,
    /// The gap before the first cell
    #[arg(long, value_name = "PIXELS", default_value_t = 0)]
    margin: u32,
    /// The gap between cells
    #[arg(long, value_name = "PIXELS", default_value_t = 0)]
    spacing: u32,
    /// The cell of the first frame
    #[arg(long, value_name = "CELL", default_value_t = 0)]
    first: u32,
    /// The number of frames [default: all from the first]
    #[arg(long)]
    count: Option<u32>,
    /// The order in which cells are counted
    #[arg(long, default_value = "row", value_parser = words::<Order>())]
    order: Order,
    /// Each frame's duration, such as 0.1,0.1,0.25
    #[arg(long, value_name = "SECONDS", value_delimiter = ',')]
    durations: Vec<f64>,
    /// The file to write. If it has a FrameTable already, only that changes [default: standard output]
    #[arg(long, short, value_name = "FILE")]
    out: Option<PathBuf>,
    #[command(flatten)]
    force: Force,
}

pub fn run(arguments: Arguments) -> Result {
    let table = arguments.table(measure(&arguments.image)?)?;
    let refuse = |error| {
        output::tell(&format!("{error}\n"));
        Failure::BadInput
    };
    let text = table.to_toml().map_err(refuse)?;
    let Some(out) = &arguments.out else { return output::print(&text) };
    let update = Update::of(&table, out).map_err(refuse)?;
    let unforced = match update.found {
        Found::Table => Replace::Anything,
        Found::OtherTables => Replace::Nothing {
            reason: "has no FrameTable",
            help: "choose another file with `--out`, or add the table to this one with `--force`",
        },
        Found::SomethingElse => Replace::Nothing {
            reason: "is no FrameTable",
            help: "choose another file with `--out`, or replace this one with `--force`",
        },
    };
    let inputs = [arguments.image.as_path()];
    writing::write(out, &update.contents, inputs, arguments.force.or(unforced))?;
    output::tell(&format!(
        "wrote {} to {}\n",
        count(table.count, "frame"),
        printable(&out.display().to_string())
    ));
    Ok(())
}

fn measure(image: &Path) -> Result<(u32, u32)> {
    let mut files = Files::default();
    let options = ReadOptions { caller: Caller::Command, ..ReadOptions::default() };
    files.open(image).map_err(|error| output::fail(cannot_read(image, &error, &options)))?;
    let content = content_of(image, &mut files);
    if outline_of(image, &content, &mut files).is_some() {
        let message =
            format!("`{}` is an animation, whose later frames would be lost", image.display());
        let help = "read it as it is to get a clip, or export its frames as a still sheet";
        return Err(output::fail(Diagnostic::new(message).help(help)));
    }
    let reason = match content {
        Content::Measured { size, .. } => return Ok(size),
        Content::NoImage(reason) => reason,
        Content::Unmeasured { .. } => "its size can't be read".into(),
    };
    let diagnostic = Diagnostic::new(format!("`{}` can't be sliced: {reason}", image.display()));
    Err(output::fail(diagnostic.help("export it as a PNG")))
}

impl Arguments {
    fn table(&self, (width, height): (u32, u32)) -> Result<FrameTable> {
        let (w, columns) =
            self.divide(width, self.cell.map(|cell| cell.0), self.columns, "wide")?;
        let (h, rows) = self.divide(height, self.cell.map(|cell| cell.1), self.rows, "high")?;
        let count = self.count.unwrap_or(columns.saturating_mul(rows).saturating_sub(self.first));
        let mut table = FrameTable::new(w.into(), h.into(), columns, count);
        table.x = self.margin.into();
        table.y = self.margin.into();
        table.spacing = self.spacing.into();
        table.rows = rows;
        table.first = self.first;
        table.order = self.order;
        table.frame_durations.clone_from(&self.durations);
        table.origin_asset = self.image_from_table().to_string_lossy().replace('\\', "/");
        Ok(table)
    }

    /// A cell's side, and the number of cells, along one side of the image.
    fn divide(
        &self,
        side: u32,
        cell: Option<u32>,
        cells: Option<u32>,
        way: &str,
    ) -> Result<(u32, u32)> {
        let spacing = u64::from(self.spacing);
        let room = u64::from(side.saturating_sub(self.margin)) + spacing;
        let fits = |cell: u32| room / (u64::from(cell) + spacing);
        let message = match (cell, cells.map(u64::from)) {
            (Some(cell), None) if fits(cell) > 0 => return Ok((cell, fits(cell) as u32)),
            (Some(cell), Some(cells)) if cells <= fits(cell) => return Ok((cell, cells as u32)),
            (Some(cell), cells) => {
                format!("has no room for {} of {cell}", count(cells.unwrap_or(1), "cell"))
            }
            (None, cells) => {
                let cells = cells.unwrap_or(1);
                // Most sheets with a margin have it on every side.
                let mut rooms = [room.saturating_sub(self.margin.into()), room].into_iter();
                if let Some(room) = rooms.find(|room| room % cells == 0 && room / cells > spacing) {
                    return Ok(((room / cells - spacing) as u32, cells as u32));
                }
                format!("does not divide into {}", count(cells, "whole cell"))
            }
        };
        let diagnostic =
            Diagnostic::new(format!("`{}` is {side} {way}, which {message}", self.image.display()));
        Err(output::fail(
            diagnostic.help("check `--cell`, `--columns`, `--rows`, `--margin` and `--spacing`"),
        ))
    }

    /// The image's path from the table's folder.
    fn image_from_table(&self) -> PathBuf {
        match &self.out {
            Some(table) => from_folder_of(table, &self.image),
            None => self.image.file_name().unwrap_or_default().into(),
        }
    }
}
