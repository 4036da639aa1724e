//! Cocos2d's property lists, formats 0 to 3.

use sheet_model::atlas::{Number, Sprite};
use sheet_model::diagnostic::Stop;
use sheet_model::geometry::{Rotation, round};

use super::reader::Reader;
use super::record::Record;
use super::texture_atlas::{declared_size, named_page};
use crate::document::{Clues, Document, Likeness, Rarity, Verdict};
use crate::syntax::{Entry, Node, Subject, check_number, parse_number, plist};

pub const RECORD: Record = Record::new(recognise, read, CLUES);

const CLUES: Clues = Clues {
    extensions: &[("plist", Rarity::Common)],
    words: &["<key>frames<"],
    when_unsure: judge_without_frames,
    when_unreadable: judge_binary,
    ..Clues::NONE
};

fn recognise(document: &Document<'_>) -> Likeness {
    let Some(root) = document.xml_root().filter(|root| root.is("plist")) else {
        return Likeness::No;
    };
    let has_frames = root
        .elements("dict")
        .flat_map(|dict| dict.elements("key"))
        .any(|key| key.raw().trim() == "frames");
    if has_frames { Likeness::Surely } else { Likeness::Perhaps }
}

/// A property list with no frames holds something else, unless damage hides them.
fn judge_without_frames(document: &Document<'_>) -> Option<Verdict> {
    Some(if document.syntax_error().is_some() { Verdict::IfBesideImage } else { Verdict::No })
}

/// A binary property list has its keys as plain text.
fn judge_binary(start: &str) -> Option<Verdict> {
    if !start.starts_with(plist::BINARY_SIGNATURE) {
        return None;
    }
    Some(if start.contains("frames") { Verdict::IfBesideImage } else { Verdict::No })
}

fn read(document: &Document<'_>, reader: &mut Reader<'_>) -> Result<(), Stop> {
    let report = reader.report;
    let tree = plist::from_xml(document.parsed_xml(report)?);
    let root = Entry::new(
        tree.parsed_root("`<dict>`", report)?,
        Subject::Plain("the property list"),
        report,
    );
    let metadata = root.object("metadata");
    let version = metadata.and_then(|metadata| metadata.whole("format", 3)).unwrap_or(0);

    let mut page = named_page(metadata.unwrap_or(root), "textureFileName");
    let size = metadata.and_then(|metadata| braces(metadata, metadata.find("size")?, false));
    page.declared_size = match size {
        Some([w, h]) => Some(((round(w.value) as u32, round(h.value) as u32), w.span))
            .filter(|((w, h), _)| *w > 0 && *h > 0),
        None => {
            root.object("texture").and_then(|texture| declared_size(texture, "width", "height"))
        }
    };
    let premultiplied = metadata.and_then(|metadata| metadata.node.get("premultiplyAlpha"));
    page.is_premultiplied = premultiplied.is_some_and(|node| {
        ["true", "yes", "1"].iter().any(|word| node.text().trim().eq_ignore_ascii_case(word))
    });
    let page = reader.add_page(page);

    let frames = root.require(&["frames"]).and_then(|frames| root.as_object(frames));
    for node in frames.into_iter().flat_map(|frames| frames.node.children()) {
        reader.check_room_for(1, node.span())?;
        let name = node.key();
        let Some(frame) = root.named("sprite", &name).as_object(node) else { continue };
        let sprite = sprite(frame, version, name.to_string(), page);
        reader.add_sprite(sprite.clone())?;
        for node in frame.items("aliases") {
            let mut alias = Sprite {
                name: frame.as_text(node).unwrap_or_default().into_owned(),
                ..sprite.clone()
            };
            alias.origin.name = node.span();
            reader.add_sprite(alias)?;
        }
    }
    Ok(())
}

