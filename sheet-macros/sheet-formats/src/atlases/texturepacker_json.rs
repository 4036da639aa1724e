//! TexturePacker's JSON: the hash, the array, Phaser's multiatlas and PixiJS.

use std::collections::HashMap;

use sheet_model::atlas::{Clip, Number, Page, Sprite, Step};
use sheet_model::diagnostic::{Diagnostic, Stop};
use sheet_model::geometry::{Cut, Rotation, round};
use sheet_model::source::Span;
use sheet_model::wording::{Quoted, nearest};
use sheet_model::{limits, names};

use super::reader::{Frames, Reader, too_many_steps};
use super::record::Record;
use super::related::{self, Link};
use super::texture_atlas::{declared_size, named_page};
use super::{hulls, packed};
use crate::document::{Clues, Document, Likeness, Rarity};
use crate::syntax::{Entry, Kind, Node, Subject};

pub const RECORD: Record = Record::new(recognise, read, CLUES);

const CLUES: Clues = Clues {
    extensions: &[("json", Rarity::Common)],
    words: &["\"frames\"", "\"sourceSize\""],
    ..Clues::NONE
};

fn recognise(document: &Document<'_>) -> Likeness {
    let Some(root) = document.json_root() else { return Likeness::No };
    let Some(frames) = first_frames(root) else {
        // The damage may come before the frames do.
        let text = &document.source.text;
        return Likeness::sure_if(
            document.syntax_error().is_some()
                && text.contains("\"frames")
                && text.contains("\"frame\""),
        );
    };
    let has_frame = frames.children().any(|frame| {
        ["frame", "sourceSize"].iter().any(|key| frame.get(key).is_some_and(Node::is_container))
    });
    let has_image = root.get("meta").is_some_and(|meta| meta.get("image").is_some());
    if has_frame || has_image || document.syntax_error().is_some() {
        Likeness::Surely
    } else if frames.children().next().is_none() {
        Likeness::Perhaps
    } else {
        Likeness::No
    }
}

