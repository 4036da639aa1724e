//! A module's inputs, joined into one atlas.

use std::collections::{HashMap, HashSet};
use std::path::PathBuf;

use sheet_formats::atlases::{Frames, Read};
use sheet_model::atlas::{Atlas, Fate, Group, PageImage};
use sheet_model::diagnostic::{Diagnostic, Report};
use sheet_model::format::Format;
use sheet_model::names::variant_of;
use sheet_model::options::{Opt, ReadOptions};
use sheet_model::source::{SourceId, Span};

use crate::draft::Soundness;
use crate::{aseprite_options, clips, shared_slices};

/// One input, as its file or its recipe describes it.
pub struct Part {
    pub formats: Vec<Format>,
    pub atlas: Atlas,
    /// Its own, which replaces the module's.
    pub fps: Option<u32>,
    pub span: Span,
}

impl Part {
    pub fn of_file(read: Read, soundness: Soundness, options: &ReadOptions) -> Self {
        let Read { format, source, mut atlas, frames } = read;
        describe_pages(&mut atlas, options);
        keep_distinct_pages(&mut atlas);
        let may_repeat = matches!(frames, Frames::Positional | Frames::Packed);
        if !may_repeat && soundness == Soundness::Whole {
            merge_repeats(&mut atlas);
        }
        if options.infer_clips == Some(false) {
            atlas.clips.retain(|clip| clip.is_declared);
        } else {
            clips::infer(&mut atlas, frames, &source.stem());
        }
        Self { formats: vec![format], atlas, fps: None, span: source.start() }
    }
}

/// All the inputs as one atlas.
pub struct Joined {
    /// Of each input.
    pub formats: Vec<Format>,
    pub atlas: Atlas,
}

pub fn join(parts: Vec<Part>, options: &ReadOptions, report: &Report) -> Joined {
    let mut joined = Joined { formats: Vec::new(), atlas: Atlas::default() };
    for (Part { formats, mut atlas, fps, span }, input) in parts.into_iter().zip(&options.inputs) {
        for clip in &mut atlas.clips {
            clip.fps = clip.fps.or(fps);
        }
        if let Some(group) = &input.group {
            make_group(&mut atlas, group, span);
        }
        joined.atlas.append(atlas);
        joined.formats.extend(formats);
    }
    check_options_are_used(&joined.formats, options, report);
    shared_slices::merge(&mut joined.atlas, options, report);
    joined
}

/// Reports the options that files in these formats have no use for.
pub fn check_options_are_used(formats: &[Format], options: &ReadOptions, report: &Report) {
    check_cell_is_used(formats, options, report);
    aseprite_options::check_are_used(formats, options, report);
}

/// Adds what the options say of the pages, for the decoder and for engines alike.
pub fn describe_pages(atlas: &mut Atlas, options: &ReadOptions) {
    let key = options.key();
    for page in &mut atlas.pages {
        page.is_premultiplied |= options.premultiplied;
        page.color_key = page.color_key.or(key);
        page.scaling = page.scaling.or(options.scaling());
    }
}

fn check_cell_is_used(formats: &[Format], options: &ReadOptions, report: &Report) {
    let is_used = formats.contains(&Format::NamesList)
        || formats.contains(&Format::Grid)
        || formats.contains(&Format::Aseprite);
    if options.cell.is_none() || options.is_one_of_many || is_used {
        return;
    }
    let message = format!("`cell` has no effect on an atlas in the format `{}`", formats[0]);
    let format = Opt::Format.spell(options.caller, "names_list");
    let help = format!("leave it out, or if this is a list of names, say so with {format}");
    report.error(Diagnostic::new(message).help(help).blame(Opt::Cell));
}

/// Puts the group's name in front of every name in the atlas.
pub fn make_group(atlas: &mut Atlas, group: &str, span: Span) {
    let prefix = format!("{group}/");
    for sprite in &mut atlas.sprites {
        sprite.name.insert_str(0, &prefix);
    }
    for clip in &mut atlas.clips {
        clip.name.insert_str(0, &prefix);
    }
    for slice in &mut atlas.slices {
        slice.name.insert_str(0, &prefix);
    }
    for (name, variant) in &mut atlas.renames {
        name.insert_str(0, &prefix);
        variant.insert_str(0, &variant_of(group));
    }
    // A map's tilesets and a recipe's sources are groups already, and stay so.
    for inner in &mut atlas.groups {
        inner.name.insert_str(0, &prefix);
    }
    if atlas.groups.is_empty() {
        atlas.groups.push(Group { name: group.to_owned(), sprites: 0..atlas.sprites.len(), span });
    }
}

/// Counts once an entry that is repeated with the same name and data.
///
/// An entry with no borders is the same as one that has some, since libGDX lists an image both
/// with and without its nine-patch, under one name.
fn merge_repeats(atlas: &mut Atlas) {
    let mut names = HashSet::with_capacity(atlas.sprites.len());
    if atlas.sprites.iter().all(|sprite| names.insert(sprite.name.as_str())) {
        return;
    }
    let mut borders: Vec<_> = atlas.sprites.iter().map(|sprite| sprite.nine_slice).collect();
    // Under `None` is the first entry, whatever its borders.
    let mut firsts = HashMap::new();
    let mut fates = Vec::new();
    for (index, sprite) in atlas.sprites.iter().enumerate() {
        let data =
            (&sprite.name, sprite.cut, sprite.pivot.map(|(x, y)| (x.to_bits(), y.to_bits())));
        let mut first = *firsts.entry((data, None)).or_insert(index);
        borders[first] = borders[first].or(sprite.nine_slice);
        if sprite.nine_slice.is_some() && sprite.nine_slice != borders[first] {
            first = *firsts.entry((data, sprite.nine_slice)).or_insert(index);
        }
        fates.push(if first == index { Fate::Keep } else { Fate::MergeInto(first) });
    }
    for (sprite, borders) in atlas.sprites.iter_mut().zip(borders) {
        sprite.nine_slice = borders;
    }
    atlas.thin_out(fates);
}

/// What tells one page's image from another's.
#[derive(PartialEq, Eq, Hash)]
enum Identity {
    File(PathBuf),
    /// An image that was not found, by its name in an atlas.
    Missing(SourceId, String),
    /// It is like no other. This is the page's position.
    Unique(usize),
}

/// Leaves one page for each distinct image that a sprite is on.
pub fn keep_distinct_pages(atlas: &mut Atlas) {
    let mut is_used = vec![false; atlas.pages.len()];
    for sprite in &atlas.sprites {
        is_used[sprite.cut.page] = true;
    }
    let mut by_identity = HashMap::new();
    let mut new_numbers = vec![0; atlas.pages.len()];
    for (index, page) in std::mem::take(&mut atlas.pages).into_iter().enumerate() {
        if !is_used[index] {
            continue;
        }
        let identity = match (&page.image, &page.named) {
            (PageImage::File(found), _) => Identity::File(found.path.clone()),
            (PageImage::None, Some(named)) => Identity::Missing(page.span.source, named.clone()),
            (PageImage::None, None) | (PageImage::Made(_) | PageImage::Drawing(_), _) => {
                Identity::Unique(index)
            }
        };
        let next = atlas.pages.len();
        let treatment = (page.color_key, page.is_premultiplied, page.scaling);
        new_numbers[index] = *by_identity.entry((identity, treatment)).or_insert(next);
        if new_numbers[index] == next {
            atlas.pages.push(page);
        }
    }
    for sprite in &mut atlas.sprites {
        sprite.cut.page = new_numbers[sprite.cut.page];
    }
}
