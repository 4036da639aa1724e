//! The key in which our packer keeps what TexturePacker's JSON can't say.
//!
//! Users keep these files, so every version that was ever written must stay readable. The layout is
//! in docs/formats.md.

use std::collections::HashMap;
use std::mem;

use sheet_model::atlas::{Clip, Direction, Group, Slice, SliceKey, Sprite, Step};
use sheet_model::diagnostic::{Diagnostic, Report, Stop};
use sheet_model::geometry::{Cut, Rect};
use sheet_model::wording::{Quoted, count};
use sheet_model::{limits, names};

use super::reader::{Frames, Reader};
use crate::document::Document;
use crate::syntax::{Entry, Kind, Node, Subject, parse_number};

/// The value of `meta.app`.
pub const APP: &str = "sheet pack";
/// A key of the first file's root.
pub const KEY: &str = "sheet_pack";
/// It is raised only when a reader of the last one would misread the file.
pub const VERSION: u32 = 1;

const HELP: &str = "pack the atlas again from its sources";

/// Finds the key in a file that is signed by the packer. A version that we don't know is an error.
pub fn find<'a>(document: &'a Document<'_>, report: &'a Report) -> Result<Option<Entry<'a>>, Stop> {
    let root = document.parsed_json(report)?;
    let app = root.get("meta").and_then(|meta| meta.get("app"));
    let is_signed = app.is_some_and(|app| app.raw() == APP);
    let Some(node) = root.get(KEY).filter(|_| is_signed) else { return Ok(None) };
    let facts =
        Entry::new(root, Subject::Plain("the atlas"), report).as_object(node).ok_or(Stop)?;
    let facts = Entry { subject: Subject::Plain("`sheet_pack`"), ..facts };
    let version = facts.require(&["version"]).ok_or(Stop)?;
    let number = facts.as_integer(version, u32::MAX).ok_or(Stop)?;
    if number != VERSION {
        let message = format!(
            "this atlas is packed in version {number}, and only version {VERSION} is known"
        );
        let help = "update sheet, or pack the atlas again with this release";
        return Err(report.fatal(Diagnostic::new(message).at(version.span()).help(help)));
    }
    Ok(Some(facts))
}

/// Turns the frames that have been read into the sprites that `facts` lists, and adds the rest.
///
/// `keys` gives each frame's position by its key.
pub fn read(
    facts: Entry<'_>,
    keys: &HashMap<String, usize>,
    reader: &mut Reader<'_>,
) -> Result<(), Stop> {
    reader.frames = Frames::Packed;
    // The rest refers to sprites by their positions, which one that is lost would shift.
    let (result, has_faults) = facts.report.watch(|| read_sprites(facts, keys, reader));
    result?;
    if has_faults {
        return Err(Stop);
    }
    // The caller explains an atlas that has no sprites.
    if reader.atlas.sprites.is_empty() {
        return Ok(());
    }
    let sprites = reader.atlas.sprites.len() as u32;
    for entry in objects(facts, "clips", "a clip") {
        reader.check_error_limit()?;
        if let Some(clip) = clip(entry, sprites) {
            reader.add_clip(clip)?;
        }
    }
    for entry in objects(facts, "slices", "a slice") {
        reader.check_error_limit()?;
        reader.atlas.slices.push(slice(entry, sprites));
    }
    reader.atlas.groups = groups(facts, sprites)?;
    for entry in objects(facts, "renames", "a rename") {
        reader.check_error_limit()?;
        reader.atlas.renames.extend(rename(entry));
    }
    Ok(())
}

fn objects<'a>(
    owner: Entry<'a>,
    key: &str,
    subject: &'static str,
) -> impl Iterator<Item = Entry<'a>> {
    let entries = owner.items(key).filter_map(move |node| owner.as_object(node));
    entries.map(move |entry| Entry { subject: Subject::Plain(subject), ..entry })
}

/// The frames of all the pages.
struct Shelf<'a> {
    frames: Vec<Sprite>,
    keys: &'a HashMap<String, usize>,
    is_used: Vec<bool>,
}

impl Shelf<'_> {
    fn take(&mut self, entry: Entry<'_>, key: Node<'_>) -> Option<Sprite> {
        let Some(&index) = self.keys.get(&*key.text()) else {
            return entry.refuse(key, "a key of `frames`", HELP);
        };
        self.is_used[index] = true;
        Some(self.frames[index].clone())
    }
}

