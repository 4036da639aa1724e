//! Which sprites the tags and slices of an Aseprite JSON export mean.
//!
//! Their frame numbers count along the timeline of the file that they came from. Aseprite never
//! adjusts them, whatever an export leaves out, repeats or joins, so only the frames' names tell
//! what happened. A frame's number is its position unless the names contradict that.

mod export;
mod file;
mod names;
mod numbering;
mod owners;

use sheet_model::atlas::{Fate, Sprite};
use sheet_model::diagnostic::Stop;
use sheet_model::limits;

use self::export::Unplaced;
pub use self::export::{Cell, Export, Frame, Slice, Tag};
use self::file::File;
use super::reader::{Reader, too_many};
use super::tag_names::{self, TagRange};
use super::{slices, tags};

/// Each of a file's tags and slices may have to be held against each of its sprites.
const MOST_PAIRS: usize = 1 << 26;

/// Adds the export's tags and slices, once all its sprites are there.
pub fn add(export: Export, reader: &mut Reader<'_>) -> Result<(), Stop> {
    match files(&export, &reader.atlas.sprites, tag_names::are_wanted(reader.options)) {
        Ok(files) => add_by_name(&files, reader)?,
        Err(Unplaced::PositionsStand) => add_by_position(export, reader)?,
        Err(Unplaced::Unsettled(diagnostic)) => reader.report.error(*diagnostic),
    }
    slices::pass_to_frames(&mut reader.atlas);
    Ok(())
}

/// The files on the sheet, each with its tags, its slices and the frame that each sprite shows.
fn files<'a>(
    export: &'a Export,
    sprites: &[Sprite],
    needs_names: bool,
) -> Result<Vec<File<'a>>, Unplaced> {
    let has_nothing_to_place = export.tags.is_empty() && export.slices.is_empty();
    // These are errors however the frames are counted, and counting by position reports them.
    let has_backward_tag = export.tags.iter().any(|tag| tag.from > tag.to);
    let steps = export.tags.iter().map(|tag| tag.to.abs_diff(tag.from).min(sprites.len()) as u64);
    let has_too_many_steps = steps.sum::<u64>() > limits::STEPS as u64;
    let is_needless = has_nothing_to_place && !needs_names;
    if sprites.is_empty() || is_needless || has_backward_tag || has_too_many_steps {
        return Err(Unplaced::PositionsStand);
    }

    let names = names::read(export).ok_or(Unplaced::PositionsStand)?;
    // With no tag or slice to hold them against, the user's own names say too little.
    if has_nothing_to_place && names.template == names::Template::Custom {
        return Err(Unplaced::PositionsStand);
    }
    let mut files = File::split(&names.frames);
    if export.tags_fit_sheet() && is_one_count(&files) {
        return Err(Unplaced::PositionsStand);
    }
    owners::give_tags(export, &mut files, names.template)?;
    for file in &mut files {
        numbering::number(file, names.template, sprites)?;
    }
    if let [file] = files.as_slice()
        && file.is_complete_timeline()
    {
        return Err(Unplaced::PositionsStand);
    }
    owners::give_slices(export, &mut files, sprites)?;
    Ok(files)
}

/// Whether the numbers run on from one title to the next, as they do where frames were renamed.
fn is_one_count(files: &[File<'_>]) -> bool {
    let mut names = files.iter().flat_map(|file| &file.names).enumerate();
    let are_positions = names.all(|(position, name)| {
        name.tag.is_none() && name.number.is_none_or(|number| number == position)
    });
    are_positions && files.iter().skip(1).any(|file| file.last_number() > 0)
}

fn add_by_position(export: Export, reader: &mut Reader<'_>) -> Result<(), Stop> {
    if tag_names::are_wanted(reader.options) {
        let ranges: Vec<TagRange> = export.tags.iter().map(Tag::range).collect();
        tag_names::name_in_order(&mut reader.atlas.sprites, &ranges);
    }
    for tag in export.tags {
        tags::add(reader, tag.clip, tag.from, tag.to)?;
    }
    for slice in export.slices {
        slices::add(reader, slice.name, slice.keys, slice.span)?;
    }
    Ok(())
}

fn add_by_name(files: &[File<'_>], reader: &mut Reader<'_>) -> Result<(), Stop> {
    let pairs = files
        .iter()
        .map(|file| file.names.len() as u64 * (file.tags.len() + file.slices.len()) as u64);
    if pairs.sum::<u64>() > MOST_PAIRS as u64 {
        let span = reader.atlas.sprites[0].origin.name;
        let what = "pairs of a frame and a tag or slice";
        return Err(reader.report.fatal(too_many(what, MOST_PAIRS, span)));
    }

    for file in files {
        file.add_tags(reader)?;
    }
    for file in files {
        file.add_layers(reader)?;
    }
    let mut key_count = 0;
    for file in files {
        for slice in &file.slices {
            let keys = file.keys_by_position(slice, &reader.atlas.sprites);
            key_count += keys.len();
            if key_count > limits::STEPS {
                let diagnostic = too_many("keys in all slices", limits::STEPS, slice.span);
                return Err(reader.report.fatal(diagnostic));
            }
            slices::add(reader, slice.name.clone(), keys, slice.span)?;
        }
    }
    if tag_names::are_wanted(reader.options) {
        let mut fates = vec![Fate::Keep; reader.atlas.sprites.len()];
        for file in files {
            let prefix = if files.len() > 1 { format!("{}/", file.title()) } else { String::new() };
            file.name_by_tags(&prefix, &mut reader.atlas.sprites, &mut fates);
        }
        reader.atlas.thin_out(fates);
    }
    Ok(())
}
