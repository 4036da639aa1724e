//! The packer's files: for each page, a PNG and an atlas in a format that engines read too.

use std::collections::HashSet;

use sheet_formats::output::Writer;
use sheet_model::families::families;
use sheet_model::names;

use super::contents::{Facts, Frame};
use super::facts;
use super::json::{Animation, to_json};
use super::page::Page;
use super::painted::Painted;
use super::place::Place;
use super::xml::to_xml;

/// Each file's name and contents. The first atlas comes last, so that when they are written in
/// this order it never names a file that is not there yet.
pub fn files(
    place: &Place,
    frames: &[Frame],
    facts: Option<&Facts>,
    painted: &Painted,
) -> Vec<(String, Vec<u8>)> {
    let page_count = painted.pages.len();
    let mut on_page = vec![Vec::new(); page_count];
    for frame in frames {
        let cut = &painted.cuts[frame.piece];
        on_page[cut.page].push((&frame.label, cut));
    }
    let clips = facts.map(|facts| clips_by_page(facts, frames, painted)).unwrap_or_default();
    let mut files = Vec::new();
    for (index, (file, sprites)) in painted.pages.iter().zip(on_page).enumerate().rev() {
        let related = match index {
            0 => (1..page_count).map(|page| place.atlas_name(page)).collect(),
            _ => Vec::new(),
        };
        let page = Page { image: place.image_name(index), size: file.size, sprites, related };
        let text = match facts {
            _ if place.is_xml() => to_xml(&page),
            Some(facts) => {
                let facts = (index == 0).then(|| facts::to_json(facts, frames));
                to_json(&page, &clips[index], facts)
            }
            // PixiJS finds a clip's frames in one file only. We infer the same clips without the list.
            None if page_count > 1 => to_json(&page, &[], None),
            None => to_json(&page, &inferred_animations(&page, &place.stem), None),
        };
        files.push((page.image, file.png.clone()));
        files.push((place.atlas_name(index), Writer::Pack.seal(text)));
    }
    files
}

/// The clips that PixiJS can have: each lies on one page, and has a name of its own.
fn clips_by_page<'a>(
    facts: &'a Facts,
    frames: &'a [Frame],
    painted: &Painted,
) -> Vec<Vec<Animation<'a>>> {
    let mut by_page = vec![Vec::new(); painted.pages.len()];
    let mut names = HashSet::new();
    let page_of = |frame: &Frame| painted.cuts[frame.piece].page;
    for clip in &facts.atlas.clips {
        let steps: Vec<_> =
            clip.steps.iter().map(|step| &frames[facts.views[step.sprite].main]).collect();
        let page = page_of(steps[0]);
        if steps.iter().all(|frame| page_of(frame) == page) && names.insert(&clip.name) {
            let keys = steps.iter().map(|frame| frame.label.name.as_str()).collect();
            by_page[page].push((clip.name.as_str(), keys));
        }
    }
    by_page
}

/// There are none if two would want one variant, which only declared clips are warned of.
fn inferred_animations<'a>(page: &Page<'a>, stem: &'a str) -> Vec<Animation<'a>> {
    let keys = Vec::from_iter(page.sprites.iter().map(|(label, _)| label.name.as_str()));
    let mut clips =
        families(keys.iter().map(|key| names::without_image_extension(key)).enumerate(), stem);
    clips.retain(|(_, frames)| frames.len() > 1);
    let variants: HashSet<_> = clips.iter().map(|(name, _)| names::variant_of(name)).collect();
    if variants.len() < clips.len() {
        return Vec::new();
    }
    let keys_of = |frames: &[usize]| frames.iter().map(|frame| keys[*frame]).collect();
    clips.iter().map(|(name, frames)| (*name, keys_of(frames))).collect()
}
