//! Telling the atlases in a folder from its other files.

use std::path::{Path, PathBuf};

use sheet_formats::atlases;
use sheet_formats::atlases::{Document, Likeness, Nature, conflict};
use sheet_formats::files::Files;
use sheet_formats::image::{GIT_LFS_POINTER, with_stem_of};
use sheet_model::diagnostic::Report;
use sheet_model::format::Format;
use sheet_model::names::without_image_extension;
use sheet_model::options::Options;
use sheet_model::source::{Source, SourceId};

/// Atlases have these, and few other files do.
const RARE_EXTENSIONS: [&str; 3] = ["atlas", "pack", "tsx"];
/// Atlases have these, and so do many other files.
const COMMON_EXTENSIONS: [&str; 7] = ["xml", "json", "plist", "toml", "txt", "csv", "tsv"];
/// Notes and code may quote an atlas.
const OTHER_EXTENSIONS: [&str; 12] =
    ["md", "rst", "html", "rs", "js", "ts", "py", "c", "h", "cpp", "lua", "sh"];
/// How much is looked at of a file that can't be read whole.
const SAMPLE_BYTES: u64 = 16 << 10;

/// Whether a file that a walk came across is an atlas, whole or damaged.
pub fn is_atlas(path: &Path, options: &Options, files: &mut Files) -> bool {
    let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    if OTHER_EXTENSIONS.contains(&extension.as_str()) {
        return false;
    }
    if extension == "aseprite" {
        return true;
    }
    let report = Report::new(options.levels.clone(), options.caller);
    let opened = atlases::open(path, path, 0, files, options, &report);
    let mut candidate = Candidate { path, extension, has_cell: options.cell.is_some(), files };
    match opened {
        Ok((source, nature)) => candidate.is_atlas(&Document::new(&source, nature, false)),
        Err(_) => candidate.is_unreadable_atlas(),
    }
}

struct Candidate<'a> {
    path: &'a Path,
    /// In lower case.
    extension: String,
    has_cell: bool,
    files: &'a mut Files,
}

impl Candidate<'_> {
    fn has_rare_extension(&self) -> bool {
        RARE_EXTENSIONS.contains(&self.extension.as_str())
    }

    fn has_atlas_extension(&self) -> bool {
        self.has_rare_extension() || COMMON_EXTENSIONS.contains(&self.extension.as_str())
    }

    fn has_image(&mut self) -> bool {
        self.has_atlas_extension() && with_stem_of(self.path, self.files).is_some()
    }

    /// What is too damaged to recognise is given away by its extension, or by its image.
    fn is_named_as_atlas(&mut self) -> bool {
        self.has_rare_extension() || self.has_image()
    }

    fn is_atlas(&mut self, document: &Document<'_>) -> bool {
        let text = document.source.text.trim();
        if document.nature == Nature::Text && text.is_empty() {
            return self.is_named_as_atlas();
        }
        // TypeScript shares this extension with Tiled.
        if self.extension == "tsx" && document.as_xml().is_none() {
            return text.ends_with("</tileset>");
        }
        match atlases::detect(document) {
            Some((_, Likeness::Surely)) => true,
            Some((Format::NamesList, _)) => self.has_cell,
            Some((Format::RectList | Format::GdxAtlas | Format::StarlingXml, _)) => {
                self.is_named_as_atlas()
            }
            Some((Format::CocosPlist, _)) => document.syntax_fault().is_some() && self.has_image(),
            _ if document.may_be_broken_atlas() => self.is_named_as_atlas(),
            _ if document.as_plain_text().is_none() => false,
            _ if self.extension == "atlas" => self.is_damaged_gdx_atlas(text),
            _ => document.has_words_of_atlas() && self.has_image(),
        }
    }

    /// Defold shares the extension with libGDX.
    fn is_damaged_gdx_atlas(&mut self, text: &str) -> bool {
        const DEFOLD_STARTS: [&str; 4] =
            ["images {", "animations {", "margin:", "extrude_borders:"];
        let first_line = text.lines().next().unwrap_or_default().trim();
        let is_defold =
            text.lines().any(|line| DEFOLD_STARTS.iter().any(|start| line.starts_with(start)));
        let has_gdx_field =
            ["filter:", "rotate:", "orig:"].iter().any(|field| text.contains(field));
        let names_image = without_image_extension(first_line) != first_line;
        !is_defold && (names_image || has_gdx_field || self.has_image())
    }

    /// For a file that is too large, is not all text, or has had a mishap such as a merge conflict.
    fn is_unreadable_atlas(&mut self) -> bool {
        let Ok(mut start) = self.files.read_start(self.path, SAMPLE_BYTES) else {
            return self.is_named_as_atlas();
        };
        start.retain(|byte| *byte != 0);
        let start = String::from_utf8_lossy(&start);
        if start.starts_with(GIT_LFS_POINTER) {
            return self.is_named_as_atlas();
        }
        if start.starts_with("bplist") {
            return start.contains("frames") && self.has_image();
        }
        let has_conflict = conflict::first_marker(&start).is_some();
        if !has_conflict && !self.has_atlas_extension() {
            return false;
        }
        let is_marker = |line: &&str| {
            ["<<<<<<<", "=======", ">>>>>>>"].iter().any(|marker| line.starts_with(marker))
        };
        let lines: Vec<&str> = start.lines().filter(|line| !is_marker(line)).collect();
        let source =
            Source::new(SourceId(0), 0, String::new(), PathBuf::from(self.path), lines.join("\n"));
        let document = Document::new(&source, Nature::Text, false);
        self.is_atlas(&document)
            || (!has_conflict && (document.has_words_of_atlas() || self.has_image()))
    }
}
