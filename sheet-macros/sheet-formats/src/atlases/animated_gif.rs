//! An animated GIF, as one clip. Its frames are composited, and packed into pages.

use sheet_model::atlas::{Clip, Sprite, Step};
use sheet_model::diagnostic::{Diagnostic, Stop};
use sheet_model::geometry::Rect;
use sheet_model::source::Source;

use super::made_pages;
use super::reader::{Frames, Reader};
use crate::image::gif::{self, Outline};

/// Adds a GIF's frames and their clip, if it has several frames. Returns whether it has.
pub fn add(
    source: &Source,
    bytes: &[u8],
    size: (u32, u32),
    reader: &mut Reader<'_>,
) -> Result<bool, Stop> {
    let span = source.start();
    let report = reader.report;
    let refuse = |reason: String| {
        let diagnostic = Diagnostic::new(format!("this GIF can't be read: {reason}"));
        let help = "export it again, or export its frames as a sheet";
        report.fatal(diagnostic.at(span).help(help))
    };
    let Outline { delays_ms, plays } = gif::outline(bytes, size).map_err(refuse)?;
    if delays_ms.len() < 2 {
        return Ok(false);
    }
    let pictures = gif::frames(bytes, size).map_err(refuse)?;
    let cuts = made_pages::add(reader, pictures, span)
        .map_err(|_| refuse("its frames are too large to be packed into pages".into()))?;

    reader.frames = Frames::Unnamed;
    let mut steps = Vec::new();
    for (cut, delay_ms) in cuts.into_iter().zip(delays_ms) {
        let duration_ms = Some(delay_ms);
        let unnamed = Sprite::new(String::new(), 0, Rect::default(), span);
        let sprite = reader.add_sprite(Sprite { cut, duration_ms, ..unnamed })?;
        steps.push(Step { sprite, duration_ms });
    }
    reader.add_clip(Clip { repeat: plays, ..Clip::new(source.stem(), steps, span) })?;
    Ok(true)
}
