//! A bare image, cut into cells.

use sheet_model::atlas::Page;
use sheet_model::diagnostic::{Diagnostic, Stop};
use sheet_model::options::Opt;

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
    let grid = Grid::from_options(reader, "a bare image", span)?;
    let mut page = Page::new(
        document.source.path.file_name().map(|name| name.to_string_lossy().into_owned()),
        span,
    );
    reader.find_image(&mut page, true)?;
    let Some(size @ (width, height)) = page.real_size() else {
        return Err(reader.report.fatal(
            Diagnostic::new("this is no image whose size can be read")
                .at(span)
                .help("export it as a PNG"),
        ));
    };
    let (columns, rows) = grid.cells_in(size);
    if columns == 0 || rows == 0 {
        let (w, h) = grid.cell;
        let diagnostic = Diagnostic::new(format!(
            "no cell of {w} x {h} fits this image of {width} x {height}, so it has no sprites"
        ));
        return Err(reader
            .report
            .fatal(diagnostic.at(span).help("check `cell` and `margin`").blame(Opt::Cell)));
    }
    reader.add_page(page);
    reader.frames = Frames::Unnamed;
    reader.check_room_for(u64::from(columns) * u64::from(rows), span)?;
    for row in 0..rows {
        for column in 0..columns {
            grid.add_cell(reader, String::new(), (column, row), span)?;
        }
    }
    Ok(())
}
