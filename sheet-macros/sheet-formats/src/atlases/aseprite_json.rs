//! The JSON that Aseprite exports: TexturePacker's, with durations, tags and slices.

use sheet_model::atlas::{Clip, Direction, Sprite, Step};
use sheet_model::diagnostic::{Diagnostic, Stop};
use sheet_model::families::families;
use sheet_model::geometry::{area, round};
use sheet_model::options::Opt;
use sheet_model::sorting::sort_by_key;
use sheet_model::source::Source;

use super::reader::{Frames, Reader};
use super::record::Record;
use super::slices::Keyframe;
use super::timeline::{Cell, Export, Frame, Slice, Tag};
use super::{tag_names, texturepacker_json, timeline};
use crate::document::{Clues, Document, Likeness, Rarity};
use crate::syntax::{Entry, Subject};

pub const RECORD: Record = Record::new(recognise, read, CLUES);

const CLUES: Clues =
    Clues { extensions: &[("json", Rarity::Common)], words: &["\"frameTags\""], ..Clues::NONE };

fn recognise(document: &Document<'_>) -> Likeness {
    let Some(root) = document.json_root() else { return Likeness::No };
    let first = root.get("frames").and_then(|frames| frames.children().next());
    let has_duration = first.is_some_and(|frame| {
        frame.get("duration").is_some()
            && frame.get("frame").is_some_and(|rect| rect.is_container())
    });
    let is_signed = root.get("meta").is_some_and(|meta| {
        meta.get("frameTags").is_some()
            || meta.get("app").is_some_and(|app| app.raw().contains("aseprite.org"))
    });
    Likeness::sure_if(has_duration || is_signed)
}

fn read(document: &Document<'_>, reader: &mut Reader<'_>) -> Result<(), Stop> {
    let root = Entry::new(
        document.parsed_json(reader.report)?,
        Subject::Plain("the atlas"),
        reader.report,
    );
    let meta = root.object("meta").unwrap_or(root);
    reader.frames = Frames::Positional;
    let mut export = Export::default();
    texturepacker_json::read_frames(root, meta, reader, &mut |frame, sprite, _| {
        sprite.duration_ms = frame.integer("duration", u32::MAX).filter(|duration| *duration > 0);
        export.frames.push(Frame { name: sprite.name.clone(), cell: None });
    })?;
    read_namesakes(&mut export.frames, &mut reader.atlas.sprites);

    // The layers only help to read the names, so a mistake in them is passed over.
    if let Some(layers) = meta.node.get("layers") {
        for layer in layers.children() {
            if let Some(name) = layer.get("name") {
                export.layers.insert(name.text().into_owned());
            }
        }
    }
    for node in meta.items("frameTags") {
        reader.check_error_limit()?;
        if let Some(tag) = meta.as_object(node) {
            export.tags.extend(read_tag(Entry { subject: Subject::Plain("a tag"), ..tag }));
        }
    }
    for node in meta.items("slices") {
        reader.check_error_limit()?;
        let Some(slice) = meta.as_object(node) else { continue };
        let (name, span) = Entry { subject: Subject::Plain("a slice"), ..slice }.name(&["name"]);
        let slice = slice.named("slice", &name);
        let mut keys = Vec::new();
        for node in slice.items("keys") {
            reader.check_error_limit()?;
            keys.extend(slice.as_object(node).and_then(keyframe));
        }
        sort_by_key(&mut keys, |key| key.frame);
        export.slices.push(Slice { name: name.to_string(), keys, span });
    }
    if tag_names::are_wanted(reader.options) && export.tags.is_empty() {
        if meta.node.get("frameTags").is_none() && !reader.options.is_one_of_many {
            reader.report.error(unlisted_tags(document.source));
        }
        keep_implied_clips(document.source, reader)?;
    }
    timeline::add(export, reader)
}

fn unlisted_tags(source: &Source) -> Diagnostic {
    Diagnostic::new("this export doesn't list its tags, so `names` can't name frames after them")
        .at(source.start())
        .help("export it with Tags ticked under Meta, or with `--list-tags`")
        .blame(Opt::Names)
}

