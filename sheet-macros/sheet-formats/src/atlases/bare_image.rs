//! An image with no atlas: one sprite, a nine-patch, an animation, or with `cell` a grid. It may be
//! an SVG.

use sheet_model::atlas::{Clip, Page, PageImage, Sprite, Step};
use sheet_model::diagnostic::{Diagnostic, Report, Stop};
use sheet_model::geometry::Rect;
use sheet_model::image_file::{Content, Kind};
use sheet_model::limits;
use sheet_model::options::Opt;
use sheet_model::source::{Source, Span};
use sheet_model::wording::count;

use super::cells::Grid;
use super::made_pages;
use super::reader::{Frames, Reader};
use super::record::Record;
use crate::document::{Clues, Document, Likeness, Nature};
use crate::files::Files;
use crate::image::whole::{self, Outline, Whole};
use crate::image::{EXTENSIONS, MissingFeature, decode_page, nine_patch, svg, unreadable_image};

/// An image in a folder is no sign of a sheet, so there are no clues.
pub const RECORD: Record = Record::new(recognise, read, Clues::NONE);

fn recognise(document: &Document<'_>) -> Likeness {
    let is_image = document.nature == Nature::Image || svg::is_svg(&document.source.text);
    if is_image { Likeness::Perhaps } else { Likeness::No }
}

fn read(document: &Document<'_>, reader: &mut Reader<'_>) -> Result<(), Stop> {
    let source = document.source;
    let span = source.start();
    let report = reader.report;
    let file_name = source.path.file_name();
    let mut page = Page::new(file_name.map(|name| name.to_string_lossy().into_owned()), span);
    if svg::is_svg(&source.text) {
        return add_drawing(page, source, reader);
    }
    reader.find_image(&mut page, true)?;
    let found = page.found().map(|found| (&found.path, &found.content));
    let Some((path, &Content::Measured { kind, size })) = found else {
        let diagnostic = Diagnostic::new("this is no image whose size can be read");
        return Err(report.fatal(diagnostic.at(span).help("export it as a PNG")));
    };
    let bytes = reader.files.read(path, limits::IMAGE_BYTES);
    let bytes = bytes.map_err(|error| report.fatal(unreadable_image(&page, &error.to_string())))?;
    let image = Whole { kind, size, bytes: &bytes };
    let outline = image.outline().map_err(|reason| report.fatal(unreadable(&reason, span)))?;

    match (Grid::of_options(reader.options), outline) {
        (Some(_), Some(outline)) => Err(report.fatal(cut_animation(&page, &outline))),
        (Some(cells), None) => add_cells(&cells, page, size, reader),
        (None, Some(outline)) => add_animation(&image, outline, source, reader),
        (None, None) => add_still(&image, page, source, reader),
    }
}

fn add_drawing(page: Page, source: &Source, reader: &mut Reader<'_>) -> Result<(), Stop> {
    if reader.options.image.is_some() && !reader.options.is_one_of_many {
        let diagnostic = Diagnostic::new("`image` has no effect on an SVG").help("leave it out");
        return Err(reader.report.fatal(diagnostic.blame(Opt::Image)));
    }
    let drawing = svg::measure(source, reader.files.cache(), reader.report)?;
    let page = Page { image: PageImage::Drawing(drawing), ..page };
    if let Some(grid) = Grid::of_options(reader.options) {
        return add_cells(&grid, page, drawing.size(), reader);
    }
    reader.add_page(page);
    let rect = Rect::of_size(drawing.size());
    reader.add_sprite(Sprite::new(source.stem(), 0, rect, source.start()))?;
    Ok(())
}

fn unreadable(reason: &str, span: Span) -> Diagnostic {
    Diagnostic::new(format!("this image can't be read: {reason}"))
        .at(span)
        .help("export it again, or export its frames as a sheet")
}