fn read_sprites(
    facts: Entry<'_>,
    keys: &HashMap<String, usize>,
    reader: &mut Reader<'_>,
) -> Result<(), Stop> {
    facts.require(&["sprites"]).ok_or(Stop)?;
    let faults_before = facts.report.faults();
    let frames = mem::take(&mut reader.atlas.sprites);
    let mut shelf = Shelf { is_used: vec![false; frames.len()], frames, keys };
    for entry in objects(facts, "sprites", "a sprite") {
        reader.check_room_for(1, entry.node.span())?;
        reader.atlas.sprites.extend(sprite(entry, &mut shelf));
    }
    // A frame that was renamed has had its error already.
    if facts.report.faults() == faults_before
        && let Some(index) = shelf.is_used.iter().position(|is_used| !is_used)
    {
        let diagnostic = shelf.frames[index].diagnostic("is not listed in `sheet_pack`");
        facts.report.error(diagnostic.help("add it to the atlas's sources, and pack them again"));
    }
    Ok(())
}

fn sprite(entry: Entry<'_>, shelf: &mut Shelf<'_>) -> Option<Sprite> {
    let key = entry.require(&["frame"])?;
    let mut sprite = shelf.take(entry, key)?;
    sprite.name = entry.text("name").map_or(key.text(), |(name, _)| name).into_owned();
    // Namesakes were judged when their source was packed.
    sprite.may_share_name = true;
    if let Some(unflipped) = entry.find("unflipped") {
        sprite.cut = shelf.take(entry, unflipped)?.cut;
        sprite.cut.flip = (entry.is_set("flip_x"), entry.is_set("flip_y"));
    }
    if let Some([width, height]) = lengths(entry, "empty") {
        let rect = Rect { w: 0, h: 0, ..sprite.cut.rect };
        sprite.cut = Cut { rect, size: (width, height), ..sprite.cut };
    }
    if let Some(pivot) = pivot(entry) {
        sprite.pivot = Some(pivot);
    }
    sprite.duration_ms = entry.integer("duration_ms", u32::MAX);
    sprite.tile_id = entry.integer("tile_id", u32::MAX);
    sprite.row = entry.integer("row", limits::COORDINATE);
    Some(sprite)
}

fn clip(entry: Entry<'_>, sprites: u32) -> Option<Clip> {
    let (name, span) = entry.name(&["name"]);
    let entry = entry.named("clip", &name);
    let mut steps = Vec::new();
    for node in entry.as_list(entry.require(&["sprites"])?)?.children() {
        let sprite = entry.as_integer(node, sprites - 1)? as usize;
        steps.push(Step { sprite, duration_ms: None });
    }
    if let Some(durations) = entry.find("durations_ms") {
        if durations.children().count() != steps.len() {
            return entry.refuse(durations, "as long as its `sprites`", HELP);
        }
        for (step, node) in steps.iter_mut().zip(durations.children()) {
            if node.kind() != Kind::Null {
                step.duration_ms = Some(entry.as_integer(node, u32::MAX)?);
            }
        }
    }
    let mut clip = Clip::new(name.to_string(), steps, span);
    if let Some(node) = entry.find("direction") {
        let Some((direction, _)) = Direction::ALL.iter().find(|(_, word)| *word == node.raw())
        else {
            let help = "write `forward`, `reverse`, `pingpong` or `pingpong_reverse`";
            return entry.refuse(node, "a direction", help);
        };
        clip.direction = *direction;
    }
    if let Some(node) = entry.find("fps") {
        clip.fps = Some(entry.as_integer(node, limits::FPS)?);
        if clip.fps == Some(0) {
            return entry.refuse(node, "above 0", "give the frames in a second, or leave it out");
        }
    }
    clip.repeat = entry.integer("repeat", u16::MAX.into()).unwrap_or(0) as u16;
    clip.is_declared = !entry.is_set("inferred");
    Some(clip)
}

fn slice(entry: Entry<'_>, sprites: u32) -> Slice {
    let (name, span) = entry.name(&["name"]);
    let mut keys: Vec<SliceKey> = Vec::new();
    for entry in objects(entry, "keys", "a slice's key") {
        let Some(key) = slice_key(entry, sprites) else { break };
        if keys.last().is_some_and(|last| last.sprites.end > key.sprites.start) {
            let message =
                format!("the keys of slice {} overlap, or are out of order", Quoted(&name));
            entry.report.error(Diagnostic::new(message).at(entry.node.span()).help(HELP));
            break;
        }
        keys.push(key);
    }
    Slice { name: name.into_owned(), keys, span }
}

