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

/// Every file that we write is signed, so that we know it again.
pub const SIGNATURE: &str = "sheet pack";
pub const XML_SIGNATURE: &str = "<!-- Written by sheet pack. -->";
pub const PNG_SIGNATURE: &[u8] = b"tEXtSoftware\0sheet pack";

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
        let (image, (width, height)) = (attribute(&self.image), self.size);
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
                let ((x, y), (w, h)) = (cut.offset, cut.size);
                _ = write!(
                    xml,
                    " frameX=\"{}\" frameY=\"{}\" frameWidth=\"{w}\" frameHeight=\"{h}\"",
                    -x, -y
                );
            }
            xml += "/>\n";
        }
        self.related.iter().for_each(|path| {
            _ = writeln!(xml, "  <{RELATED_ATLAS} path=\"{}\"/>", attribute(path))
        });
        xml + "</TextureAtlas>\n"
    }

    /// With a stem to name them by, it lists the clips too.
    fn to_json(&self, stem: Option<&String>) -> String {
        let frames = self.sprites.iter().map(|(Label { name, nine_slice }, cut)| {
            let borders = nine_slice.map_or(String::new(), |[left, top, right, bottom]| {
                format!(", \"borders\": {{\"left\": {left}, \"top\": {top}, \"right\": {right}, \"bottom\": {bottom}}}")
            });
            let (Rect { x, y, .. }, (w, h), (left, top), (width, height)) = (cut.rect, cut.trimmed_size(), cut.offset, cut.size);
            format!(
                "    {}: {{\"frame\": {{\"x\": {x}, \"y\": {y}, \"w\": {w}, \"h\": {h}}}, \"rotated\": {}, \"trimmed\": {}, \
                 \"spriteSourceSize\": {{\"x\": {left}, \"y\": {top}, \"w\": {w}, \"h\": {h}}}, \"sourceSize\": {{\"w\": {width}, \"h\": {height}}}{borders}}}",
                string_literal(name),
                cut.rotation != Rotation::None,
                cut.size != (w, h),
            )
        });
        let (image, (w, h)) = (string_literal(&self.image), self.size);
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
