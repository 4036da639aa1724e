//! A bare image: one sprite, a grid of cells, or an animation.

use sheet_model::atlas::{Page, Sprite};
use sheet_model::diagnostic::{Diagnostic, Stop};
use sheet_model::geometry::Rect;
use sheet_model::image_file::{Content, Kind};
use sheet_model::limits;
use sheet_model::source::{Source, Span};

use super::cells::Grid;
use super::reader::{Frames, Reader};
use super::record::Record;
use crate::document::{Clues, Document, Likeness, Nature};
use crate::image::{jpeg, missing_image, unreadable_image};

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
    let Some(&Content::Measured { kind, size }) = page.found().map(|found| &found.content) else {
        let diagnostic = Diagnostic::new("this is no image whose size can be read");
        return Err(reader.report.fatal(diagnostic.at(span).help("export it as a PNG")));
    };
    if let Some(grid) = Grid::of_options(reader.options) {
        return add_cells(reader, &grid, page, size, span);
    }
    if kind == Kind::Gif && add_animation(document.source, &page, size, reader)? {
        return Ok(());
    }
    let (width, height) = size;
    if width.max(height) > limits::COORDINATE {
        let message = format!("this image is {width} x {height}, past the limit of 999,999");
        let diagnostic = Diagnostic::new(message).at(span).help("use a smaller image");
        return Err(reader.report.fatal(diagnostic));
    }
    let mut sprite = Sprite::new(document.source.stem(), 0, Rect::of_size(size), span);
    if kind == Kind::Jpeg {
        sprite.cut = jpeg::upright(&bytes_of(&page, reader)?, size);
    }
    reader.add_page(page);
    reader.add_sprite(sprite)?;
    Ok(())
}

fn bytes_of(page: &Page, reader: &mut Reader<'_>) -> Result<Vec<u8>, Stop> {
    let report = reader.report;
    let found = page.found().ok_or_else(|| report.fatal(missing_image(page, report)))?;
    let bytes = reader.files.read(&found.path, limits::IMAGE_BYTES);
    bytes.map_err(|error| report.fatal(unreadable_image(page, &error.to_string())))
}

/// Adds a GIF as a clip, if it is animated. Returns whether it is.
#[cfg(feature = "gif")]
fn add_animation(
    source: &Source,
    page: &Page,
    size: (u32, u32),
    reader: &mut Reader<'_>,
) -> Result<bool, Stop> {
    super::animated_gif::add(source, &bytes_of(page, reader)?, size, reader)
}

/// Without the decoder an animation would pass for one sprite, and lose its other frames.
#[cfg(not(feature = "gif"))]
fn add_animation(
    source: &Source,
    _: &Page,
    _: (u32, u32),
    reader: &mut Reader<'_>,
) -> Result<bool, Stop> {
    let help = crate::image::MissingFeature::GIF.help(reader.options.caller);
    let diagnostic = Diagnostic::new("reading a GIF's frames needs the feature `gif`");
    Err(reader.report.fatal(diagnostic.at(source.start()).help(help)))
}

fn add_cells(
    reader: &mut Reader<'_>,
    grid: &Grid,
    page: Page,
    size: (u32, u32),
    span: Span,
) -> Result<(), Stop> {
    let (columns, rows) = grid.at_least_one_in(size, reader, span)?;
    grid.lint_page(&page, reader);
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
