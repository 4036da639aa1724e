//! An Aseprite file whose frames are cut into cells.
//!
//! The result is like an export with Sprite Grid: the sprites are the first frame's cells, then the
//! second's and so on, and each cell has clips of its own and the slices that overlap it.

use sheet_model::atlas::{Clip, Sprite, Step};
use sheet_model::diagnostic::{Diagnostic, Stop};
use sheet_model::geometry::Rect;
use sheet_model::limits;
use sheet_model::source::Source;
use sheet_model::wording::thousands;

use super::chunks::{Slice, Tag};
use super::refusal::refuse;
use crate::atlases::cells::Grid;
use crate::atlases::reader::{Frames, Reader};
use crate::atlases::slices::Keyframe;
use crate::atlases::tag_names::{self, TagRange};
use crate::atlases::{made_pages, slices, tags};
use crate::image::aseprite::{Composited, File, composite_all, too_large};

pub fn read(
    file: &File<'_>,
    grid: &Grid,
    source: &Source,
    reader: &mut Reader<'_>,
) -> Result<(), Stop> {
    let span = source.start();
    let (columns, rows) = grid.at_least_one_in(file.header.size, reader, span)?;
    let frames = file.frames.len().max(1) as u64;
    reader.check_room_for(u64::from(columns) * u64::from(rows) * frames, span)?;
    let mut cells = Vec::new();
    for row in 0..rows {
        for column in 0..columns {
            cells.push(grid.rect_of((column, row), reader, span)?);
        }
    }
    add_sprites(file, grid, &cells, source, reader)?;
    for (cell, sprite) in (0..columns * rows).zip(&mut reader.atlas.sprites) {
        sprite.row = Some(cell / columns);
    }
    let tags = add_clips(file, cells.len(), source, reader)?;
    // The cells of a lone frame with no tag are numbered, as those of any image are.
    if tag_names::are_wanted(reader.options) && (frames > 1 || !tags.is_empty()) {
        name_by_tags(&mut reader.atlas.sprites, cells.len(), &tags);
    }
    add_slices(file, &cells, source, reader)
}

fn add_sprites(
    file: &File<'_>,
    grid: &Grid,
    cells: &[Rect],
    source: &Source,
    reader: &mut Reader<'_>,
) -> Result<(), Stop> {
    let span = source.start();
    let report = reader.report;
    let Composited { pictures, picture_of_frame } =
        composite_all(file, reader.files.cache()).map_err(|error| refuse(error, span, report))?;
    grid.lint_uneven(file.header.size, span, report, |(width, height)| {
        let mut bounds = pictures.iter().filter_map(|picture| picture.visible_bounds(1));
        bounds.any(|art| art.right() > width || art.bottom() > height)
    });
    let mut pieces = Vec::new();
    for picture in pictures {
        for cell in cells {
            pieces.push(picture.crop(*cell));
        }
    }
    let cuts = made_pages::add(&mut reader.atlas, pieces, span)
        .map_err(|_| refuse(too_large(), span, report))?;

    reader.frames = Frames::Unnamed;
    // The cells of a lone frame are a clip at the pace of `fps`, as those of any image are.
    let is_animated = file.frames.len() > 1;
    for (picture, frame) in picture_of_frame.into_iter().zip(&file.frames) {
        let duration_ms = (is_animated && frame.duration_ms > 0).then(|| frame.duration_ms.into());
        for &cut in &cuts[picture * cells.len()..][..cells.len()] {
            let unnamed = Sprite::new(String::new(), 0, Rect::default(), span);
            reader.add_sprite(Sprite { cut, duration_ms, ..unnamed })?;
        }
    }
    Ok(())
}

