//! Which of the files on a sheet each tag and each slice belongs to.
//!
//! An export lists them file after file, and doesn't say where one file's end. So they are dealt out
//! once as early as they can go, and once as late. Where both deals agree, there is no other.

use std::collections::{HashMap, HashSet};

use sheet_model::atlas::Sprite;
use sheet_model::diagnostic::Diagnostic;
use sheet_model::wording::Quoted;

use super::export::{Export, Slice, Tag, Unplaced};
use super::file::File;
use super::names::Template;

/// Whether the item with one index could belong to the file with another.
type Fits<'a> = &'a dyn Fn(usize, usize) -> bool;

/// The first and the last file that each item could belong to.
struct Deal {
    earliest: Vec<usize>,
    latest: Vec<usize>,
}

impl Deal {
    /// `reach` has, for each item, the first item that may be in one file with it.
    fn new(reach: &[usize], files: usize, fits: Fits<'_>) -> Option<Self> {
        let mut earliest = Vec::new();
        let mut file = 0;
        let mut first_in_file = 0;
        for (item, reach) in reach.iter().enumerate() {
            if *reach > first_in_file || !fits(item, file) {
                file = (file + 1..files).find(|file| fits(item, *file))?;
                first_in_file = item;
            }
            earliest.push(file);
        }

        let mut latest = vec![0; reach.len()];
        let mut file = files - 1;
        let mut last_in_file = reach.len().saturating_sub(1);
        for item in (0..reach.len()).rev() {
            if reach[last_in_file] > item || !fits(item, file) {
                file = (0..file).rfind(|file| fits(item, *file))?;
                last_in_file = item;
            }
            latest[item] = file;
        }
        Some(Self { earliest, latest })
    }

    /// The first item that could belong to more than one file.
    fn doubt(&self) -> Option<usize> {
        self.earliest.iter().zip(&self.latest).position(|(earliest, latest)| earliest != latest)
    }
}

pub fn give_tags<'a>(
    export: &'a Export,
    files: &mut [File<'a>],
    template: Template,
) -> Result<(), Unplaced> {
    let owners = match files.len() {
        1 => vec![0; export.tags.len()],
        _ => owners_of_tags(export, files, template)?,
    };
    for (tag, owner) in export.tags.iter().zip(owners) {
        files[owner].tags.push(tag);
    }
    Ok(())
}

