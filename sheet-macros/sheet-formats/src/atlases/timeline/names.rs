//! What a frame's name says of its file, its layer, its tag and its number.

use std::collections::{HashMap, HashSet};

use sheet_model::names::without_image_extension;

use super::export::{Cell, Export};

/// A longer name is not searched for a tag.
const LONGEST_NAME: usize = 255;

#[derive(Clone, Copy, Default)]
pub struct Name<'a> {
    /// What tells one file on the sheet from another.
    pub title: &'a str,
    pub layer: Option<&'a str>,
    /// As the list of tags spells it.
    pub tag: Option<&'a str>,
    /// Aseprite leaves it out where a file or a tag has only one frame.
    pub number: Option<usize>,
    pub cell: Option<Cell>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Template {
    /// `TITLE (LAYER) #TAG N.aseprite`, which counts from 0.
    Default,
    /// The user's own, which may count from any number.
    Custom,
}

pub struct Names<'a> {
    pub frames: Vec<Name<'a>>,
    pub template: Template,
}

/// Returns `None` where the names bear out the positions, or follow no pattern.
pub fn read(export: &Export) -> Option<Names<'_>> {
    let tags: HashSet<&str> = export.tags.iter().map(|tag| tag.clip.name.as_str()).collect();
    let stems: Vec<&str> = export.frames.iter().map(|frame| stem(&frame.name)).collect();
    let mut frames: Vec<Name<'_>> =
        stems.iter().map(|stem| as_default(stem, &tags, &export.layers)).collect();
    let template = template(export, &frames);

    let has_mark = |name: &Name<'_>| name.title.contains(" #");
    // Without the list of tags, a step in one is no frame of the timeline.
    let has_unlisted_tags = tags.is_empty() && frames.iter().any(has_mark);
    // Split Tags leaves out the frames that have no tag, so this is a template of the user's.
    let has_empty_tag = frames.iter().any(|name| name.title.ends_with(" #"));
    if has_unlisted_tags || has_empty_tag || agree_with_positions(&frames, export) {
        return None;
    }

    let is_one_title = frames.iter().all(|name| name.title == frames[0].title);
    let has_tags = frames.iter().any(|name| name.tag.is_some());
    if !(has_tags || (template == Template::Default && is_one_title)) {
        let tagged: Vec<Name<'_>> = stems.iter().map(|stem| as_tagged(stem, &tags)).collect();
        if agree_with_positions(&tagged, export) {
            return None;
        }
        // Files are often named after their tags, so titles like these may be just that.
        let are_files = template == Template::Default && export.tags_start_again();
        if !are_files && tagged.iter().all(|name| name.tag.is_some()) {
            let frames = with_cells(titles_or_layers(tagged, export), export);
            return Some(Names { frames, template: Template::Custom });
        }
        if template == Template::Custom {
            frames = as_numbered(&stems, export)?;
        }
    }
    Some(Names { frames: with_cells(frames, export), template })
}

fn with_cells<'a>(names: Vec<Name<'a>>, export: &Export) -> Vec<Name<'a>> {
    let pairs = names.into_iter().zip(&export.frames);
    pairs.map(|(name, frame)| Name { cell: frame.cell, ..name }).collect()
}

/// A file that was never saved has an empty extension.
fn stem(name: &str) -> &str {
    name.strip_suffix('.').unwrap_or(without_image_extension(name))
}

fn template(export: &Export, names: &[Name<'_>]) -> Template {
    let written = || export.frames.iter().map(|frame| frame.name.as_str());
    let have_extensions = written().all(|name| stem(name) != name);
    let has_own_extension =
        written().any(|name| [".aseprite", ".ase", "."].iter().any(|end| name.ends_with(end)));
    // Beside a file with several frames, `rock2.aseprite` is a file with one. Else 2 is a frame.
    let has_default_numbers = names.iter().any(|name| name.number.is_some() || name.tag.is_some())
        || names.iter().all(|name| split_digits(name.title).1.is_empty());
    if have_extensions && has_own_extension && has_default_numbers {
        Template::Default
    } else {
        Template::Custom
    }
}

/// Whether some names have a tag, and each of those frames lies where that tag says.
fn agree_with_positions(names: &[Name<'_>], export: &Export) -> bool {
    if !export.tags_fit_sheet() || names.iter().all(|name| name.tag.is_none()) {
        return false;
    }
    let mut agrees: Vec<bool> = names.iter().map(|name| name.tag.is_none()).collect();
    for tag in &export.tags {
        for position in tag.from..=tag.to {
            agrees[position] |= names[position].tag == Some(&tag.clip.name);
        }
    }
    !agrees.contains(&false)
}

/// Reads `TITLE (LAYER) #TAG N`, of which all but the title may be missing.
fn as_default<'a>(stem: &'a str, tags: &HashSet<&'a str>, layers: &HashSet<String>) -> Name<'a> {
    let (text, digits) = split_digits(stem);
    let is_padded = digits.len() > 1 && digits.starts_with('0');
    let (text, number) = match (text.strip_suffix(char::is_whitespace), digits.parse().ok()) {
        (Some(text), Some(number)) if !is_padded => (text, Some(number)),
        _ => (stem, None),
    };
    // The number may also be the end of the name of a tag that has one frame.
    for (text, number) in [(text, number), (stem, None)] {
        for (mark, _) in text.match_indices(" #").take_while(|_| stem.len() <= LONGEST_NAME) {
            let (title, layer) = split_layer(&text[..mark], layers);
            if let Some(tag) = listed_tag(title, &text[mark + 2..], tags) {
                return Name { title, layer, tag: Some(tag), number, cell: None };
            }
        }
    }
    let (title, layer) = split_layer(text, layers);
    Name { title, layer, number, ..Name::default() }
}

/// An export may put the file's title before each name in its list of tags.
fn listed_tag<'a>(title: &str, tag: &str, tags: &HashSet<&'a str>) -> Option<&'a str> {
    let with_title = |separator: &&str| tags.get(format!("{title}{separator}{tag}").as_str());
    tags.get(tag).or_else(|| ["_", "-", " ", "/", ":"].iter().find_map(with_title)).copied()
}