/// Gives each cell a clip for each tag, or for the whole animation if there are no tags.
///
/// Returns the tags.
fn add_clips(
    file: &File<'_>,
    cells: usize,
    source: &Source,
    reader: &mut Reader<'_>,
) -> Result<Vec<TagRange>, Stop> {
    let span = source.start();
    let last = file.frames.len().saturating_sub(1);
    let mut runs = Vec::new();
    let mut ranges = Vec::new();
    for chunk in &file.tag_chunks {
        let tags = Tag::parse_all(*chunk).map_err(|error| refuse(error, span, reader.report))?;
        for Tag { name, from, to, direction, repeat } in tags {
            let clip = Clip { direction, repeat, ..Clip::new(name, Vec::new(), span) };
            let (from, to) = (usize::from(from), usize::from(to));
            if from > to || to >= file.frames.len() {
                return Err(reader.report.fatal(tags::missing_frames(&clip, from, to, last)));
            }
            ranges.push(TagRange { name: clip.name.clone(), from, to });
            runs.push((clip, from..=to));
        }
    }
    if runs.is_empty() && last > 0 {
        runs.push((Clip::new(source.stem(), Vec::new(), span), 0..=last));
    }

    for (clip, frames) in runs {
        for cell in 0..cells {
            let mut steps = Vec::new();
            for frame in frames.clone() {
                let sprite = frame * cells + cell;
                steps.push(Step { sprite, duration_ms: reader.atlas.sprites[sprite].duration_ms });
            }
            reader.add_clip(Clip {
                name: format!("{} (cell {cell})", clip.name),
                steps,
                ..clip
            })?;
        }
    }
    Ok(ranges)
}

fn name_by_tags(sprites: &mut [Sprite], cells: usize, tags: &[TagRange]) {
    let frames: Vec<usize> = (0..sprites.len() / cells).collect();
    for (frame, name) in sprites.chunks_mut(cells).zip(tag_names::names_of(&frames, tags)) {
        for (cell, sprite) in frame.iter_mut().enumerate() {
            sprite.name = if cells > 1 { format!("{name} (cell {cell})") } else { name.clone() };
        }
    }
}

fn add_slices(
    file: &File<'_>,
    cells: &[Rect],
    source: &Source,
    reader: &mut Reader<'_>,
) -> Result<(), Stop> {
    let span = source.start();
    // Each slice may have a key for every sprite.
    if file.slice_chunks.len() as u64 * reader.atlas.sprites.len() as u64 > limits::STEPS as u64 {
        let limit = thousands(limits::STEPS);
        let message = format!("this file's slices times its cells are past the limit of {limit}");
        let help = "use larger cells, or split the file";
        return Err(reader.report.fatal(Diagnostic::new(message).at(span).help(help)));
    }
    for chunk in &file.slice_chunks {
        let Slice { name, keys } =
            Slice::parse(*chunk).map_err(|error| refuse(error, span, reader.report))?;
        slices::add(reader, name, keys_of_cells(&keys, file.frames.len(), cells), span)?;
    }
    slices::pass_to_frames(&mut reader.atlas);
    Ok(())
}

/// Turns keys for frames into a key for each sprite, measured from its cell's corner.
fn keys_of_cells(keys: &[Keyframe], frames: usize, cells: &[Rect]) -> Vec<Keyframe> {
    let mut changes = vec![None; frames];
    for key in keys.iter().filter(|key| key.frame < frames) {
        changes[key.frame] = Some(*key);
    }
    let mut keys_of_cells = Vec::new();
    let mut in_force = None;
    for (frame, change) in changes.into_iter().enumerate() {
        in_force = change.or(in_force);
        let Some(key) = in_force else { continue };
        let ((x, y), (w, h)) = key.bounds;
        for (index, cell) in cells.iter().enumerate() {
            let x = x.saturating_sub_unsigned(cell.x);
            let y = y.saturating_sub_unsigned(cell.y);
            // A key of no size hides the slice.
            let size =
                if overlaps(x, w, cell.w) && overlaps(y, h, cell.h) { (w, h) } else { (0, 0) };
            let sprite = frame * cells.len() + index;
            keys_of_cells.push(Keyframe { frame: sprite, bounds: ((x, y), size), ..key });
        }
    }
    keys_of_cells
}

/// Whether a stretch has any part between 0 and `side`.
fn overlaps(start: i32, len: u32, side: u32) -> bool {
    i64::from(start) < i64::from(side) && i64::from(start) + i64::from(len) > 0
}