fn first_frames(root: Node<'_>) -> Option<Node<'_>> {
    let of_texture = || root.get("textures")?.children().find_map(|texture| texture.get("frames"));
    root.get("frames").or_else(of_texture).filter(|frames| frames.is_container())
}

/// A clip, whose frames may be in a related file.
struct Animation {
    name: String,
    span: Span,
    frames: Vec<(String, Span)>,
}

/// What is gathered from the files of one atlas, for its clips.
#[derive(Default)]
struct Packs {
    /// By the name as it is written, extension and all.
    sprites: HashMap<String, usize>,
    animations: Vec<Animation>,
    steps: usize,
}

fn read(document: &Document<'_>, reader: &mut Reader<'_>) -> Result<(), Stop> {
    let facts = packed::find(document, reader.report)?;
    let mut packs = Packs::default();
    let links = packs.read(document, reader)?;
    // PixiJS follows one level only, since packs list each other.
    related::read_each(reader, document.source, &links, &mut |document, reader| {
        let _their_links = packs.read(document, reader)?;
        Ok(())
    })?;
    match facts {
        Some(facts) => packed::read(facts, &packs.sprites, reader),
        None => packs.add_clips(reader),
    }
}

impl Packs {
    /// Reads one file, and returns those that it names.
    fn read(
        &mut self,
        document: &Document<'_>,
        reader: &mut Reader<'_>,
    ) -> Result<Vec<Link>, Stop> {
        let root = Entry::new(
            document.parsed_json(reader.report)?,
            Subject::Plain("the atlas"),
            reader.report,
        );
        if root.node.get("frames").is_some() || root.node.get("textures").is_none() {
            self.read_page(root, root.object("meta").unwrap_or(root), reader)?;
        } else {
            for node in root.items("textures") {
                reader.check_error_limit()?;
                if let Some(texture) = root.as_object(node) {
                    self.read_page(texture, texture, reader)?;
                }
            }
        }
        // Phaser's own `animations` is an array, with a shape of its own.
        if let Some(animations) = root.find("animations")
            && animations.kind() == Kind::Object
        {
            for node in animations.children() {
                self.read_animation(root, node, reader)?;
            }
        }
        let mut links = Vec::new();
        if let Some(meta) = root.object("meta") {
            for node in meta.items("related_multi_packs").take(limits::SPRITES) {
                if let Some(path) = root.as_text(node) {
                    links.push(Link { path: path.into_owned(), span: node.span() });
                }
            }
        }
        Ok(links)
    }

    fn read_page(
        &mut self,
        owner: Entry<'_>,
        meta: Entry<'_>,
        reader: &mut Reader<'_>,
    ) -> Result<(), Stop> {
        read_frames(owner, meta, reader, &mut |_, sprite, index| {
            self.sprites.entry(sprite.name.clone()).or_insert(index);
        })
    }

    fn read_animation(
        &mut self,
        root: Entry<'_>,
        node: Node<'_>,
        reader: &Reader<'_>,
    ) -> Result<(), Stop> {
        let name = node.key();
        let entry = root.named("clip", &name);
        self.steps += node.children().count().max(1);
        if self.steps > limits::STEPS {
            return Err(reader.report.fatal(too_many_steps(node.span())));
        }
        let mut frames = Vec::new();
        if let Some(list) = entry.as_list(node) {
            for frame in list.children() {
                if let Some(name) = entry.as_text(frame) {
                    frames.push((name.into_owned(), frame.span()));
                }
            }
        }
        self.animations.push(Animation { name: name.to_string(), span: node.key_span(), frames });
        reader.check_error_limit()
    }

    fn add_clips(mut self, reader: &mut Reader<'_>) -> Result<(), Stop> {
        if self.animations.is_empty() {
            return Ok(());
        }
        for (index, sprite) in reader.atlas.sprites.iter().enumerate() {
            self.sprites.entry(sprite.name.clone()).or_insert(index);
        }
        let mut added: Vec<Vec<Step>> = Vec::new();
        let mut last_with_name: HashMap<String, usize> = HashMap::new();
        for Animation { name, span, frames } in self.animations {
            let mut steps = Vec::new();
            for (frame, span) in frames {
                reader.check_error_limit()?;
                let bare = names::without_image_extension(&frame);
                match self.sprites.get(&frame).or_else(|| self.sprites.get(bare)) {
                    Some(&sprite) => steps.push(Step { sprite, duration_ms: None }),
                    None => reader.report.error(missing_frame(&name, &frame, reader).at(span)),
                }
            }
            // Each pack may repeat all the animations.
            if last_with_name.get(&name).is_some_and(|&last| added[last] == steps) {
                continue;
            }
            last_with_name.insert(name.clone(), added.len());
            added.push(steps.clone());
            reader.add_clip(Clip::new(name, steps, span))?;
        }
        Ok(())
    }
}

fn missing_frame(clip: &str, frame: &str, reader: &Reader<'_>) -> Diagnostic {
    let diagnostic = Diagnostic::new(format!(
        "clip {} names the frame {}, which isn't there",
        Quoted(clip),
        Quoted(frame)
    ));
    // Searching is slow, so only the first few errors get it.
    let searched = if reader.report.faults() < 5 { 5000 } else { 0 };
    let names = reader.atlas.sprites.iter().take(searched).map(|sprite| sprite.name.as_str());
    match nearest(names::without_image_extension(frame), names) {
        Some(near) => diagnostic.help(format!(
            "export the frame too, or correct the name: the nearest is {}",
            Quoted(near)
        )),
        None => diagnostic.help("export the frame too, or take it out of the clip"),
    }
}

/// Reads the page that `meta` describes, and the `frames` of `owner`. `amend` sees each sprite
/// and its index before it is added.
pub fn read_frames(
    owner: Entry<'_>,
    meta: Entry<'_>,
    reader: &mut Reader<'_>,
    amend: &mut dyn FnMut(Entry<'_>, &mut Sprite, usize),
) -> Result<(), Stop> {
    let declared_size = meta.object("size").and_then(|size| declared_size(size, "w", "h"));
    let page = reader.add_page(Page { declared_size, ..named_page(meta, "image") });
    let Some(frames) = owner.require(&["frames"]).and_then(|frames| owner.as_list(frames)) else {
        return Ok(());
    };
    for node in frames.children() {
        if is_end_marker(node) {
            continue;
        }
        reader.check_room_for(1, node.span())?;
        let Some(entry) = owner.as_object(node) else { continue };
        let entry = Entry { subject: Subject::Plain("a frame"), ..entry };
        let (name, span) = match frames.kind() {
            Kind::Object => (node.key(), node.key_span()),
            _ if reader.frames == Frames::Positional => {
                entry.text("filename").unwrap_or(("".into(), node.span()))
            }
            _ => entry.name(&["filename", "name"]),
        };
        let entry = entry.named("sprite", &name);
        let mut sprite =
            sprite(entry, name.to_string(), span, page, reader.frames == Frames::Positional);
        amend(entry, &mut sprite, reader.atlas.sprites.len());
        reader.add_sprite(sprite)?;
    }
    Ok(())
}

/// ShoeBox writes a comma after every frame, so it ends the list with `"EOL": "true"`.
fn is_end_marker(node: Node<'_>) -> bool {
    if node.is_container() {
        node.get("frame").is_none() && node.get("EOL").is_some()
    } else {
        node.key() == "EOL"
    }
}

fn sprite(
    entry: Entry<'_>,
    name: String,
    span: Span,
    page: usize,
    may_have_padding: bool,
) -> Sprite {
    let rotation = Rotation::clockwise_if(entry.is_set("rotated"));
    let frame = entry.require(&["frame"]).and_then(|frame| entry.as_object(frame));
    let trimmed = entry.object("spriteSourceSize");
    let mut rect = frame.and_then(|frame| frame.rect(&["w", "width"], &["h", "height"]));
    if may_have_padding && let Some((size, _)) = trimmed.and_then(|trimmed| trimmed.size("w", "h"))
    {
        rect = rect.map(|rect| without_padding(rect, size));
    }
    // The file's size is upright.
    let stored = rect.map(|[x, y, w, h]| {
        let (w, h) = rotation.turn((w, h));
        [x, y, w, h]
    });
    let mut sprite = Sprite::from_numbers(name, span, page, stored, rotation);

    if entry.flag("trimmed") != Some(false) {
        let offset = trimmed.and_then(|trimmed| trimmed.point("x", "y")).unwrap_or_default();
        let own_size = ((sprite.cut.size.0.into(), sprite.cut.size.1.into()), span);
        let (size, span) =
            entry.object("sourceSize").and_then(|size| size.size("w", "h")).unwrap_or(own_size);
        sprite.trim(offset, size, span);
    }
    if let Some(pivot) = entry.object("anchor").or_else(|| entry.object("pivot"))
        && let Some(fraction) = pivot.point("x", "y")
    {
        sprite.pivot_at_fraction(fraction);
    }
    sprite.nine_slice = borders(entry, &sprite.cut).map(|borders| untrimmed(borders, &sprite.cut));
    sprite.hull = hulls::read(entry, &sprite.cut);
    sprite
}

/// Aseprite counts its inner padding in `frame`, but not in `spriteSourceSize`.
fn without_padding(rect @ [x, y, w, h]: [Number; 4], (width, height): (f64, f64)) -> [Number; 4] {
    let padding = (w.value - width) / 2.0;
    if padding <= 0.0 || padding.fract() != 0.0 || h.value - height != 2.0 * padding {
        return rect;
    }
    let with = |number: Number, value| Number { value, ..number };
    [with(x, x.value + padding), with(y, y.value + padding), with(w, width), with(h, height)]
}

/// The nine-slice, which PixiJS and Phaser both measure in the upright, trimmed pixels.
fn borders(entry: Entry<'_>, cut: &Cut) -> Option<[u32; 4]> {
    let numbers = |object: Entry<'_>, keys: [&str; 4]| {
        keys.map(|key| round(object.signed(key).unwrap_or(0.0)) as u32)
    };
    if let Some(borders) = entry.object("borders") {
        return Some(numbers(borders, ["left", "top", "right", "bottom"]));
    }
    // Phaser gives the centre.
    let [x, y, w, h] = numbers(entry.object("scale9Borders")?, ["x", "y", "w", "h"]);
    let (width, height) = cut.trimmed_size();
    Some([x, y, width.saturating_sub(x + w), height.saturating_sub(y + h)])
}

/// Widens each border by what was trimmed from its side.
fn untrimmed([left, top, right, bottom]: [u32; 4], cut: &Cut) -> [u32; 4] {
    let (x, y) = cut.offset;
    let (width, height) = cut.trimmed_size();
    [
        left.saturating_add_signed(x),
        top.saturating_add_signed(y),
        (right + cut.size.0).saturating_add_signed(-x).saturating_sub(width),
        (bottom + cut.size.1).saturating_add_signed(-y).saturating_sub(height),
    ]
}
