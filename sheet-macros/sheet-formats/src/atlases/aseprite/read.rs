//! An Aseprite file to the common model.

use sheet_model::atlas::{Clip, Sprite};
use sheet_model::diagnostic::Stop;
use sheet_model::geometry::Rect;
use sheet_model::limits;

use super::chunks::{Slice, Tag};
use super::{cut, layers, refusal};
use crate::atlases::cells::Grid;
use crate::atlases::reader::{Frames, Reader};
use crate::atlases::tag_names::{self, TagRange};
use crate::atlases::{made_pages, slices, tags};
use crate::document::Document;
use crate::image::aseprite::{Composited, File, composite_all, damaged, too_large};

pub fn read(document: &Document<'_>, reader: &mut Reader<'_>) -> Result<(), Stop> {
    let span = document.source.start();
    let report = reader.report;
    let refuse = |error| refusal::refuse(error, span, report);
    let bytes = reader.files.read(&document.source.path, limits::IMAGE_BYTES);
    let bytes = bytes.map_err(|error| refuse(damaged(error)))?;
    let mut file = File::parse(&bytes).map_err(refuse)?;
    layers::choose(&mut file.layers, span, reader.options, report)?;
    if let Some(grid) = Grid::of_options(reader.options) {
        return cut::read(&file, &grid, document.source, reader);
    }

    let Composited { pictures, picture_of_frame } =
        composite_all(&file, reader.files.cache()).map_err(refuse)?;
    let cuts =
        made_pages::add(&mut reader.atlas, pictures, span).map_err(|_| refuse(too_large()))?;

    reader.frames = Frames::Unnamed;
    for (picture, frame) in picture_of_frame.into_iter().zip(&file.frames) {
        let duration_ms = Some(frame.duration_ms.into()).filter(|duration| *duration > 0);
        reader.add_sprite(Sprite {
            cut: cuts[picture],
            duration_ms,
            ..Sprite::new(String::new(), 0, Rect::default(), span)
        })?;
    }
    let mut ranges = Vec::new();
    for chunk in file.tag_chunks {
        for Tag { name, from, to, direction, repeat } in Tag::parse_all(chunk).map_err(refuse)? {
            ranges.push(TagRange { name: name.clone(), from: from.into(), to: to.into() });
            let clip = Clip { direction, repeat, ..Clip::new(name, Vec::new(), span) };
            tags::add(reader, clip, from.into(), to.into())?;
        }
    }
    if tag_names::are_wanted(reader.options) {
        tag_names::name_in_order(&mut reader.atlas.sprites, &ranges);
    }
    for chunk in file.slice_chunks {
        let Slice { name, keys } = Slice::parse(chunk).map_err(refuse)?;
        slices::add(reader, name, keys, span)?;
    }
    slices::pass_to_frames(&mut reader.atlas);
    Ok(())
}
