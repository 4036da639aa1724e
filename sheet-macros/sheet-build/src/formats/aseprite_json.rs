//! The JSON that Aseprite exports: TexturePacker's, with durations, tags and slices.

use super::slices::{self, Keyframe};
use super::{Document, Frames, Likeness, Reader, texturepacker_json};
use crate::diagnostic::Stop;
use crate::model::{Clip, Direction, round};
use crate::syntax::{Entry, Subject};

pub fn recognise(document: &Document<'_>) -> Likeness {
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

pub fn read(document: &Document<'_>, reader: &mut Reader<'_>) -> Result<(), Stop> {
    let root =
        Entry::new(document.whole_json(reader.report)?, Subject::Plain("the atlas"), reader.report);
    let meta = texturepacker_json::meta(root).unwrap_or(root);
    reader.frames = Frames::Positional;
    texturepacker_json::read_frames(root, meta, reader, |frame, sprite, _| {
        sprite.duration_ms = frame.whole("duration", u32::MAX).filter(|duration| *duration > 0);
    })?;

    for node in meta.items("frameTags") {
        reader.make_room(0, node.span())?;
        if let Some(tag) = meta.as_object(node) {
            read_tag(Entry { subject: Subject::Plain("a tag"), ..tag }, reader)?;
        }
    }
    for node in meta.items("slices") {
        reader.make_room(0, node.span())?;
        let Some(slice) = meta.as_object(node) else { continue };
        let (name, span) = Entry { subject: Subject::Plain("a slice"), ..slice }.name(&["name"]);
        let slice = slice.named("slice", &name);
        let mut keys = Vec::new();
        for node in slice.items("keys") {
            reader.make_room(0, node.span())?;
            keys.extend(slice.as_object(node).and_then(keyframe));
        }
        slices::add(reader, name.to_string(), keys, span)?;
    }
    slices::pass_to_frames(&mut reader.atlas);
    Ok(())
}

fn read_tag(tag: Entry<'_>, reader: &mut Reader<'_>) -> Result<(), Stop> {
    let (name, span) = tag.name(&["name"]);
    let tag = tag.named("clip", &name);
    let mut clip = Clip::new(name.to_string(), Vec::new(), span);
    // Aseprite reads any other word as forward.
    let word = tag.text("direction").map(|(word, _)| word).unwrap_or_default();
    let known = Direction::ALL.iter().find(|(_, known)| word.trim().eq_ignore_ascii_case(known));
    clip.direction = known.map_or(Direction::Forward, |(direction, _)| *direction);
    clip.repeat = tag.whole("repeat", u16::MAX.into()).unwrap_or(0) as u16;
    match (tag.required_whole("from", u32::MAX), tag.required_whole("to", u32::MAX)) {
        (Some(from), Some(to)) => reader.add_tag(clip, from as usize, to as usize),
        _ => Ok(()),
    }
}

fn keyframe(key: Entry<'_>) -> Option<Keyframe> {
    let rect = |object: Entry<'_>| {
        let (x, y) = object.point("x", "y").unwrap_or_default();
        let (w, h) = (object.coordinate(&["w"]), object.coordinate(&["h"]));
        Some(((round(x) as i32, round(y) as i32), (round(w?.value) as u32, round(h?.value) as u32)))
    };
    let frame = key.required_whole("frame", u32::MAX);
    let bounds = key.require(&["bounds"]).and_then(|bounds| key.as_object(bounds)).and_then(rect);
    let pivot = key.object("pivot").and_then(|pivot| pivot.point("x", "y"));
    Some(Keyframe {
        frame: frame? as usize,
        bounds: bounds?,
        center: key.object("center").and_then(rect),
        pivot: pivot.map(|(x, y)| (round(x) as i32, round(y) as i32)),
    })
}
