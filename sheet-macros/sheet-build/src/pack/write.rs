//! The packer's files: for each page, a PNG and an atlas in a format that engines read too.

use std::collections::HashSet;
use std::fmt::Write;

use sheet_formats::atlases::RELATED_ATLAS;
use sheet_formats::output::Writer;
use sheet_model::arrange::Arranged;
use sheet_model::families::families;
use sheet_model::geometry::{Cut, Rect, Rotation};
use sheet_model::names;
use sheet_model::wording::{is_unprintable, list, string_literal};

use super::contents::{Facts, Frame, Label};
use super::facts;
use super::place::Place;
use super::signature::{SIGNATURE, XML_SIGNATURE};

/// Each file's name and contents. The first atlas comes last, so that when they are written in
/// this order it never names a file that is not there yet.
pub fn files(
    place: &Place,
    frames: &[Frame],
    facts: Option<&Facts>,
    arranged: &Arranged,
) -> Vec<(String, Vec<u8>)> {
    let page_count = arranged.pages.len();
    let mut on_page = vec![Vec::new(); page_count];
    for frame in frames {
        let cut = &arranged.cuts[frame.piece];
        on_page[cut.page].push((&frame.label, cut));
    }
    let clips = facts.map(|facts| clips_by_page(facts, frames, arranged)).unwrap_or_default();
    let mut files = Vec::new();
    for (index, (picture, sprites)) in arranged.pages.iter().zip(on_page).enumerate().rev() {
        let related = match index {
            0 => (1..page_count).map(|page| place.atlas_name(page)).collect(),
            _ => Vec::new(),
        };
        let page = Page { image: place.image_name(index), size: picture.size(), sprites, related };
        let text = match facts {
            _ if place.is_xml() => page.to_xml(),
            Some(facts) => {
                let mut members = Vec::from_iter(animations(&clips[index]));
                if index == 0 {
                    members.push(facts::to_json(facts, frames));
                }
                page.to_json(&members)
            }
            // PixiJS finds a clip's frames in one file only. We infer the same clips without the list.
            None if page_count > 1 => page.to_json(&[]),
            None => page.to_json(page.inferred_animations(&place.stem).as_slice()),
        };
        files.push((page.image, Writer::Pack.sealed_png(picture)));
        files.push((place.atlas_name(index), Writer::Pack.seal(text)));
    }
    files
}

/// A clip's name, and the keys of its frames.
type Animation<'a> = (&'a str, Vec<&'a str>);

/// The clips that PixiJS can have: each lies on one page, and has a name of its own.
fn clips_by_page<'a>(
    facts: &'a Facts,
    frames: &'a [Frame],
    arranged: &Arranged,
) -> Vec<Vec<Animation<'a>>> {
    let mut by_page = vec![Vec::new(); arranged.pages.len()];
    let mut names = HashSet::new();
    let page_of = |frame: &Frame| arranged.cuts[frame.piece].page;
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

/// The member `animations`, unless it would be empty.
fn animations(clips: &[Animation<'_>]) -> Option<String> {
    let mut lines = Vec::new();
    for (name, keys) in clips {
        let keys = list(keys.iter().map(|key| string_literal(key)));
        lines.push(format!("    {}: [{keys}]", string_literal(name)));
    }
    (!lines.is_empty()).then(|| format!("  \"animations\": {{\n{}\n  }}", lines.join(",\n")))
}

struct Page<'a> {
    image: String,
    size: (u32, u32),
    sprites: Vec<(&'a Label, &'a Cut)>,
    related: Vec<String>,
}