/// Adds the clips that the frames' own names imply, before those names are replaced.
fn keep_implied_clips(source: &Source, reader: &mut Reader<'_>) -> Result<(), Stop> {
    let sprites = &reader.atlas.sprites;
    let names = sprites.iter().map(|sprite| sprite.name.as_str()).enumerate();
    let step = |sprite: usize| Step { sprite, duration_ms: sprites[sprite].duration_ms };
    let mut clips = Vec::new();
    for (name, members) in families(names, &source.stem()) {
        if members.len() > 1 {
            let span = sprites[members[0]].origin.name;
            let steps = members.into_iter().map(step).collect();
            clips.push(Clip { is_declared: false, ..Clip::new(name.to_owned(), steps, span) });
        }
    }
    for clip in clips {
        reader.add_clip(clip)?;
    }
    Ok(())
}

/// Tilesets and Sprite Grid write a run of frames under one name: the tiles, or a frame's cells.
fn read_namesakes(frames: &mut [Frame], sprites: &mut [Sprite]) {
    let mut first = 0;
    for run in sprites.chunk_by_mut(|a, b| a.name == b.name) {
        let is_shared = run.len() > 1;
        let is_grid = is_shared && is_grid(run);
        for (index, sprite) in run.iter_mut().enumerate() {
            sprite.may_share_name = is_shared;
            if is_grid {
                frames[first + index].cell = Some(Cell { index, position: sprite.cut.offset });
                sprite.cut.offset = (0, 0);
                sprite.cut.size = sprite.cut.trimmed_size();
            }
        }
        first += run.len();
    }
}

/// Whether what looks like each frame's trim is its place in a grid on the canvas.
fn is_grid(run: &[Sprite]) -> bool {
    let (width, height) = run[0].cut.trimmed_size();
    let is_next_cell = |before: &Sprite, sprite: &Sprite| {
        let (x, y) = before.cut.offset;
        let next_in_row = (x + width as i32, y);
        let next_row = (run[0].cut.offset.0, y + height as i32);
        [next_in_row, next_row].contains(&sprite.cut.offset)
            && sprite.cut.trimmed_size() == (width, height)
    };
    if width == 0 || height == 0 || !run.is_sorted_by(is_next_cell) {
        return false;
    }
    // A trimmed sprite may move by its own size too, but not all over the canvas.
    let size = run[0].cut.size;
    size == (width, height) || area((size.0 / width, size.1 / height)) == run.len() as u64
}

fn read_tag(tag: Entry<'_>) -> Option<Tag> {
    let (name, span) = tag.name(&["name"]);
    let tag = tag.named("clip", &name);
    let mut clip = Clip::new(name.to_string(), Vec::new(), span);
    // Aseprite reads any other word as forward.
    let word = tag.text("direction").map(|(word, _)| word).unwrap_or_default();
    let known = Direction::ALL.iter().find(|(_, known)| word.trim().eq_ignore_ascii_case(known));
    clip.direction = known.map_or(Direction::Forward, |(direction, _)| *direction);
    clip.repeat = tag.integer("repeat", u16::MAX.into()).unwrap_or(0) as u16;
    let from = tag.required_integer("from", u32::MAX);
    let to = tag.required_integer("to", u32::MAX);
    Some(Tag { clip, from: from? as usize, to: to? as usize })
}

fn keyframe(key: Entry<'_>) -> Option<Keyframe> {
    let rect = |object: Entry<'_>| {
        let (x, y) = object.point("x", "y").unwrap_or_default();
        let (w, h) = (object.coordinate(&["w"]), object.coordinate(&["h"]));
        Some(((round(x) as i32, round(y) as i32), (round(w?.value) as u32, round(h?.value) as u32)))
    };
    let frame = key.required_integer("frame", u32::MAX);
    let bounds = key.require(&["bounds"]).and_then(|bounds| key.as_object(bounds)).and_then(rect);
    let pivot = key.object("pivot").and_then(|pivot| pivot.point("x", "y"));
    Some(Keyframe {
        frame: frame? as usize,
        bounds: bounds?,
        center: key.object("center").and_then(rect),
        pivot: pivot.map(|(x, y)| (round(x) as i32, round(y) as i32)),
    })
}
