//! Cocos2d's property lists, formats 0 to 3.

use sheet_model::atlas::{Number, Page, Sprite};
use sheet_model::diagnostic::Stop;
use sheet_model::geometry::{Rotation, round};
use sheet_model::source::Span;

use super::hulls;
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
    for dict in root.elements("dict") {
        if dict.elements("key").any(|key| key.raw().trim() == "frames") {
            return Likeness::Surely;
        }
    }
    Likeness::Perhaps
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
    let version = metadata.and_then(|metadata| metadata.integer("format", 3)).unwrap_or(0);
    let page = reader.add_page(read_page(root, metadata));

    let frames = root.require(&["frames"]).and_then(|frames| root.as_object(frames));
    let Some(frames) = frames else { return Ok(()) };
    for node in frames.node.children() {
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

fn read_page(root: Entry<'_>, metadata: Option<Entry<'_>>) -> Page {
    let mut page = named_page(metadata.unwrap_or(root), "textureFileName");
    if let Some(((w, h), span)) = metadata.and_then(|metadata| pair(metadata, "size", false)) {
        let (width, height) = (round(w) as u32, round(h) as u32);
        if width > 0 && height > 0 {
            page.declared_size = Some(((width, height), span));
        }
    } else if let Some(texture) = root.object("texture") {
        page.declared_size = declared_size(texture, "width", "height");
    }
    if let Some(node) = metadata.and_then(|metadata| metadata.node.get("premultiplyAlpha")) {
        let word = node.text().trim().to_ascii_lowercase();
        page.is_premultiplied = matches!(word.as_str(), "true" | "yes" | "1");
    }
    page
}

/// What each version says of a frame, under keys of its own.
struct Placement {
    /// Its rect on the page, with the size that it has before any rotation.
    upright: Option<[Number; 4]>,
    is_rotated: bool,
    /// From the centre of the untrimmed sprite to that of the trimmed one, with y up.
    shift: Option<(f64, f64)>,
    untrimmed_size: Option<((f64, f64), Span)>,
}

impl Placement {
    fn read(frame: Entry<'_>, declared_version: u32) -> Self {
        // Files are known to give the wrong version, or none, so the keys decide where they can.
        let has = |key| frame.node.get(key).is_some();
        if has("textureRect") {
            Self::version_3(frame)
        } else if has("frame") {
            Self::version_1_or_2(frame)
        } else if has("x") || declared_version == 0 {
            Self::version_0(frame)
        } else if declared_version == 3 {
            Self::version_3(frame)
        } else {
            Self::version_1_or_2(frame)
        }
    }

    fn version_0(frame: Entry<'_>) -> Self {
        let size = frame.signed("originalWidth").zip(frame.signed("originalHeight"));
        Self {
            upright: frame.rect(&["width"], &["height"]),
            is_rotated: false,
            shift: frame.point("offsetX", "offsetY"),
            untrimmed_size: size.map(|(w, h)| ((w.abs(), h.abs()), frame.node.span())),
        }
    }

    fn version_1_or_2(frame: Entry<'_>) -> Self {
        Self {
            upright: rect(frame, "frame"),
            is_rotated: frame.is_set("rotated"),
            shift: pair(frame, "offset", true).map(|(shift, _)| shift),
            untrimmed_size: pair(frame, "sourceSize", false),
        }
    }

    fn version_3(frame: Entry<'_>) -> Self {
        let size = frame.find("spriteSize").and_then(|size| braces::<2>(frame, size, false));
        let mut upright = rect(frame, "textureRect");
        if let Some([x, y, _, _]) = upright
            && let Some([w, h]) = size
        {
            upright = Some([x, y, w, h]);
        }
        Self {
            upright,
            shift: pair(frame, "spriteOffset", true).map(|(shift, _)| shift),
            is_rotated: frame.is_set("textureRotated"),
            untrimmed_size: pair(frame, "spriteSourceSize", false),
        }
    }
}

/// Reads `{1,2}`, which may be missing.
fn pair(entry: Entry<'_>, key: &str, may_be_negative: bool) -> Option<((f64, f64), Span)> {
    let [first, second] = braces(entry, entry.find(key)?, may_be_negative)?;
    Some(((first.value, second.value), first.span))
}

/// Reads `{{1,2},{3,4}}`, which must be there.
fn rect(entry: Entry<'_>, key: &str) -> Option<[Number; 4]> {
    braces(entry, entry.require(&[key])?, false)
}

fn sprite(frame: Entry<'_>, version: u32, name: String, page: usize) -> Sprite {
    let Placement { upright, is_rotated, shift, untrimmed_size } = Placement::read(frame, version);
    let stored = upright.map(|[x, y, w, h]| if is_rotated { [x, y, h, w] } else { [x, y, w, h] });
    let mut sprite = Sprite::from_numbers(
        name,
        frame.node.key_span(),
        page,
        stored,
        Rotation::clockwise_if(is_rotated),
    );
    if let Some([_, _, w, h]) = upright {
        let size = untrimmed_size.filter(|((width, height), _)| *width > 0.0 && *height > 0.0);
        let ((width, height), span) =
            size.unwrap_or(((sprite.cut.size.0.into(), sprite.cut.size.1.into()), w.span));
        let (right, up) = shift.unwrap_or_default();
        let offset = ((width - w.value) / 2.0 + right, (height - h.value) / 2.0 - up);
        sprite.trim(settle_fraction(offset, frame), (width, height), span);
    }
    if let Some(((x, y), _)) = pair(frame, "anchor", true) {
        sprite.pivot_at_fraction((x, 1.0 - y));
    }
    sprite.hull = hulls::read(frame, &sprite.cut);
    sprite
}

/// Some tools round the shift for an odd trim, which leaves the offset between two pixels.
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
    let is_padding = |character: char| "{}".contains(character) || character.is_whitespace();
    let mut parts = text.split(',');
    let mut values = [0.0; N];
    for value in &mut values {
        *value = parse_number(parts.next()?.trim_matches(is_padding))?;
    }
    parts.next().is_none().then_some(values)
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
    for number in numbers {
        check_number(number, may_be_negative, &key, entry.subject, entry.report)?;
    }
    Some(numbers)
}