fn slice_key(entry: Entry<'_>, sprites: u32) -> Option<SliceKey> {
    let first = entry.required_integer("first", sprites)? as usize;
    let count = entry.required_integer("count", sprites - first as u32)? as usize;
    entry.require(&["position"])?;
    entry.require(&["size"])?;
    Some(SliceKey {
        sprites: first..first + count,
        position: point(entry, "position")?,
        size: slice_size(entry)?,
        nine_slice: lengths(entry, "nine_slice"),
        pivot: point(entry, "pivot"),
    })
}

/// There are none, or else each sprite is in one.
fn groups(facts: Entry<'_>, sprites: u32) -> Result<Vec<Group>, Stop> {
    let mut groups = Vec::new();
    let mut start = 0;
    for entry in objects(facts, "groups", "a group") {
        let (name, span) = entry.name(&["name"]);
        let end = start + entry.required_integer("count", sprites - start).ok_or(Stop)?;
        groups.push(Group { name: name.into_owned(), sprites: start as usize..end as usize, span });
        start = end;
    }
    if let Some(group) = groups.get(limits::SPRITES) {
        return Err(facts.report.fatal(super::reader::too_many(
            "groups",
            limits::SPRITES,
            group.span,
        )));
    }
    if let Some(last) = groups.last().filter(|_| start < sprites) {
        let message = format!("the groups leave out {}", count(sprites - start, "sprite"));
        return Err(facts.report.fatal(Diagnostic::new(message).at(last.span).help(HELP)));
    }
    Ok(groups)
}

fn rename(entry: Entry<'_>) -> Option<(String, String)> {
    let (name, _) = entry.name(&["name"]);
    let node = entry.require(&["variant"])?;
    let variant = entry.as_text(node)?;
    if !names::may_be_variant(&variant) {
        let help = "choose a name in UpperCamelCase, other than `ALL` and `COUNT`";
        return entry.refuse(node, "fit to be a variant", help);
    }
    Some((name.into_owned(), variant.into_owned()))
}

/// A list of `N` numbers that all pass a test, which `kind` puts into words.
fn numbers<const N: usize>(
    entry: Entry<'_>,
    key: &str,
    kind: &str,
    is_valid: fn(&f64) -> bool,
) -> Option<[f64; N]> {
    let list = entry.find(key)?;
    let values: Option<Vec<f64>> =
        list.children().map(|node| parse_number(node.raw()).filter(is_valid)).collect();
    let values = values.and_then(|values| values.try_into().ok());
    values.or_else(|| entry.refuse(list, &format!("a list of {N} {kind}"), HELP))
}

fn is_whole(value: f64, least: impl Into<f64>, most: impl Into<f64>) -> bool {
    value.fract() == 0.0 && (least.into()..=most.into()).contains(&value)
}

fn lengths<const N: usize>(entry: Entry<'_>, key: &str) -> Option<[u32; N]> {
    let is_length = |value: &f64| is_whole(*value, 0, limits::COORDINATE);
    let values = numbers(entry, key, "whole numbers from 0 to 999,999", is_length)?;
    Some(values.map(|value| value as u32))
}

/// A slice's numbers have 32 bits, as in an Aseprite file.
fn point(entry: Entry<'_>, key: &str) -> Option<(i32, i32)> {
    let [x, y] =
        numbers(entry, key, "whole numbers", |value| is_whole(*value, i32::MIN, i32::MAX))?;
    Some((x as i32, y as i32))
}

fn slice_size(entry: Entry<'_>) -> Option<(u32, u32)> {
    let is_side = |value: &f64| is_whole(*value, 1, u32::MAX);
    let [width, height] = numbers(entry, "size", "whole numbers above 0", is_side)?;
    Some((width as u32, height as u32))
}

fn pivot(entry: Entry<'_>) -> Option<(f64, f64)> {
    // Other formats give a pivot as a multiple of the size, and each is within the limit.
    let is_valid = |value: &f64| value.abs() <= f64::from(limits::COORDINATE).powi(2);
    numbers::<2>(entry, "pivot", "numbers of pixels", is_valid).map(Into::into)
}