impl Page<'_> {
    fn to_xml(&self) -> String {
        let image = attribute(&self.image);
        let (width, height) = self.size;
        let seal = Writer::Pack.blank_seal();
        let mut xml = format!(
            "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n{XML_SIGNATURE}\n<!-- {seal} -->\n\
             <TextureAtlas imagePath=\"{image}\" width=\"{width}\" height=\"{height}\">\n"
        );
        for (Label { name, pivot, flip, .. }, cut) in &self.sprites {
            let Rect { x, y, w, h } = cut.rect;
            _ = write!(
                xml,
                "  <SubTexture name=\"{}\" x=\"{x}\" y=\"{y}\" width=\"{w}\" height=\"{h}\"",
                attribute(name)
            );
            if cut.rotation != Rotation::None {
                xml += " rotated=\"true\"";
            }
            if cut.size != cut.trimmed_size() {
                let (x, y) = cut.offset;
                let (w, h) = cut.size;
                _ = write!(
                    xml,
                    " frameX=\"{}\" frameY=\"{}\" frameWidth=\"{w}\" frameHeight=\"{h}\"",
                    -x, -y
                );
            }
            if let Some((x, y)) = pivot {
                _ = write!(xml, " pivotX=\"{x}\" pivotY=\"{y}\"");
            }
            if flip.0 {
                xml += " flipX=\"true\"";
            }
            if flip.1 {
                xml += " flipY=\"true\"";
            }
            xml += "/>\n";
        }
        for path in &self.related {
            _ = writeln!(xml, "  <{RELATED_ATLAS} path=\"{}\"/>", attribute(path));
        }
        xml + "</TextureAtlas>\n"
    }

    /// `members` follow `meta` and `frames`.
    fn to_json(&self, members: &[String]) -> String {
        let frames = self.sprites.iter().map(|(label, cut)| json_frame(label, cut));
        let image = string_literal(&self.image);
        let (w, h) = self.size;
        let seal = Writer::Pack.blank_seal();
        let related = match self.related.as_slice() {
            [] => String::new(),
            related => format!(
                ", \"related_multi_packs\": [{}]",
                list(related.iter().map(|path| string_literal(path)))
            ),
        };
        format!(
            "{{\n  \"meta\": {{\"app\": \"{SIGNATURE}\", \"seal\": \"{seal}\", \"image\": {image}, \"format\": \"RGBA8888\", \"size\": {{\"w\": {w}, \"h\": {h}}}, \"scale\": \"1\"{related}}},\n  \
             \"frames\": {{\n{}\n  }}{}\n}}\n",
            frames.collect::<Vec<_>>().join(",\n"),
            members.iter().flat_map(|member| [",\n", member]).collect::<String>(),
        )
    }

    /// `None` if two would want one variant, which only declared clips are warned of.
    fn inferred_animations(&self, stem: &str) -> Option<String> {
        let mut clips = families(
            self.sprites
                .iter()
                .map(|(label, _)| names::without_image_extension(&label.name))
                .enumerate(),
            stem,
        );
        clips.retain(|(_, frames)| frames.len() > 1);
        let variants: HashSet<_> = clips.iter().map(|(name, _)| names::variant_of(name)).collect();
        if variants.len() < clips.len() {
            return None;
        }
        let key = |frame: &usize| self.sprites[*frame].0.name.as_str();
        let clips: Vec<_> =
            clips.iter().map(|(name, frames)| (*name, frames.iter().map(key).collect())).collect();
        animations(&clips)
    }
}

fn json_frame(label: &Label, cut: &Cut) -> String {
    let Rect { x, y, .. } = cut.rect;
    let (w, h) = cut.trimmed_size();
    let (left, top) = cut.offset;
    let (width, height) = cut.size;
    let mut members = vec![
        format!(r#""frame": {{"x": {x}, "y": {y}, "w": {w}, "h": {h}}}"#),
        format!(r#""rotated": {}"#, cut.rotation != Rotation::None),
        format!(r#""trimmed": {}"#, cut.size != (w, h)),
        format!(r#""spriteSourceSize": {{"x": {left}, "y": {top}, "w": {w}, "h": {h}}}"#),
        format!(r#""sourceSize": {{"w": {width}, "h": {height}}}"#),
    ];
    if let Some(pivot) = label.pivot {
        let (x, y) = facts::anchor(pivot, cut.size);
        members.push(format!(r#""anchor": {{"x": {x}, "y": {y}}}"#));
    }
    if let Some([left, top, right, bottom]) = label.nine_slice {
        members.push(format!(
            r#""borders": {{"left": {left}, "top": {top}, "right": {right}, "bottom": {bottom}}}"#
        ));
    }
    format!("    {}: {{{}}}", string_literal(&label.name), members.join(", "))
}

fn attribute(text: &str) -> String {
    let escape = |character: char| {
        if is_unprintable(character) {
            format!("&#{};", u32::from(character))
        } else {
            character.into()
        }
    };
    quick_xml::escape::escape(text).chars().map(escape).collect()
}
