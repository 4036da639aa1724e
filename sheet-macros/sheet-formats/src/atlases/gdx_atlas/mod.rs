//! libGDX and Spine, old and new. One grammar reads both.

mod block;

use std::collections::HashMap;

use sheet_model::atlas::{Clip, Step};
use sheet_model::diagnostic::Stop;
use sheet_model::names::without_image_extension;
use sheet_model::sorting::sort_by_key;

use self::block::{Block, Region, is_image_name};
use super::reader::Reader;
use super::record::Record;
use crate::document::{Clues, Document, Likeness, Rarity, Verdict};
use crate::syntax::parse_number;

const EXTENSION: &str = "atlas";
const POSITION_KEYS: [&str; 2] = ["xy", "bounds"];

pub const RECORD: Record = Record::new(recognise, read, CLUES);

const CLUES: Clues = Clues {
    extensions: &[(EXTENSION, Rarity::Rare), ("pack", Rarity::Rare), ("txt", Rarity::Common)],
    when_unsure: |_| Some(Verdict::IfRareOrBesideImage),
    when_unrecognised: tell_from_defold,
    ..Clues::NONE
};

fn recognise(document: &Document<'_>) -> Likeness {
    let Some(text) = document.as_plain_text() else { return Likeness::No };
    let is_name = |line: &str| !line.trim().is_empty() && !line.contains(':');
    let has_region = has_field(text, &POSITION_KEYS, starts_as_word) && text.lines().any(is_name);
    if !has_region {
        let page_keys = ["size", "format", "filter"];
        return Likeness::sure_if(
            starts_with_image(text) && has_field(text, &page_keys, starts_as_word),
        );
    }
    let extension = document.source.path.extension().unwrap_or_default();
    if starts_with_image(text) || extension == EXTENSION {
        return Likeness::Surely;
    }
    // Code and settings may have a `bounds:` too, but with a type or an object after it.
    if has_field(text, &POSITION_KEYS, starts_with_two_numbers) {
        Likeness::Perhaps
    } else {
        Likeness::No
    }
}

/// Whether a line has one of these keys, with a value that `is_fitting`.
fn has_field(text: &str, keys: &[&str], is_fitting: fn(&str) -> bool) -> bool {
    for line in text.lines() {
        if let Some((key, value)) = line.split_once(':')
            && keys.iter().any(|known| key.trim().eq_ignore_ascii_case(known))
            && is_fitting(value)
        {
            return true;
        }
    }
    false
}

fn starts_as_word(value: &str) -> bool {
    value.trim_start().starts_with(|first: char| first.is_ascii_alphanumeric() || first == '-')
}

fn starts_with_two_numbers(value: &str) -> bool {
    let mut parts = value.split(',');
    parts.next().and_then(parse_number).is_some() && parts.next().and_then(parse_number).is_some()
}

/// Defold has this extension too, so text that is not recognised may be its atlas, or a damaged one
/// of libGDX's.
fn tell_from_defold(extension: &str, text: &str) -> Option<Verdict> {
    const DEFOLD_STARTS: [&str; 4] = ["images {", "animations {", "margin:", "extrude_borders:"];
    if extension != EXTENSION {
        return None;
    }
    for line in text.lines() {
        if DEFOLD_STARTS.iter().any(|start| line.starts_with(start)) {
            return Some(Verdict::No);
        }
    }
    let has_field = text.contains("filter:") || text.contains("rotate:") || text.contains("orig:");
    Some(if has_field || starts_with_image(text) { Verdict::Yes } else { Verdict::IfBesideImage })
}

fn starts_with_image(text: &str) -> bool {
    let first_line = text.trim_start().lines().next().unwrap_or_default();
    is_image_name(first_line.trim())
}

fn read(document: &Document<'_>, reader: &mut Reader<'_>) -> Result<(), Stop> {
    let source = document.source;
    let mut regions = Vec::new();
    let mut current: Option<Block<'_>> = None;
    let mut is_after_blank = true;
    for line in source.text.lines() {
        let line = line.trim();
        if line.is_empty() {
            is_after_blank = true;
        } else if let Some((key, value)) = line.split_once(':')
            && !is_windows_path(line)
        {
            // A field before the first name is the atlas's own, and is passed over.
            if let Some(block) = &mut current {
                block.set(key.trim_end(), value.trim());
                is_after_blank = false;
            }
        } else {
            let next = Block::new(line, is_after_blank, source, reader.report);
            if let Some(block) = current.replace(next) {
                block.add_to(reader, &mut regions)?;
            }
            is_after_blank = false;
        }
        reader.check_error_limit()?;
    }
    if let Some(block) = current {
        block.add_to(reader, &mut regions)?;
    }
    add_clips(&regions, reader)
}

fn is_windows_path(line: &str) -> bool {
    matches!(line.as_bytes(), [drive, b':', b'\\' | b'/', ..] if drive.is_ascii_alphabetic())
}

/// Regions that share a name are a clip, in the order of their indices.
fn add_clips(regions: &[Region<'_>], reader: &mut Reader<'_>) -> Result<(), Stop> {
    let mut by_name: HashMap<&str, Vec<usize>> = HashMap::new();
    for (position, region) in regions.iter().enumerate() {
        by_name.entry(region.name).or_default().push(position);
    }
    for first in regions {
        let Some(mut namesakes) = by_name.remove(first.name) else { continue };
        if namesakes.len() == 1 {
            continue;
        }
        // One with no index comes last, and of those with the same index only the first counts.
        sort_by_key(&mut namesakes, |&at| regions[at].index.map_or(u64::MAX, u64::from));
        namesakes.dedup_by_key(|at| regions[*at].index);
        let mut steps = Vec::new();
        for at in namesakes {
            steps.push(Step { sprite: regions[at].sprite, duration_ms: None });
        }
        if steps.len() > 1 {
            let name = without_image_extension(first.name).to_owned();
            let span = reader.atlas.sprites[first.sprite].origin.name;
            // The packer only read the numbers off the files' names, as inferring does.
            reader.add_clip(Clip { is_declared: false, ..Clip::new(name, steps, span) })?;
        }
    }
    Ok(())
}