fn owners_of_tags(
    export: &Export,
    files: &[File<'_>],
    template: Template,
) -> Result<Vec<usize>, Unplaced> {
    let tags = &export.tags;
    // What starts a new file, from a likely sign to a sure one.
    let reaches = [
        reach_of_tags(tags, |before, tag| tag.from == 0 || tag.order() <= before.order()),
        reach_of_tags(tags, |before, tag| tag.order() <= before.order()),
        reach_of_tags(tags, |before, tag| tag.order() < before.order()),
    ];
    let deal =
        |fits: Fits<'_>| reaches.iter().find_map(|reach| Deal::new(reach, files.len(), fits));

    let has_title =
        |tag: usize, file: usize| starts_with(&tags[tag].clip.name, files[file].title());
    if let Some(deal) = deal(&has_title).filter(|deal| deal.doubt().is_none()) {
        return Ok(deal.earliest);
    }

    let named: Vec<HashSet<&str>> =
        files.iter().map(|file| file.names.iter().filter_map(|name| name.tag).collect()).collect();
    let is_split = named.iter().any(|names| !names.is_empty());
    let lengths = lengths(files);
    let has_frames = |tag: usize, file: usize| {
        if is_split {
            named[file].contains(tags[tag].clip.name.as_str())
        } else {
            tags[tag].to < lengths[file]
        }
    };
    // It is likelier that a file's last frames were empty than that two of its tags have one range.
    let starts_inside =
        |tag: usize, file: usize| lengths[file] > 1 && tags[tag].from < lengths[file];
    if !is_split
        && Deal::new(&reaches[1], files.len(), &has_frames).is_none()
        && !export.tags_are_one_list()
        && let Some(deal) = Deal::new(&reaches[1], files.len(), &starts_inside)
        && deal.doubt().is_none()
    {
        return Ok(deal.earliest);
    }
    if let Some(deal) = deal(&has_frames) {
        if deal.earliest.iter().all(|file| *file == 0) {
            return Ok(deal.earliest);
        }
        // Tags that could all nest in the first file are only another's if they end where it does.
        let may_nest = export.tags_are_one_list() && (0..tags.len()).all(|tag| has_frames(tag, 0));
        let last = tags.len() - 1;
        let last_file = deal.earliest[last];
        if may_nest && tags[last].to + 1 != lengths[last_file] {
            return Err(doubtful_tag(&tags[last], &files[0], &files[last_file]));
        }
        return settle(deal, tags, files);
    }

    // Something other than Aseprite has joined the files, and has counted the tags anew.
    let may_be_positions = export.tags_are_one_list() || template == Template::Custom;
    if !is_split && may_be_positions && export.tags_fit_sheet() {
        return Err(Unplaced::PositionsStand);
    }
    // Some of the tags' frames were left out.
    match deal(&|_, _| true) {
        Some(deal) => settle(deal, tags, files),
        None => Err(Unplaced::PositionsStand),
    }
}

/// For each tag, the first tag that may be in one file with it.
fn reach_of_tags(tags: &[Tag], starts_file: fn(&Tag, &Tag) -> bool) -> Vec<usize> {
    let mut first = 0;
    let mut reach = Vec::new();
    for (index, tag) in tags.iter().enumerate() {
        if index > 0 && starts_file(&tags[index - 1], tag) {
            first = index;
        }
        reach.push(first);
    }
    reach
}

fn settle(deal: Deal, tags: &[Tag], files: &[File<'_>]) -> Result<Vec<usize>, Unplaced> {
    let Some(tag) = deal.doubt() else { return Ok(deal.earliest) };
    Err(doubtful_tag(&tags[tag], &files[deal.earliest[tag]], &files[deal.latest[tag]]))
}

fn doubtful_tag(tag: &Tag, one: &File<'_>, other: &File<'_>) -> Unplaced {
    let help = "export with `--tagname-format {title}_{tag}`, or give each file a sheet of its own";
    doubtful("clip", &tag.clip.name, one, other).at(tag.clip.span).help(help).into()
}

pub fn give_slices<'a>(
    export: &'a Export,
    files: &mut [File<'a>],
    sprites: &[Sprite],
) -> Result<(), Unplaced> {
    let owners = match files.len() {
        1 => vec![0; export.slices.len()],
        _ => owners_of_slices(export, files, sprites)?,
    };
    for (slice, owner) in export.slices.iter().zip(owners) {
        files[owner].slices.push(slice);
    }
    Ok(())
}

fn owners_of_slices(
    export: &Export,
    files: &[File<'_>],
    sprites: &[Sprite],
) -> Result<Vec<usize>, Unplaced> {
    let slices = &export.slices;
    // A name that comes again is taken to be another file's.
    let mut places = HashMap::new();
    let mut first = 0;
    let mut reach = Vec::new();
    for (index, slice) in slices.iter().enumerate() {
        if let Some(namesake) = places.insert(slice.name.clone(), index) {
            first = first.max(namesake + 1);
        }
        reach.push(first);
    }
    let deal = |fits: Fits<'_>| Deal::new(&reach, files.len(), fits);

    let has_title =
        |slice: usize, file: usize| starts_with(&slices[slice].name, files[file].title());
    if let Some(deal) = deal(&has_title).filter(|deal| deal.doubt().is_none()) {
        return Ok(deal.earliest);
    }

    let lengths: Vec<usize> = files
        .iter()
        .map(|file| file.places.iter().map(|place| place.frame).max().unwrap_or(0) + 1)
        .collect();
    // The frames and the canvas that each slice needs.
    let needs: Vec<(usize, i64, i64)> = slices.iter().map(extent).collect();
    let is_inside = |slice: usize, file: usize| {
        let (frames, right, bottom) = needs[slice];
        let (width, height) = sprites[files[file].first].cut.size;
        frames <= lengths[file] && right <= width.into() && bottom <= height.into()
    };
    let anywhere =
        || Deal { earliest: vec![0; slices.len()], latest: vec![files.len() - 1; slices.len()] };
    let deal = deal(&is_inside).or_else(|| deal(&|_, _| true)).unwrap_or_else(anywhere);
    let Some(index) = deal.doubt() else { return Ok(deal.earliest) };
    let slice = &slices[index];
    let help = "start each slice's name with its file's, as in `hero_feet`, or give each file a \
                sheet of its own";
    let diagnostic =
        doubtful("slice", &slice.name, &files[deal.earliest[index]], &files[deal.latest[index]]);
    Err(diagnostic.at(slice.span).help(help).into())
}

/// How many frames a slice's keys need, and how far right and down they reach.
fn extent(slice: &Slice) -> (usize, i64, i64) {
    let mut frames = 0;
    let (mut right, mut bottom) = (0, 0);
    for key in &slice.keys {
        let ((x, y), (w, h)) = key.bounds;
        frames = frames.max(key.frame.saturating_add(1));
        right = right.max(i64::from(x) + i64::from(w));
        bottom = bottom.max(i64::from(y) + i64::from(h));
    }
    (frames, right, bottom)
}

fn doubtful(kind: &str, name: &str, one: &File<'_>, other: &File<'_>) -> Diagnostic {
    Diagnostic::new(format!(
        "this sheet joins several files, and doesn't say which one {kind} {} is from",
        Quoted(name)
    ))
    .label(format!(
        "its frames could be those of {} or of {}",
        Quoted(one.title()),
        Quoted(other.title())
    ))
}

/// How many frames each file has, going by the last number in its names.
fn lengths(files: &[File<'_>]) -> Vec<usize> {
    let counts_from_one = files.iter().all(|file| file.first_number() == 1);
    let extra = usize::from(!counts_from_one);
    files.iter().map(|file| file.last_number().saturating_add(extra)).collect()
}

/// Whether `title` is all of `name`, or its first words.
fn starts_with(name: &str, title: &str) -> bool {
    name.strip_prefix(title).is_some_and(|rest| !rest.starts_with(char::is_alphanumeric))
}
