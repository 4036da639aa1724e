//! Telling the atlases in a folder from its other files.

use std::path::Path;

use crate::diagnostic::Report;
use crate::formats::{self, Document, Format, Likeness};
use crate::image::with_stem_of;
use crate::options::Options;
use crate::source::Files;

/// Only atlases have these.
const OWN_EXTENSIONS: [&str; 4] = ["atlas", "aseprite", "pack", "tsx"];
/// Atlases have these, and so do other files.
const SHARED_EXTENSIONS: [&str; 7] = ["xml", "json", "plist", "toml", "txt", "csv", "tsv"];
/// Notes and code may quote an atlas.
const OTHER_EXTENSIONS: [&str; 12] =
    ["md", "rst", "html", "rs", "js", "ts", "py", "c", "h", "cpp", "lua", "sh"];

/// Whether a file that a walk came across is an atlas, whole or damaged.
pub fn is_atlas(path: &Path, options: &Options, files: &mut Files) -> bool {
    let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    let has = |extensions: &[&str]| extensions.contains(&extension.as_str());
    if has(&OTHER_EXTENSIONS) {
        return false;
    }
    // What is too damaged to recognise is given away by its name, or by its image.
    let is_named_as_one = |files: &mut Files| {
        has(&OWN_EXTENSIONS) || (has(&SHARED_EXTENSIONS) && with_stem_of(path, files).is_some())
    };
    let report = Report::new(options.levels.clone(), options.caller);
    let Ok((source, nature)) = formats::open(path, path, 0, files, options, &report) else {
        return is_named_as_one(files) || (has(&SHARED_EXTENSIONS) && starts_as_atlas(path, files));
    };
    let document = Document::new(&source, nature, false);
    match formats::detect(&document) {
        Some((_, Likeness::Surely)) => true,
        Some((Format::NamesList, _)) => options.cell.is_some(),
        Some((Format::RectList | Format::GdxAtlas | Format::StarlingXml, _)) => {
            is_named_as_one(files)
        }
        _ if source.text.trim().is_empty() => {
            nature == formats::Nature::Text && is_named_as_one(files)
        }
        // TypeScript shares `.tsx`, but doesn't start as XML.
        _ => extension == "atlas" || (document.syntax_fault().is_some() && is_named_as_one(files)),
    }
}

/// For a file that is too large to read, or is not all text.
fn starts_as_atlas(path: &Path, files: &mut Files) -> bool {
    let mut start = files.read_start(path, 4096).unwrap_or_default();
    start.retain(|byte| *byte != 0);
    let start = String::from_utf8_lossy(&start);
    ["<TextureAtlas", "<tileset", "\"frames\"", "\"SubTexture\"", "<key>frames<", "[FrameTable]"]
        .iter()
        .any(|sign| start.contains(sign))
}
