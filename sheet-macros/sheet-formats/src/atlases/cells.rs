//! Grids of equal cells.

use sheet_model::atlas::{Page, Sprite};
use sheet_model::diagnostic::{Caller, Diagnostic, Lint, Report, Stop};
use sheet_model::geometry::Rect;
use sheet_model::limits;
use sheet_model::options::{Opt, ReadOptions};
use sheet_model::source::Span;

use super::reader::Reader;
use crate::peek::has_art_past;

pub struct Grid {
    pub cell: (u32, u32),
    pub margin: u32,
    pub spacing: u32,
}

impl Grid {
    /// The grid that the options describe, if they have a `cell`.
    pub fn of_options(options: &ReadOptions) -> Option<Self> {
        Some(Self {
            cell: options.cell?,
            margin: options.margin.unwrap_or(0),
            spacing: options.spacing.unwrap_or(0),
        })
    }

    /// The grid that the options must describe. `what` names the file that needs one.
    pub fn required(reader: &Reader<'_>, what: &str, span: Span) -> Result<Self, Stop> {
        Self::of_options(reader.options).ok_or_else(|| {
            let example = Opt::Cell.spell(reader.options.caller, "16");
            let diagnostic = Diagnostic::new(format!("{what} needs a `cell` size"))
                .at(span)
                .help(format!("give the size of one sprite, as in {example}"));
            reader.report.fatal(diagnostic)
        })
    }

    /// How many cells fit across and down an image. As in Tiled, the margin counts once.
    pub fn cells_in(&self, (width, height): (u32, u32)) -> (u32, u32) {
        let fit = |length: u32, cell: u32| {
            length.saturating_add(self.spacing).saturating_sub(self.margin) / (cell + self.spacing)
        };
        (fit(width, self.cell.0), fit(height, self.cell.1))
    }

    /// Like [`Self::cells_in`], but an image that has no room for a cell is an error.
    pub fn at_least_one_in(
        &self,
        (width, height): (u32, u32),
        reader: &Reader<'_>,
        span: Span,
    ) -> Result<(u32, u32), Stop> {
        let (columns, rows) = self.cells_in((width, height));
        if columns > 0 && rows > 0 {
            return Ok((columns, rows));
        }
        let (w, h) = self.cell;
        let message = format!(
            "no cell of {w} x {h} fits this image of {width} x {height}, so it has no sprites"
        );
        let diagnostic = Diagnostic::new(message).at(span).help("check `cell` and `margin`");
        Err(reader.report.fatal(diagnostic.blame(Opt::Cell)))
    }

    /// Lints a page that is no whole number of cells.
    pub fn lint_page(&self, page: &Page, reader: &Reader<'_>) {
        let Some(size) = page.real_size() else { return };
        let color_key = reader.options.key();
        self.lint_uneven(size, page.span, reader.report, |kept| {
            has_art_past(&Page { color_key, ..page.clone() }, kept)
        });
    }

    /// What lies past the last whole cell is dropped. If that is art, `cell` is most likely wrong.
    ///
    /// `has_art_past` tells whether a pixel is visible beyond a width or a height.
    pub fn lint_uneven(
        &self,
        (width, height): (u32, u32),
        span: Span,
        report: &Report,
        has_art_past: impl FnOnce((u32, u32)) -> bool,
    ) {
        let (w, h) = self.cell;
        let kept = (self.kept_of(width, w), self.kept_of(height, h));
        if kept == (width, height) {
            return;
        }
        let describe = |note: &str| {
            let message =
                format!("an image of {width} x {height} is no whole number of cells of {w} x {h}");
            let is_turned = (self.kept_of(width, h), self.kept_of(height, w)) == (width, height);
            let help = if is_turned {
                "give the width first, and then the height"
            } else {
                "check `cell`, `margin` and `spacing`"
            };
            let diagnostic = Diagnostic::new(message).note(note).help(help).blame(Opt::Cell);
            // A recipe has a line to point at, which says more than the image's name.
            if matches!(report.caller(), Caller::Recipe(_)) {
                diagnostic
            } else {
                diagnostic.at(span)
            }
        };
        if has_art_past(kept) {
            report
                .loss(Lint::UnevenGrid, || describe("the art past the last cell would be cut off"));
        } else {
            report.lint(Lint::UnevenGrid, || describe("nothing is visible past the last cell"));
        }
    }

    /// How much of an image's side the grid accounts for. A sheet may end with a margin, or with
    /// the gap after its last cell.
    fn kept_of(&self, side: u32, cell: u32) -> u32 {
        let rest =
            side.saturating_add(self.spacing).saturating_sub(self.margin) % (cell + self.spacing);
        if rest <= self.margin + self.spacing { side } else { side.saturating_sub(rest) }
    }

    /// Adds a cell as a sprite, and returns its index.
    pub fn add_cell(
        &self,
        reader: &mut Reader<'_>,
        name: String,
        position: (u32, u32),
        span: Span,
    ) -> Result<usize, Stop> {
        let rect = self.rect_of(position, reader, span)?;
        reader.add_sprite(Sprite { row: Some(position.1), ..Sprite::new(name, 0, rect, span) })
    }

    pub fn rect_of(
        &self,
        (column, row): (u32, u32),
        reader: &Reader<'_>,
        span: Span,
    ) -> Result<Rect, Stop> {
        let (w, h) = self.cell;
        let x = self.edge(column, w);
        let y = self.edge(row, h);
        // The corner is worked out, so it may be past the limit though no number in the file is.
        if x.max(y) > limits::COORDINATE.into() {
            let message =
                format!("the cell in column {column} of row {row} is past the limit of 999,999");
            let help = "check the size of a cell, and the number in a row";
            return Err(reader.report.fatal(Diagnostic::new(message).at(span).help(help)));
        }
        Ok(Rect { x: x as u32, y: y as u32, w, h })
    }

    /// Where a cell starts along one axis, after `cells` others of this size.
    fn edge(&self, cells: u32, size: u32) -> u64 {
        u64::from(self.margin) + u64::from(cells) * u64::from(size + self.spacing)
    }
}
