//! A bare image: one sprite, or a grid of cells.

use sheet_model::atlas::{Page, Sprite};
use sheet_model::diagnostic::{Diagnostic, Stop};
use sheet_model::geometry::Rect;
use sheet_model::limits;
use sheet_model::source::Span;

use super::cells::Grid;
use super::reader::{Frames, Reader};
use super::record::Record;
use crate::document::{Clues, Document, Likeness, Nature};

/// An image in a folder is no sign of a sheet, so there are no clues.
pub const RECORD: Record = Record::new(recognise, read, Clues::NONE);

fn recognise(document: &Document<'_>) -> Likeness {
    if document.nature == Nature::Image { Likeness::Perhaps } else { Likeness::No }
}

fn read(document: &Document<'_>, reader: &mut Reader<'_>) -> Result<(), Stop> {
    let span = document.source.start();
    let file_name = document.source.path.file_name();
    let mut page = Page::new(file_name.map(|name| name.to_string_lossy().into_owned()), span);
    reader.find_image(&mut page, true)?;
    let Some(size) = page.real_size() else {
        let diagnostic = Diagnostic::new("this is no image whose size can be read");
        return Err(reader.report.fatal(diagnostic.at(span).help("export it as a PNG")));
    };
    reader.add_page(page);
    match Grid::of_options(reader.options) {
        Some(grid) => add_cells(reader, &grid, size, span),
        None => add_whole(reader, document.source.stem(), size, span),
    }
}

fn add_whole(
    reader: &mut Reader<'_>,
    name: String,
    (width, height): (u32, u32),
    span: Span,
) -> Result<(), Stop> {
    if width.max(height) > limits::COORDINATE {
        let message = format!("this image is {width} x {height}, past the limit of 999,999");
        let diagnostic = Diagnostic::new(message).at(span).help("use a smaller image");
        return Err(reader.report.fatal(diagnostic));
    }
    reader.add_sprite(Sprite::new(name, 0, Rect::of_size((width, height)), span))?;
    Ok(())
}

fn add_cells(
    reader: &mut Reader<'_>,
    grid: &Grid,
    size: (u32, u32),
    span: Span,
) -> Result<(), Stop> {
    let (columns, rows) = grid.at_least_one_in(size, reader, span)?;
    reader.frames = Frames::Unnamed;
    reader.check_room_for(u64::from(columns) * u64::from(rows), span)?;
    for row in 0..rows {
        for column in 0..columns {
            grid.add_cell(reader, String::new(), (column, row), span)?;
        }
    }
    Ok(())
}
