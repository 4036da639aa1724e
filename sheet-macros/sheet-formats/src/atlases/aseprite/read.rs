//! An Aseprite file to the common model.

use std::rc::Rc;

use sheet_model::arrange::{Arranged, LONGEST_SIDE, Settings, arrange};
use sheet_model::atlas::{Clip, Page, PageImage, Sprite};
use sheet_model::diagnostic::{Diagnostic, Stop};
use sheet_model::geometry::Rect;
use sheet_model::limits;

use super::chunks::{Slice, Tag};
use crate::atlases::reader::{Frames, Reader};
use crate::atlases::{slices, tags};
use crate::document::Document;
use crate::image::aseprite::{
    Composited, File, Reading, Unreadable, composite, damaged, too_large,
};

pub fn read(document: &Document<'_>, reader: &mut Reader<'_>) -> Result<(), Stop> {
    let span = document.source.start();
    let report = reader.report;
    let refuse = |Unreadable { reason, help }| {
        let diagnostic = Diagnostic::new(format!("this Aseprite file can't be read: {reason}"));
        report.fatal(diagnostic.at(span).help(help))
    };
    let bytes = reader.files.read(&document.source.path, limits::IMAGE_BYTES);
    let bytes = bytes.map_err(|error| refuse(damaged(error)))?;
    let file = File::parse(&bytes).map_err(refuse)?;
    let Arranged { pages, cuts } = draw(&file).map_err(refuse)?;

    for picture in pages {
        reader.add_page(Page { image: PageImage::Made(Rc::new(picture)), ..Page::new(None, span) });
    }
    reader.frames = Frames::Unnamed;
    for (cut, frame) in cuts.into_iter().zip(&file.frames) {
        let duration_ms = Some(frame.duration_ms.into()).filter(|duration| *duration > 0);
        reader.add_sprite(Sprite {
            cut,
            duration_ms,
            ..Sprite::new(String::new(), 0, Rect::default(), span)
        })?;
    }
    for chunk in file.tag_chunks {
        for Tag { name, from, to, direction, repeat } in Tag::parse_all(chunk).map_err(refuse)? {
            let clip = Clip { direction, repeat, ..Clip::new(name, Vec::new(), span) };
            tags::add(reader, clip, from.into(), to.into())?;
        }
    }
    for chunk in file.slice_chunks {
        let Slice { name, keys } = Slice::parse(chunk).map_err(refuse)?;
        slices::add(reader, name, keys, span)?;
    }
    slices::pass_to_frames(&mut reader.atlas);
    Ok(())
}

/// The pages, and a cut for each frame.
fn draw(file: &File<'_>) -> Reading<Arranged> {
    let Composited { pictures, picture_of_frame } = composite(file, &file.frames)?;
    let (width, height) = file.header.size;
    let defaults = Settings::default();
    let max_size = defaults.max_size.max(width).max(height).min(LONGEST_SIDE);
    let Arranged { pages, cuts } =
        arrange(pictures, Settings { max_size, ..defaults }).map_err(|_| too_large())?;
    let cuts = picture_of_frame.into_iter().map(|picture| cuts[picture]).collect();
    Ok(Arranged { pages, cuts })
}