fn sprite(frame: Entry<'_>, version: u32, name: String, page: usize) -> Sprite {
    let pair = |key, may_be_negative| {
        braces::<2>(frame, frame.find(key)?, may_be_negative)
            .map(|[a, b]| ((a.value, b.value), a.span))
    };
    let rect = |key| braces::<4>(frame, frame.require(&[key])?, false);
    // Files are known to give the wrong version, or none, so the keys decide where they can.
    let has = |key| frame.node.get(key).is_some();
    let version = if has("textureRect") {
        3
    } else if has("frame") {
        2
    } else if has("x") {
        0
    } else {
        version
    };
    let (upright, is_rotated, shift, size) = match version {
        0 => {
            let size = frame.signed("originalWidth").zip(frame.signed("originalHeight"));
            let size = size.map(|(w, h)| ((w.abs(), h.abs()), frame.node.span()));
            (frame.rect(&["width"], &["height"]), false, frame.point("offsetX", "offsetY"), size)
        }
        1 | 2 => (
            rect("frame"),
            frame.is_set("rotated"),
            pair("offset", true).map(|(shift, _)| shift),
            pair("sourceSize", false),
        ),
        _ => {
            let size = frame.find("spriteSize").and_then(|size| braces::<2>(frame, size, false));
            let upright = rect("textureRect")
                .map(|[x, y, w, h]| size.map_or([x, y, w, h], |[w, h]| [x, y, w, h]));
            let shift = pair("spriteOffset", true).map(|(shift, _)| shift);
            (upright, frame.is_set("textureRotated"), shift, pair("spriteSourceSize", false))
        }
    };

    let stored = upright.map(|[x, y, w, h]| if is_rotated { [x, y, h, w] } else { [x, y, w, h] });
    let mut sprite = Sprite::from_numbers(
        name,
        frame.node.key_span(),
        page,
        stored,
        Rotation::clockwise_if(is_rotated),
    );
    if let Some([_, _, w, h]) = upright {
        let size = size.filter(|((width, height), _)| *width > 0.0 && *height > 0.0);
        let ((width, height), span) =
            size.unwrap_or(((sprite.cut.size.0.into(), sprite.cut.size.1.into()), w.span));
        // The shift runs from centre to centre, with y up.
        let (right, up) = shift.unwrap_or_default();
        let offset = ((width - w.value) / 2.0 + right, (height - h.value) / 2.0 - up);
        sprite.trim(settle_fraction(offset, frame), (width, height), span);
    }
    if let Some(((x, y), _)) = pair("anchor", true) {
        sprite.pivot_at_fraction((x, 1.0 - y));
    }
    sprite
}

/// Some tools write a whole shift for an odd trim, which leaves the offset between two pixels.
/// The rect of the trimmed pixels then says which is meant. Engines don't read that rect, so it is
/// trusted no further, and a damaged one is no error.
fn settle_fraction((x, y): (f64, f64), frame: Entry<'_>) -> (f64, f64) {
    if x.fract() == 0.0 && y.fract() == 0.0 {
        return (x, y);
    }
    let rect = frame.node.get("sourceColorRect").or_else(|| frame.node.get("spriteColorRect"));
    let Some([left, top, _, _]) = rect.and_then(|rect| parse_braces(&rect.text())) else {
        return (x, y);
    };
    let settle = |offset: f64, edge: f64| if (offset - edge).abs() < 1.0 { edge } else { offset };
    (settle(x, left), settle(y, top))
}

/// Parses `{1,2}` or `{{1,2},{3,4}}`.
fn parse_braces<const N: usize>(text: &str) -> Option<[f64; N]> {
    let parts = text.split(',').take(N + 1).map(|part| {
        parse_number(part.trim_matches(|c: char| "{}".contains(c) || c.is_whitespace()))
    });
    parts.collect::<Option<Vec<_>>>()?.try_into().ok()
}

/// Reads numbers in braces, and reports what is wrong with them.
fn braces<const N: usize>(
    entry: Entry<'_>,
    node: Node<'_>,
    may_be_negative: bool,
) -> Option<[Number; N]> {
    let key = node.key();
    let Some(values) = parse_braces::<N>(&node.text()) else {
        let example =
            if N == 2 { "write it as `{16,20}`" } else { "write it as `{{0,0},{16,20}}`" };
        return entry.refuse(node, &format!("{N} numbers in braces"), example);
    };
    let numbers = values.map(|value| Number { value, span: node.span() });
    numbers
        .iter()
        .all(|number| {
            check_number(*number, may_be_negative, &key, entry.subject, entry.report).is_some()
        })
        .then_some(numbers)
}
