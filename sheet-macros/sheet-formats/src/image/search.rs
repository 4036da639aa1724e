//! Looking through folders for the file that an atlas means.

use std::path::{Path, PathBuf};

use sheet_model::names::without_image_extension;

use crate::files::Files;

/// Of finished images, in the order in which one with the atlas's stem is looked for.
pub const EXTENSIONS: [&str; 9] =
    ["png", "bmp", "jpg", "jpeg", "gif", "webp", "tga", "qoi", "apng"];

/// The stems, other than the atlas's own, that a format's custom gives its image.
pub struct OtherStems {
    /// This one ties an image to the atlas as closely as the atlas's own stem does.
    pub namesake: String,
    /// This one is tried only if no other image is found.
    pub last_resort: String,
}

/// Gives the other stems for an atlas's stem.
pub type StemRule = fn(&str) -> Option<OtherStems>;

/// Finds a file that an atlas in `folder` names. An absolute path is never followed.
pub fn find_named(folder: &Path, named: &str, files: &mut Files) -> Option<PathBuf> {
    let (parts, is_relative) = parts_of(named);
    let last = *parts.last()?;
    // Even one part could name a drive.
    if Path::new(last).components().count() != 1 || Path::new(last).file_name().is_none() {
        return None;
    }
    if !is_relative {
        return in_any_case(folder, &[last], files);
    }
    let as_written = folder.join(parts.join("/"));
    if files.is_file(&as_written) {
        return Some(as_written);
    }
    in_any_case(folder, &[last], files).or_else(|| in_any_case(folder, &parts, files))
}

/// Tries `folder` and each folder above it as the asset root, as far as the top of a repository.
pub fn find_virtual(folder: &Path, named: &str, files: &mut Files) -> Option<PathBuf> {
    let (parts, is_relative) = parts_of(named);
    if !is_relative || parts.iter().any(|part| *part == ".." || part.contains(':')) {
        return None;
    }
    if let Some(path) = in_any_case(folder, &parts, files) {
        return Some(path);
    }
    // From the root of the file system, the path would be an absolute one.
    for root in files.canonical(folder).ancestors().filter(|root| root.parent().is_some()) {
        if let Some(path) = in_any_case(root, &parts, files) {
            return Some(path);
        }
        if files.exists(&root.join(".git")) {
            break;
        }
    }
    None
}

/// The parts of a path with either slash, and whether it is relative.
fn parts_of(named: &str) -> (Vec<&str>, bool) {
    let named = named.trim();
    let parts: Vec<&str> =
        named.split(['/', '\\']).filter(|part| !part.is_empty() && *part != ".").collect();
    let has_drive = parts.first().is_some_and(|first| first.contains(':'));
    (parts, !named.starts_with(['/', '\\']) && !has_drive)
}

fn in_any_case(folder: &Path, parts: &[&str], files: &mut Files) -> Option<PathBuf> {
    let mut path = folder.to_owned();
    for part in parts {
        path = files.find(&path, part)?;
    }
    files.is_file(&path).then_some(path)
}

/// The image beside `atlas` that has its stem, or one of those that `rule` gives.
pub fn with_stem_of(atlas: &Path, rule: StemRule, files: &mut Files) -> Option<PathBuf> {
    if let Some(path) = namesake_of(atlas, rule, files) {
        return Some(path);
    }
    let others = rule(atlas.file_stem()?.to_str()?)?;
    with_stem(atlas.parent()?, &others.last_resort, files)
}

/// The image whose name ties it to `atlas` closely enough to compete with one that the atlas names.
pub fn namesake_of(atlas: &Path, rule: StemRule, files: &mut Files) -> Option<PathBuf> {
    let folder = atlas.parent()?;
    let stem = atlas.file_stem()?.to_str()?;
    if let Some(path) = with_stem(folder, stem, files) {
        return Some(path);
    }
    if let Some(others) = rule(stem)
        && let Some(path) = with_stem(folder, &others.namesake, files)
    {
        return Some(path);
    }
    // An atlas may have two extensions, as `hero.atlas.txt` and `hero.png.json` do.
    with_stem(folder, without_image_extension(stem).trim_end_matches(".atlas"), files)
}

fn with_stem(folder: &Path, stem: &str, files: &mut Files) -> Option<PathBuf> {
    for extension in EXTENSIONS {
        if let Some(path) = in_any_case(folder, &[&format!("{stem}.{extension}")], files) {
            return Some(path);
        }
    }
    None
}
