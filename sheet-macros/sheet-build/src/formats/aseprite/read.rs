//! An Aseprite file to the common model.

use std::rc::Rc;

use super::chunks::{Fields, File, Reading, SLICE, TAGS, Unreadable, damaged};
use super::composite::{Compositor, too_large};
use crate::diagnostic::{Diagnostic, Stop};
use crate::formats::slices::{self, Keyframe};
use crate::formats::{Document, Frames, Reader};
use crate::limits;
use crate::model::{Clip, Direction, Page, PageImage, Rect, Sprite, area};
use crate::pack::{Arranged, LONGEST_SIDE, Settings, arrange};
use crate::source::Span;

pub fn read(document: &Document<'_>, reader: &mut Reader<'_>) -> Result<(), Stop> {
    let (span, report) = (document.source.start(), reader.report);
    let refuse = |Unreadable { reason, help }| {
        report.fatal(
            Diagnostic::new(format!("this Aseprite file can't be read: {reason}"))
                .at(span)
                .help(help),
        )
    };
    let bytes = reader
        .files
        .read(&document.source.path, limits::IMAGE_BYTES)
        .map_err(damaged)
        .map_err(refuse)?;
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
    for chunk in file.chunks(TAGS) {
        tags(chunk, span)
            .map_err(refuse)?
            .into_iter()
            .try_for_each(|(clip, from, to)| reader.add_tag(clip, from, to))?;
    }
    for chunk in file.chunks(SLICE) {
        let (name, keys) = slice(chunk).map_err(refuse)?;
        slices::add(reader, name, keys, span)?;
    }
    slices::pass_to_frames(&mut reader.atlas);
    Ok(())
}

fn draw(file: &File<'_>) -> Reading<Arranged> {
    if area(file.size) * file.frames.len() as u64 > limits::PIXELS {
        return Err(too_large());
    }
    let mut compositor = Compositor::new(file)?;
    let frames =
        (0..file.frames.len()).map(|frame| compositor.frame(frame)).collect::<Reading<_>>()?;
    let defaults = Settings::default();
    let max_size = defaults.max_size.max(file.size.0).max(file.size.1).min(LONGEST_SIDE);
    arrange(frames, Settings { max_size, ..defaults }).map_err(|_| too_large())
}

fn tags(mut fields: Fields<'_>, span: Span) -> Reading<Vec<(Clip, usize, usize)>> {
    let count = fields.word()?;
    fields = fields.skip(8)?;
    let tag = |_| {
        let (from, to, direction, repeat) =
            (fields.word()?, fields.word()?, fields.byte()?, fields.word()?);
        fields = fields.skip(10)?;
        let direction = Direction::ALL
            .get(usize::from(direction))
            .map_or(Direction::Forward, |(direction, _)| *direction);
        Ok((
            Clip { direction, repeat, ..Clip::new(fields.text()?, Vec::new(), span) },
            from.into(),
            to.into(),
        ))
    };
    (0..count).map(tag).collect()
}

fn slice(mut fields: Fields<'_>) -> Reading<(String, Vec<Keyframe>)> {
    let point = |fields: &mut Fields<'_>| Ok((fields.dword()? as i32, fields.dword()? as i32));
    let rect = |fields: &mut Fields<'_>| Ok((point(fields)?, (fields.dword()?, fields.dword()?)));
    let (count, flags, _, name) =
        (fields.dword()?, fields.dword()?, fields.dword()?, fields.text()?);
    let key = |_| {
        Ok(Keyframe {
            frame: fields.dword()? as usize,
            bounds: rect(&mut fields)?,
            center: (flags & 1 != 0)
                .then(|| rect(&mut fields))
                .transpose()?
                .filter(|(_, (w, h))| *w > 0 && *h > 0),
            // The lowest number marks a key with no pivot, in a slice whose other keys have one.
            pivot: (flags & 2 != 0)
                .then(|| point(&mut fields))
                .transpose()?
                .filter(|(x, _)| *x != i32::MIN),
        })
    };
    Ok((name, (0..count).map(key).collect::<Reading<_>>()?))
}
