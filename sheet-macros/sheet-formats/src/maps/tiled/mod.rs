//! Tiled's maps, as XML or JSON.
//!
//! The layers are read first, which tells which tiles are placed. Those become the atlas, and then
//! the cells and objects are given their sprites. Last, the project completes the properties.

mod classes;
mod consistency;
mod data;
mod details;
mod grid;
mod groups;
mod header;
mod isometric_shapes;
mod layers;
mod objects;
mod owners;
mod placing;
mod project;
mod properties;
mod reading;
mod scalars;
mod sprites;
mod tile_objects;
mod tilesets;
mod values;

use sheet_model::diagnostic::{Report, Stop};
use sheet_model::format::Format;
use sheet_model::map::{Area, Content, Declarations, Layer, Layout, Map, World};
use sheet_model::options::ReadOptions;

use self::classes::Classes;
pub use self::header::undrawn_orientation;
use self::header::{Header, union};
use self::layers::Layers;
use self::reading::Reading;
use crate::atlases::tiled::fields;
use crate::atlases::{Reader, formats, name_images_from};
use crate::document::Document;
use crate::files::Files;
use crate::image::Finder;
use crate::syntax::{Entry, Subject};

/// Reads a map. All its faults are reported, and one that has any gives no map.
pub fn read(
    document: &Document<'_>,
    files: &mut Files,
    options: &ReadOptions,
    report: &Report,
) -> Result<Map, Stop> {
    let root = fields::root(document, report)?;
    let format = if fields::is_xml(root) { Format::TiledTmx } else { Format::TiledTmj };
    let map = Entry::new(root, Subject::Plain("the map"), report);

    // A check of many files may have an `image` that is meant for its sheets.
    let options = &ReadOptions { image: None, ..options.clone() };
    let mut finder = Finder::new(formats::image_stems);
    let mut reading = Reading::new(Reader::new(&mut finder, files, options, report));
    let (world, has_errors) = report.watch(|| read_world(map, &mut reading));
    let world = world?;
    let mut atlas = reading.reader.atlas;
    name_images_from(document.source, &mut atlas.pages, report);
    if has_errors { Err(Stop) } else { Ok(Map { format, atlas, world }) }
}

fn read_world(map: Entry<'_>, reading: &mut Reading<'_>) -> Result<World, Stop> {
    let header = Header::read(map)?;
    let mut layers = Layers::read(map, &header, reading)?;
    let sprites = sprites::add(&mut layers, &mut reading.reader)?;
    let Layers { mut layers, tilesets, groups, .. } = layers;
    placing::place(&mut layers, &tilesets, &sprites, &header, reading);

    let origin = |key| values::distance(map, key).unwrap_or(0.0);
    let ids = consistency::ids_in(&layers);
    let layout = Layout {
        orientation: header.orientation,
        cell_size: header.cell_size,
        area: area_of(&layers, &header),
        size: None,
        declared_rows: header.area.rows,
        background: fields::color(map, "backgroundcolor"),
        parallax_origin: (origin("parallaxoriginx"), origin("parallaxoriginy")),
        class: fields::text(map, "class"),
        properties: properties::read(map),
        layers,
        groups: groups.all,
        span: map.node.span(),
    };
    let source = map.report.source(layout.span.source);
    let mut world = World::of_map(layout, sprites.tilesets, sprites.tiles, Declarations::default());
    let mut written = owners::all(&mut world, &reading.reader.atlas.sprites);
    // A map that names no class or enum is the same in any project.
    let declarations = if reading.reader.options.project.is_some() || classes::are_named(&written) {
        project::read(&source, &mut reading.reader)?
    } else {
        Declarations::default()
    };
    let mut classes = Classes::new(&declarations, &source, map.report);
    for owner in &mut written {
        classes.complete(owner, &mut reading.inherited)?;
    }
    // A class is weaker than a tile, and an object may take its class from its tile.
    tile_objects::complete(&mut world, &sprites.alignments, &header, reading)?;
    let mut owners = owners::all(&mut world, &reading.reader.atlas.sprites);
    for owner in &mut owners {
        classes.add_defaults(owner, &mut reading.inherited)?;
    }
    consistency::check(&mut owners, ids, &declarations, map.report);
    Ok(World { declarations, ..world })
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
