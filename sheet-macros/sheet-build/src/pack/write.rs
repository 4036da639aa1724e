//! The packer's files: for each page, a PNG and an atlas in a format that engines read too.

use std::collections::HashSet;
use std::fmt::Write;
use std::path::{Path, PathBuf};

use super::Arranged;
use crate::diagnostic::{Diagnostic, Report, Stop};
use crate::formats::RELATED_ATLAS;
use crate::image::encode_png;
use crate::model::{Cut, Rect, Rotation};
use crate::options::Options;
use crate::source::{Files, write_together};
use crate::wording::{is_unprintable, list, string_literal};
use crate::{clips, names};

/// Near the start of every file that we write, so that we know it again.
const SIGNATURE: &str = "sheet pack";

fn is_signed(path: &Path, files: &mut Files) -> bool {
    let start = files.read_start(path, 100).unwrap_or_default();
    start.windows(SIGNATURE.len()).any(|bytes| bytes == SIGNATURE.as_bytes())
}

pub struct Output {
    folder: PathBuf,
    stem: String,
    extension: String,
}

impl Output {
    pub fn new(atlas: &Path, options: &Options, report: &Report) -> Result<Self, Stop> {
        let path = options
            .resolve(atlas)
            .map_err(|error| report.fatal(Diagnostic::cannot_write(atlas, &error)))?;
        let parts = path
            .file_stem()
            .and_then(|stem| stem.to_str())
            .zip(path.extension().and_then(|extension| extension.to_str()));
        match parts.filter(|(_, extension)| {
            ["xml", "json"].iter().any(|known| extension.eq_ignore_ascii_case(known))
        }) {
            Some((stem, extension)) => Ok(Self {
                folder: path.parent().unwrap_or(&path).to_owned(),
                stem: stem.into(),
                extension: extension.into(),
            }),
            None => Err(report.fatal(
                Diagnostic::new(format!(
                    "`{}` ends in neither `.xml` nor `.json`",
                    atlas.display()
                ))
                .help("name the atlas, and its image goes beside it"),
            )),
        }
    }

    fn name(&self, page: usize, extension: &str) -> String {
        if page == 0 {
            format!("{}.{extension}", self.stem)
        } else {
            format!("{}-{page}.{extension}", self.stem)
        }
    }

    pub fn atlas(&self, page: usize) -> PathBuf {
        self.folder.join(self.name(page, &self.extension))
    }

    /// Whether a file in the input folder is what an earlier run wrote to this same place.
    pub fn is_earlier_output(&self, path: &Path, files: &mut Files) -> bool {
        let rest = path.file_stem().and_then(|stem| stem.to_str()?.strip_prefix(&self.stem));
        let is_named_so = rest.is_some_and(|rest| {
            rest.is_empty()
                || rest.strip_prefix('-').is_some_and(|page| page.parse::<usize>().is_ok())
        });
        is_named_so
            && path.parent().and_then(|folder| folder.canonicalize().ok())
                == self.folder.join(".").canonicalize().ok()
            && is_signed(path, files)
    }

    pub fn write(
        &self,
        names: &[String],
        arranged: &Arranged,
        inputs: &HashSet<PathBuf>,
        report: &Report,
    ) -> Result<(), Stop> {
        let mut on_page = vec![Vec::new(); arranged.pages.len()];
        names
            .iter()
            .zip(&arranged.cuts)
            .for_each(|(name, cut)| on_page[cut.page].push((name.as_str(), cut)));
        let mut files = Vec::new();
        // The first atlas goes last, so that it never names a file that is not there yet.
        for (index, (picture, sprites)) in arranged.pages.iter().zip(on_page).enumerate().rev() {
            let related = (1..arranged.pages.len())
                .filter(|_| index == 0)
                .map(|page| self.name(page, &self.extension))
                .collect();
            let page =
                Page { image: self.name(index, "png"), size: picture.size(), sprites, related };
            // PixiJS finds a clip's frames in one file only. We infer the same clips without the list.
            let text = if self.extension.eq_ignore_ascii_case("xml") {
                page.to_xml()
            } else {
                page.to_json((arranged.pages.len() == 1).then_some(&self.stem))
            };
            files.push((self.folder.join(&page.image), encode_png(picture, Some(SIGNATURE))));
            files.push((self.atlas(index), text.into_bytes()));
        }
        if let Some((path, _)) = files
            .iter()
            .find(|(path, _)| path.canonicalize().is_ok_and(|path| inputs.contains(&path)))
        {
            let diagnostic = Diagnostic::new(format!(
                "writing `{}` would overwrite one of the inputs",
                path.display()
            ));
            return Err(report.fatal(
                diagnostic.help("give the atlas another name, or put it outside the folder"),
            ));
        }
        // The user named only the atlas. An image with no such atlas beside it is some other file's.
        let mut images = (0..arranged.pages.len())
            .filter(|page| !self.atlas(*page).exists())
            .map(|page| self.folder.join(self.name(page, "png")));
        if let Some(path) =
            images.find(|path| path.exists() && !is_signed(path, &mut Files::default()))
        {
            let diagnostic = Diagnostic::new(format!(
                "`{}` exists, and is no page of this atlas",
                path.display()
            ));
            return Err(report.fatal(
                diagnostic.help("give the atlas another name, or remove that image first"),
            ));
        }
        let files: Vec<_> =
            files.iter().map(|(path, bytes)| (path.as_path(), bytes.as_slice())).collect();
        let written = std::fs::create_dir_all(&self.folder)
            .map_err(|error| (self.folder.as_path(), error))
            .and_then(|()| write_together(&files));
        written.map_err(|(path, error)| report.fatal(Diagnostic::cannot_write(path, &error)))
    }
}

struct Page<'a> {
    image: String,
    size: (u32, u32),
    sprites: Vec<(&'a str, &'a Cut)>,
    related: Vec<String>,
}

impl Page<'_> {
    fn to_xml(&self) -> String {
        let (image, (width, height)) = (attribute(&self.image), self.size);
        let mut xml = format!(
            "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<!-- Written by {SIGNATURE}. -->\n\
             <TextureAtlas imagePath=\"{image}\" width=\"{width}\" height=\"{height}\">\n"
        );
        for (name, cut) in &self.sprites {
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
        let frames = self.sprites.iter().map(|(name, cut)| {
            let (Rect { x, y, .. }, (w, h), (left, top), (width, height)) = (cut.rect, cut.trimmed_size(), cut.offset, cut.size);
            format!(
                "    {}: {{\"frame\": {{\"x\": {x}, \"y\": {y}, \"w\": {w}, \"h\": {h}}}, \"rotated\": {}, \"trimmed\": {}, \
                 \"spriteSourceSize\": {{\"x\": {left}, \"y\": {top}, \"w\": {w}, \"h\": {h}}}, \"sourceSize\": {{\"w\": {width}, \"h\": {height}}}}}",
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
        let mut clips = clips::families(
            self.sprites.iter().map(|(name, _)| names::without_image_extension(name)).enumerate(),
            stem,
        );
        clips.retain(|(_, frames)| frames.len() > 1);
        let variants: HashSet<_> = clips.iter().map(|(name, _)| names::variant_of(name)).collect();
        let lines = clips.iter().map(|(name, frames)| {
            format!(
                "    {}: [{}]",
                string_literal(name),
                list(frames.iter().map(|frame| string_literal(self.sprites[*frame].0)))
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