/// Parts `TITLE (LAYER)`. The layer may have brackets of its own.
fn split_layer<'a>(text: &'a str, layers: &HashSet<String>) -> (&'a str, Option<&'a str>) {
    let Some(inside) = text.strip_suffix(')') else { return (text, None) };
    let mut depth = 1;
    for (at, bracket) in inside.rmatch_indices(['(', ')']) {
        depth += if bracket == ")" { 1 } else { -1 };
        if depth > 0 {
            continue;
        }
        let layer = &inside[at + 1..];
        if let Some(title) = inside[..at].strip_suffix(' ')
            && (layers.is_empty() || layers.contains(layer))
        {
            return (title, Some(layer));
        }
        break;
    }
    (text, None)
}

/// Reads a name that ends with a tag and a number, such as `walk0` or `hero_walk_01`.
fn as_tagged<'a>(stem: &'a str, tags: &HashSet<&'a str>) -> Name<'a> {
    if stem.len() > LONGEST_NAME || tags.is_empty() {
        return Name::default();
    }
    let is_separator = |character: char| !character.is_alphanumeric();
    // A tag may end with a digit too, so the longest one is tried first.
    for end in (split_digits(stem).0.len()..=stem.len()).rev() {
        let text = stem[..end].trim_end_matches(is_separator);
        let word_starts = text.match_indices(is_separator).map(|(at, found)| at + found.len());
        for start in [0].into_iter().chain(word_starts) {
            if let Some(tag) = tags.get(&text[start..]) {
                let title = text[..start].trim_end_matches(is_separator);
                let number = stem[end..].parse().ok();
                return Name { title, tag: Some(tag), number, ..Name::default() };
            }
        }
    }
    Name::default()
}

/// What comes before the tag is a layer, and no file, if one file's tag follows several of them.
fn titles_or_layers<'a>(names: Vec<Name<'a>>, export: &Export) -> Vec<Name<'a>> {
    let mut first_with_tag = HashMap::new();
    let mut is_tag_shared = false;
    for (index, name) in names.iter().enumerate() {
        let first: usize = *first_with_tag.entry(name.tag).or_insert(index);
        is_tag_shared |= names[first].title != name.title;
    }
    if !is_tag_shared || !export.tags_are_one_list() {
        return names;
    }
    names.into_iter().map(|name| Name { title: "", layer: Some(name.title), ..name }).collect()
}

/// Reads names that end with a number, such as `7` or `hero_007`.
fn as_numbered<'a>(stems: &[&'a str], export: &Export) -> Option<Vec<Name<'a>>> {
    let mut names = Vec::new();
    for stem in stems {
        let (text, digits) = split_digits(stem);
        let title = text.trim_end_matches(['_', '-', ' ']);
        names.push(Name { title, number: Some(digits.parse().ok()?), ..Name::default() });
    }
    let runs: Vec<usize> = names.chunk_by(|a, b| a.title == b.title).map(<[_]>::len).collect();
    // Several titles may be anything, unless the tags start again as those of several files do.
    // One file's layers are all as long as each other, and its tags may nest at frame 0.
    let may_be_layers = export.tags_are_one_list() && runs.iter().all(|run| *run == runs[0]);
    let are_files = export.tags_start_again() && !may_be_layers;
    (runs.len() == 1 || are_files).then_some(names)
}

fn split_digits(text: &str) -> (&str, &str) {
    text.split_at(text.trim_end_matches(|character: char| character.is_ascii_digit()).len())
}
