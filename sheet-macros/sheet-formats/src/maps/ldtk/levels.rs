//! One level, from the project or from a file of its own.

use std::path::Path;
use std::rc::Rc;

use sheet_model::diagnostic::{Diagnostic, Stop};
use sheet_model::map::{Area, Layout, Orientation, RenderOrder};
use sheet_model::source::{Source, Span};
use sheet_model::wording::Quoted;

use super::definitions::Definitions;
use super::keys::{self, SAVE_AGAIN};
use super::layers::Layers;
use super::reading::Reading;
use super::{background, fields};
use crate::atlases::ldtk::is_level;
use crate::document::{Document, open};
use crate::image::find_named;
use crate::syntax::Entry;

/// Reads the level that the project lists at `index`.
pub fn read(
    listed: Entry<'_>,
    index: usize,
    definitions: &Definitions,
    reading: &mut Reading<'_>,
) -> Result<Layout, Stop> {
    let name = keys::text(listed, "identifier");
    let listed = listed.named("level", &name);
    let link = listed.text("externalRelPath").filter(|_| listed.find("layerInstances").is_none());
    let Some((path, span)) = link else {
        return layout_of(listed, listed, index, definitions, reading);
    };
    let source = open_file(&path, span, reading)?;
    let cache = reading.reader.files.cache().clone();
    let document = Document::of_level(&source, &cache);
    if document.syntax_error().is_none() && !is_level(&document) {
        let diagnostic = Diagnostic::new(format!("{} is not an LDtk level", Quoted(&path)));
        return Err(listed.report.fatal(diagnostic.at(span).help(SAVE_AGAIN)));
    }
    let level = listed.enter(document.parsed_json(listed.report)?);
    layout_of(level, listed, index, definitions, reading)
}

fn open_file(written: &str, span: Span, reading: &mut Reading<'_>) -> Result<Rc<Source>, Stop> {
    let reader = &mut reading.reader;
    let project = reader.report.source(span.source);
    let folder = project.path.parent().unwrap_or(Path::new(""));
    let Some(path) = find_named(folder, written, reader.files) else {
        let message = format!("the level's file {} was not found", Quoted(written));
        let help = "copy the folder of levels with the project, and touch the project to rebuild";
        return Err(reader.report.fatal(Diagnostic::new(message).at(span).help(help)));
    };
    let name = Path::new(&project.name).with_file_name(path.strip_prefix(folder).unwrap_or(&path));
    let (source, _) =
        open(&path, &name, project.input, reader.files, reader.options, reader.report)?;
    reading.file_bytes.spend(source.text.len() as u64, span)?;
    Ok(source)
}

fn layout_of(
    level: Entry<'_>,
    listed: Entry<'_>,
    index: usize,
    definitions: &Definitions,
    reading: &mut Reading<'_>,
) -> Result<Layout, Stop> {
    let size = keys::side(level, "pxWid").zip(keys::side(level, "pxHei")).ok_or(Stop)?;
    let mut layers = Vec::from_iter(background::read(level, listed, size, reading)?);
    if level.find("layerInstances").is_none() {
        let message = format!("{} has no layers, and names no file that has them", level.subject);
        level.report.error(Diagnostic::new(message).at(level.node.span()).help(SAVE_AGAIN));
    }
    let mut reader = Layers { level: index, size, entities: 0, definitions, reading };
    // LDtk lists them from the front.
    for layer in keys::objects(level, "layerInstances").into_iter().rev() {
        layers.extend(reader.read(layer)?);
    }

    let grid = definitions.grid;
    let area = Area { x: 0, y: 0, columns: size.0.div_ceil(grid), rows: size.1.div_ceil(grid) };
    let color = level.find("__bgColor").and_then(|node| keys::as_color(level, node));
    Ok(Layout {
        orientation: Orientation::Orthogonal(RenderOrder::RightDown),
        cell_size: (grid, grid),
        area,
        size: Some(size),
        declared_rows: area.rows,
        background: color.map(|[red, green, blue]| [red, green, blue, u8::MAX]),
        // The layers line up when the camera is on the level's middle. The model has Tiled's sign.
        parallax_origin: (-f64::from(size.0 / 2), -f64::from(size.1 / 2)),
        class: String::new(),
        properties: fields::read(level, &definitions.level_fields, definitions, reading)?,
        layers,
        groups: Vec::new(),
        span: listed.find("identifier").unwrap_or(listed.node).span(),
    })
}
