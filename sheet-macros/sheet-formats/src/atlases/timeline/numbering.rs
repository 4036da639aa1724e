//! The frame of its file's timeline that each sprite shows.

use std::collections::HashMap;

use sheet_model::atlas::Sprite;
use sheet_model::diagnostic::Diagnostic;
use sheet_model::wording::Quoted;

use super::export::{Tag, Unplaced};
use super::file::{File, Place};
use super::names::{Name, Template};
use crate::atlases::tags::missing_frames;

/// Where templates such as `{frame1}` start to count, other than at 0.
const USUAL_STARTS: [usize; 3] = [1, 100, 1000];

const EXPORT_PLAINLY: &str = "export every frame, or export with Aseprite's default frame names";

/// Fills in a file's places, once it has its tags.
pub fn number(file: &mut File<'_>, template: Template, sprites: &[Sprite]) -> Result<(), Unplaced> {
    let span = sprites[file.first].origin.name;
    if file.names.iter().all(|name| name.tag.is_none()) {
        file.places = along_timeline(file, template)?;
        return Ok(());
    }
    file.places = match (within_tags(file), template) {
        (Some(places), _) => places,
        // The names only happen to end as the tags' do.
        (None, Template::Custom) => return Err(Unplaced::PositionsStand),
        (None, Template::Default) => {
            let diagnostic = Diagnostic::new(format!(
                "the frames of {} are split by tag, but their numbers don't fit the tags",
                Quoted(file.title())
            ));
            return Err(diagnostic.at(span).help("export it again without Split Tags").into());
        }
    };
    Ok(())
}

/// Places names that have no tag, whose numbers count along the timeline.
fn along_timeline(file: &File<'_>, template: Template) -> Result<Vec<Place>, Unplaced> {
    let mut has_gap = false;
    for pair in file.names.windows(2) {
        let before = pair[0].number.unwrap_or(0);
        let number = pair[1].number.unwrap_or(0);
        // Two layers may have one name, so a return to 0 starts a layer too.
        let starts_layer = pair[0].layer != pair[1].layer || (number == 0 && before > 0);
        let is_next_cell = pair[1].cell.is_some_and(|cell| cell.index > 0);
        if starts_layer || is_next_cell {
            continue;
        }
        // Aseprite writes frames in order, so these numbers mean something else.
        if number <= before {
            return Err(Unplaced::PositionsStand);
        }
        has_gap |= number - before > 1;
    }

    let start = start_of_count(file, template, has_gap)?;
    if !has_gap && file.first_number() == start {
        check_end(file, template, file.last_number() - start)?;
    }
    let place = |name: &Name<'_>| Place { frame: name.number.unwrap_or(0) - start, tag: None };
    Ok(file.names.iter().map(place).collect())
}

/// The number in the name of the timeline's first frame, whether that was exported or not.
fn start_of_count(file: &File<'_>, template: Template, has_gap: bool) -> Result<usize, Unplaced> {
    let (first, last) = (file.first_number(), file.last_number());
    let furthest = file.tags.iter().max_by_key(|tag| tag.to);
    let end = furthest.map_or(0, |tag| tag.to);
    let may_be_complete = !has_gap && end <= last - first;
    if first == 0 || (may_be_complete && USUAL_STARTS.contains(&first)) {
        return Ok(first);
    }
    if template == Template::Default || (end == last && end >= file.names.len()) {
        return Ok(0);
    }
    if end == last - 1 {
        return Ok(1);
    }
    // No gap comes before the end of the last tag, or there is no telling what the numbers are.
    let is_unbroken = file.names.get(end).is_some_and(|name| name.number == first.checked_add(end));
    let is_arbitrary = first > 1 && end < file.names.len();
    match furthest {
        Some(tag) if !is_unbroken && !is_arbitrary => {
            let diagnostic = Diagnostic::new(format!(
                "frames were left out of this export, so those of clip {} can't be told",
                Quoted(&tag.clip.name)
            ));
            let label = format!("the frames' names start at {first}, and may count from 0 or 1");
            Err(diagnostic.at(tag.clip.span).label(label).help(EXPORT_PLAINLY).into())
        }
        _ if is_unbroken && (!has_gap || first == 1) => Ok(first),
        _ => Err(Unplaced::PositionsStand),
    }
}

/// Looks at tags that run past `last`, where the names show no frame to be missing before it.
///
/// Aseprite may number a range of frames from 0, wherever it starts, so such frames could be any
/// part of the timeline. That does no harm only where every tag spans all of it.
fn check_end(file: &File<'_>, template: Template, last: usize) -> Result<(), Unplaced> {
    let Some(tag) = file.tags.iter().find(|tag| last < tag.to) else { return Ok(()) };
    let spans_all = |other: &&Tag| other.from == 0 && other.to == tag.to;
    if template == Template::Default && file.tags.iter().all(spans_all) {
        return Ok(());
    }
    let diagnostic = missing_frames(&tag.clip, tag.from, tag.to, last)
        .note("Aseprite numbers a range of frames from 0, so these may be any part of the timeline")
        .help("export every frame, even the empty ones, or one tag, or name the `.aseprite` file");
    Err(diagnostic.into())
}

/// Places names that have a tag. Their numbers count the tag's steps or the timeline's frames.
fn within_tags(file: &File<'_>) -> Option<Vec<Place>> {
    let owners = tags_of_runs(file)?;
    let counts: [fn(&Tag, usize) -> Option<usize>; 4] = [
        |tag, step| tag.from.checked_add(step),
        |tag, step| tag.from.checked_add(step.checked_sub(1)?),
        |_, frame| Some(frame),
        |_, frame| frame.checked_sub(1),
    ];
    counts.iter().find_map(|count| {
        let place = |(name, &owner): (&Name<'_>, &usize)| {
            let tag = file.tags[owner];
            let frame = match name.number {
                Some(number) => count(tag, number)?,
                None if tag.from == tag.to => tag.from,
                None => return None,
            };
            (tag.from..=tag.to).contains(&frame).then_some(Place { frame, tag: Some(owner) })
        };
        file.names.iter().zip(&owners).map(place).collect()
    })
}

/// The tag that each sprite was written for. Tags may share a name, but runs come in their order.
fn tags_of_runs(file: &File<'_>) -> Option<Vec<usize>> {
    let mut by_name: HashMap<&str, Vec<usize>> = HashMap::new();
    for (index, tag) in file.tags.iter().enumerate() {
        by_name.entry(&tag.clip.name).or_default().push(index);
    }
    let is_same_run = |before: &Name<'_>, name: &Name<'_>| {
        let is_next_cell = name.cell.is_some_and(|cell| cell.index > 0);
        (before.tag, before.layer) == (name.tag, name.layer)
            && (before.number < name.number || is_next_cell)
    };

    let mut owners = Vec::new();
    // The tag of the run before, and that of each layer's last run.
    let mut current = 0;
    let mut last_of_layer = HashMap::new();
    for run in file.names.chunk_by(is_same_run) {
        let namesakes = by_name.get(run[0].tag?)?;
        let is_done = last_of_layer.get(&run[0].layer) == Some(&current);
        let next = namesakes.partition_point(|tag| *tag < current + usize::from(is_done));
        current = *namesakes.get(next).unwrap_or(&namesakes[0]);
        last_of_layer.insert(run[0].layer, current);
        owners.resize(owners.len() + run.len(), current);
    }
    Some(owners)
}
