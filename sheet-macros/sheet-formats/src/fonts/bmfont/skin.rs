//! The font of a libGDX skin, whose page is no file but a region of the skin's atlas.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use sheet_model::atlas::{Atlas, Page};
use sheet_model::diagnostic::{Diagnostic, Report, Stop};
use sheet_model::format::Format;
use sheet_model::geometry::Cut;
use sheet_model::limits;
use sheet_model::names::without_image_extension;
use sheet_model::options::ReadOptions;
use sheet_model::source::Source;
use sheet_model::wording::Quoted;

use crate::atlases::read_as;
use crate::document::{Document, open};
use crate::files::{Files, decode};

/// The atlases in a font's folder.
pub struct Skins<'a> {
    font: &'a Source,
    /// Each one's path and text, once a page has needed them.
    texts: Option<Vec<(PathBuf, String)>>,
    atlases: HashMap<PathBuf, Atlas>,
}

impl<'a> Skins<'a> {
    pub fn beside(font: &'a Source) -> Self {
        Self { font, texts: None, atlases: HashMap::new() }
    }

    /// The atlas's page, and the region that is named after the font or after its page's file.
    pub fn find(
        &mut self,
        page: &Page,
        is_only_page: bool,
        files: &mut Files,
        options: &ReadOptions,
        report: &Report,
    ) -> Result<Option<(Page, Cut)>, Stop> {
        let mut names = Vec::new();
        if is_only_page {
            names.push(self.font.stem());
        }
        if let Some(named) = &page.named {
            names.push(without_image_extension(last_part(named)).to_owned());
        }
        for name in names {
            let mut found: Option<(PathBuf, Page, Cut)> = None;
            for path in self.that_mention(&name, files) {
                let atlas = self.atlas(&path, files, options, report)?;
                let Some(region) =
                    atlas.sprites.iter().find(|sprite| last_part(&sprite.name) == name)
                else {
                    continue;
                };
                if let Some((first, ..)) = &found {
                    return Err(report.fatal(ambiguous(&name, first, &path).at(page.span)));
                }
                found = Some((path, atlas.pages[region.cut.page].clone(), region.cut));
            }
            if let Some((_, page, region)) = found {
                return Ok(Some((page, region)));
            }
        }
        Ok(None)
    }

    /// Only these are parsed, so that a fault in an atlas that has nothing to do with the font
    /// doesn't refuse it.
    fn that_mention(&mut self, region: &str, files: &mut Files) -> Vec<PathBuf> {
        // The packer moves a number at the end of a file's name into the region's `index`.
        let unnumbered =
            region.trim_end_matches(|last: char| last.is_ascii_digit()).strip_suffix('_');
        let is_region = |line: &str| {
            let name = last_part(line.trim());
            name == region || Some(name) == unnumbered
        };
        let mut paths = Vec::new();
        for (path, text) in self.texts.get_or_insert_with(|| texts_beside(self.font, files)) {
            if text.lines().any(is_region) {
                paths.push(path.clone());
            }
        }
        paths
    }

    fn atlas(
        &mut self,
        path: &Path,
        files: &mut Files,
        options: &ReadOptions,
        report: &Report,
    ) -> Result<&Atlas, Stop> {
        if !self.atlases.contains_key(path) {
            let name =
                Path::new(&self.font.name).with_file_name(path.file_name().unwrap_or_default());
            let (source, nature) = open(path, &name, self.font.input, files, options, report)?;
            let document = Document::new(&source, nature, false);
            let (atlas, _) = read_as(Format::GdxAtlas, &document, files, options, report)?;
            self.atlases.insert(path.to_owned(), atlas);
        }
        Ok(&self.atlases[path])
    }
}

fn texts_beside(font: &Source, files: &mut Files) -> Vec<(PathBuf, String)> {
    let mut texts = Vec::new();
    for path in files.with_extension(font.path.parent().unwrap_or(Path::new("")), "atlas") {
        if let Ok(bytes) = files.read(&path, limits::METADATA_BYTES)
            && let Ok(text) = decode(&bytes)
        {
            texts.push((path, text.to_string()));
        }
    }
    texts
}

fn last_part(path: &str) -> &str {
    path.rsplit(['/', '\\']).next().unwrap_or(path)
}

fn ambiguous(region: &str, first: &Path, second: &Path) -> Diagnostic {
    let first = first.file_name().unwrap_or_default().to_string_lossy();
    let second = second.file_name().unwrap_or_default().to_string_lossy();
    let message = format!(
        "this page is no file, and both {} and {} have a region {}",
        Quoted(&first),
        Quoted(&second),
        Quoted(region)
    );
    Diagnostic::new(message).help("put the font in a folder with only its own skin's atlas")
}
