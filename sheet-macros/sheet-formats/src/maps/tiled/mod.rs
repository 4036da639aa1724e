//! Tiled's maps, as XML or JSON.
//!
//! The layers are read first, which tells which tiles are placed. Those become the atlas, and then
//! the cells and objects are given their sprites.

mod consistency;
mod data;
mod details;
mod grid;
mod groups;
mod header;
mod isometric_shapes;
mod layers;
mod objects;
mod placing;
mod properties;
mod reading;
mod sprites;
mod tile_objects;
mod tilesets;
mod values;

use sheet_model::atlas::Naming;
use sheet_model::diagnostic::{Report, Stop};
use sheet_model::format::Format;
use sheet_model::map::{Area, Content, Layer, Layout, Map};
use sheet_model::options::Options;

pub use self::header::undrawn_orientation;
use self::header::{Header, union};
use self::layers::Layers;
use self::reading::Reading;
use crate::atlases::tiled::fields;
use crate::atlases::{Reader, formats};
use crate::document::Document;
use crate::files::Files;
use crate::image::Finder;
use crate::syntax::{Entry, Subject};

/// Reads a map. All its faults are reported, and one that has any gives no map.
pub fn read(
    document: &Document<'_>,
    files: &mut Files,
    options: &Options,
    report: &Report,
) -> Result<Map, Stop> {
    let root = fields::root(document, report)?;
    let format = if fields::is_xml(root) { Format::TiledTmx } else { Format::TiledTmj };
    let map = Entry::new(root, Subject::Plain("the map"), report);

    // A check of many files may have an `image` that is meant for its sheets.
    let options = &Options { image: None, ..options.clone() };
    let mut finder = Finder::new(formats::image_stems);
    let mut reading = Reading::new(Reader::new(&mut finder, files, options, report));
    let (layout, has_errors) = report.watch(|| read_layout(map, &mut reading));
    let layout = layout?;
    let mut atlas = reading.reader.atlas;
    for page in &mut atlas.pages {
        page.naming = Naming::Binding;
    }
    if has_errors { Err(Stop) } else { Ok(Map { format, atlas, layout }) }
}

fn read_layout(map: Entry<'_>, reading: &mut Reading<'_>) -> Result<Layout, Stop> {
    let header = Header::read(map)?;
    let mut layers = Layers::read(map, &header, reading)?;
    let sprites = sprites::add(&mut layers, &mut reading.reader)?;
    let Layers { mut layers, tilesets, .. } = layers;
    placing::place(&mut layers, &tilesets, &sprites, &header, reading);
    tile_objects::complete(&mut layers, &sprites, &header, reading)?;

    let origin = |key| values::distance(map, key).unwrap_or(0.0);
    let mut layout = Layout {
        orientation: header.orientation,
        cell_size: header.cell_size,
        area: area_of(&layers, &header),
        declared_rows: header.area.rows,
        background: fields::color(map, "backgroundcolor"),
        parallax_origin: (origin("parallaxoriginx"), origin("parallaxoriginy")),
        class: fields::text(map, "class"),
        properties: properties::read(map),
        layers,
        groups: Vec::new(),
        tilesets: sprites.tilesets,
        tiles: sprites.tiles,
        span: map.node.span(),
    };
    consistency::check(&mut layout, &reading.reader.atlas.sprites, map.report);
    Ok(layout)
}

fn area_of(layers: &[Layer], header: &Header) -> Area {
    let mut covered = Area::default();
    for layer in layers {
        if let Content::Tiles(cells) = &layer.content {
            covered = union(covered, cells.area);
        }
    }
    if header.is_infinite && covered != Area::default() { covered } else { header.area }
}