/// Refuses a page that is to be cut into cells, if that would lose its later frames.
pub fn check_is_still(page: &Page, files: &mut Files, report: &Report) -> Result<(), Stop> {
    match page.found().and_then(|found| whole::outline_of(&found.path, &found.content, files)) {
        Some(outline) => Err(report.fatal(cut_animation(page, &outline))),
        None => Ok(()),
    }
}

fn cut_animation(page: &Page, outline: &Outline) -> Diagnostic {
    let frames = count(outline.delays_ms.len(), "frame");
    Diagnostic::new(format!("{} is an animation of {frames}, which `cell` can't cut", page.title()))
        .at(page.span)
        .help("read it with no `cell` to get a clip, or export the frames as a still sheet")
        .blame(Opt::Cell)
}

fn add_cells(
    grid: &Grid,
    page: Page,
    size: (u32, u32),
    reader: &mut Reader<'_>,
) -> Result<(), Stop> {
    let span = page.span;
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

fn add_still(
    image: &Whole<'_>,
    page: Page,
    source: &Source,
    reader: &mut Reader<'_>,
) -> Result<(), Stop> {
    let span = source.start();
    let (width, height) = image.size;
    if width.max(height) > limits::COORDINATE {
        let message = format!("this image is {width} x {height}, past the limit of 999,999");
        let diagnostic = Diagnostic::new(message).at(span).help("use a smaller image");
        return Err(reader.report.fatal(diagnostic));
    }
    let patch = if image.kind == Kind::Png { as_nine_patch(&page, source, reader)? } else { None };
    let sprite = patch.unwrap_or_else(|| Sprite {
        cut: image.upright(),
        ..Sprite::new(source.stem(), 0, Rect::default(), span)
    });
    reader.add_page(page);
    reader.add_sprite(sprite)?;
    Ok(())
}

/// The sprite inside the guides, if the file is named as a nine-patch and has them.
fn as_nine_patch(
    page: &Page,
    source: &Source,
    reader: &mut Reader<'_>,
) -> Result<Option<Sprite>, Stop> {
    let stem = source.stem();
    let mut has_stem = |other: &str| {
        let beside = |extension| source.path.with_file_name(format!("{other}.{extension}"));
        EXTENSIONS.iter().any(|extension| reader.files.is_file(&beside(extension)))
    };
    let Some(name) = nine_patch::sprite_name(&stem, &mut has_stem) else { return Ok(None) };
    let picture = decode_page(page, reader.files, reader.report)?;
    Ok(nine_patch::split(&picture).map(|(inside, insets)| Sprite {
        nine_slice: Some(insets),
        ..Sprite::new(name.to_owned(), 0, inside, source.start())
    }))
}

/// The frames are composited, and packed into pages.
fn add_animation(
    image: &Whole<'_>,
    outline: Outline,
    source: &Source,
    reader: &mut Reader<'_>,
) -> Result<(), Stop> {
    let span = source.start();
    let report = reader.report;
    if let Some(missing) = MissingFeature::of(image.kind) {
        let diagnostic = Diagnostic::new("reading a GIF's frames needs the feature `gif`");
        return Err(report.fatal(diagnostic.at(span).help(missing.help(report.caller()))));
    }
    let refuse = |reason: &str| report.fatal(unreadable(reason, span));
    let pictures = image.pictures(reader.files.cache()).map_err(|reason| refuse(&reason))?;
    let cuts = made_pages::add(&mut reader.atlas, pictures, span)
        .map_err(|_| refuse("its frames are too large to be packed into pages"))?;

    reader.frames = Frames::Unnamed;
    let mut steps = Vec::new();
    for (cut, delay_ms) in cuts.into_iter().zip(outline.delays_ms) {
        let duration_ms = Some(delay_ms);
        let unnamed = Sprite::new(String::new(), 0, Rect::default(), span);
        let sprite = reader.add_sprite(Sprite { cut, duration_ms, ..unnamed })?;
        steps.push(Step { sprite, duration_ms });
    }
    reader.add_clip(Clip { repeat: outline.plays, ..Clip::new(source.stem(), steps, span) })
}
