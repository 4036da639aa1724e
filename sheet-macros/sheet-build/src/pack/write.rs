//! The packer's files: for each page, a PNG and an atlas in a format that engines read too.

use std::collections::HashSet;
use std::fmt::Write;

use sheet_formats::atlases::RELATED_ATLAS;
use sheet_formats::image::encode_png;
use sheet_model::arrange::Arranged;
use sheet_model::families::families;
use sheet_model::geometry::{Cut, Rect, Rotation};
use sheet_model::names;
use sheet_model::wording::{is_unprintable, list, string_literal};

use super::inputs::Label;
use super::place::Place;
use super::signature::{SIGNATURE, XML_SIGNATURE};

/// Each file's name and contents. The first atlas comes last, so that when they are written in
/// this order it never names a file that is not there yet.
pub fn files(place: &Place, labels: &[Label], arranged: &Arranged) -> Vec<(String, Vec<u8>)> {
    let page_count = arranged.pages.len();
    let mut on_page = vec![Vec::new(); page_count];
    for (label, cut) in labels.iter().zip(&arranged.cuts) {
        on_page[cut.page].push((label, cut));
    }
    let mut files = Vec::new();
    for (index, (picture, sprites)) in arranged.pages.iter().zip(on_page).enumerate().rev() {
        let related = match index {
            0 => (1..page_count).map(|page| place.atlas_name(page)).collect(),
            _ => Vec::new(),
        };
        let page = Page { image: place.image_name(index), size: picture.size(), sprites, related };
        // PixiJS finds a clip's frames in one file only. We infer the same clips without the list.
        let text = if place.is_xml() {
            page.to_xml()
        } else {
            page.to_json((page_count == 1).then_some(&place.stem))
        };
        files.push((page.image, encode_png(picture, Some(SIGNATURE))));
        files.push((place.atlas_name(index), text.into_bytes()));
    }
    files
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
        let mut xml = format!(
            "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n{XML_SIGNATURE}\n\
             <TextureAtlas imagePath=\"{image}\" width=\"{width}\" height=\"{height}\">\n"
        );
        for (Label { name, .. }, cut) in &self.sprites {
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
            xml += "/>\n";
        }
        for path in &self.related {
            _ = writeln!(xml, "  <{RELATED_ATLAS} path=\"{}\"/>", attribute(path));
        }
        xml + "</TextureAtlas>\n"
    }

    /// With a stem to name them by, it lists the clips too.
    fn to_json(&self, stem: Option<&String>) -> String {
        let frames = self.sprites.iter().map(|(label, cut)| json_frame(label, cut));
        let image = string_literal(&self.image);
        let (w, h) = self.size;
        let related = match self.related.as_slice() {
            [] => String::new(),
            related => format!(
                ", \"related_multi_packs\": [{}]",
                list(related.iter().map(|path| string_literal(path)))
            ),
        };
        format!(
            "{{\n  \"meta\": {{\"app\": \"{SIGNATURE}\", \"image\": {image}, \"format\": \"RGBA8888\", \"size\": {{\"w\": {w}, \"h\": {h}}}, \"scale\": \"1\"{related}}},\n  \
             \"frames\": {{\n{}\n  }}{}\n}}\n",
            frames.collect::<Vec<_>>().join(",\n"),
            stem.and_then(|stem| self.animations(stem)).unwrap_or_default(),
        )
    }

    /// `None` if two would want one variant, which only declared clips are warned of.
    fn animations(&self, stem: &str) -> Option<String> {
        let mut clips = families(
            self.sprites
                .iter()
                .map(|(label, _)| names::without_image_extension(&label.name))
                .enumerate(),
            stem,
        );
        clips.retain(|(_, frames)| frames.len() > 1);
        let variants: HashSet<_> = clips.iter().map(|(name, _)| names::variant_of(name)).collect();
        let lines = clips.iter().map(|(name, frames)| {
            format!(
                "    {}: [{}]",
                string_literal(name),
                list(frames.iter().map(|frame| string_literal(&self.sprites[*frame].0.name)))
            )
        });
        (!clips.is_empty() && variants.len() == clips.len()).then(|| {
            format!(",\n  \"animations\": {{\n{}\n  }}", lines.collect::<Vec<_>>().join(",\n"))
        })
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
