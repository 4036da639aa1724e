//! The maps that have been read so far, whose cells and objects have no sprites yet.

use sheet_model::atlas::Page;
use sheet_model::diagnostic::{Diagnostic, Stop};
use sheet_model::format::Format;
use sheet_model::map::{Area, Content, Layer, Layout};

use super::header::{Header, union};
use super::layers::Layers;
use super::objects::Objects;
use super::reading::Reading;
use super::tilesets::Tilesets;
use super::{properties, values};
use crate::atlases::tiled::{fields, signatures};
use crate::document::Document;
use crate::syntax::{Entry, Subject};

#[derive(Default)]
pub struct Levels {
    /// Of the first.
    pub format: Option<Format>,
    /// Their cells and objects hold positions in `tilesets.placed`.
    pub layouts: Vec<Layout>,
    pub tilesets: Tilesets,
    pub images: Vec<LayerImage>,
    objects: Objects,
}

/// The picture of an image layer.
pub struct LayerImage {
    pub level: usize,
    /// Its position in that level.
    pub layer: usize,
    pub page: Page,
}

impl Levels {
    pub fn add(&mut self, document: &Document<'_>, reading: &mut Reading<'_>) -> Result<(), Stop> {
        let report = reading.reader.report;
        if !signatures::is_map(document) {
            return Err(report.fatal(no_map(document)));
        }
        let root = fields::root(document, report)?;
        let map = Entry::new(root, Subject::Plain("the map"), report);
        let header = Header::read(map)?;
        self.tilesets.start_map(map, &mut self.objects, reading)?;
        let Layers { layers, groups, images, .. } =
            Layers::read(map, &header, &mut self.tilesets, &mut self.objects, reading)?;

        let level = self.layouts.len();
        self.images.extend(images.into_iter().map(|(layer, page)| LayerImage {
            level,
            layer,
            page,
        }));
        let origin = |key| values::distance(map, key).unwrap_or(0.0);
        self.layouts.push(Layout {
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
        });
        let format = if fields::is_xml(root) { Format::TiledTmx } else { Format::TiledTmj };
        self.format.get_or_insert(format);
        Ok(())
    }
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

fn no_map(document: &Document<'_>) -> Diagnostic {
    document.syntax_error().cloned().unwrap_or_else(|| {
        Diagnostic::new("this is not a Tiled map, so it can't be a level")
            .at(document.source.start())
            .help("save it from Tiled as `.tmx` or `.tmj`, or take it out of the world")
    })
}
