//! Telling a recipe from other TOML.

use std::path::Path;

use sheet_model::kind::Kind;
use sheet_model::names::module_of;
use sheet_model::paths::has_extension;
use sheet_model::source::Source;

use crate::atlases::frame_table::has_table;

/// No other file need be opened to see whether it is a recipe.
pub fn may_be_recipe(path: &Path) -> bool {
    has_extension(path, &["toml"])
}

/// The stem and the kind in a name such as `hero.sheet.toml`.
fn split_name(path: &Path) -> Option<(&str, Kind)> {
    let (stem, word) = path.file_stem()?.to_str()?.rsplit_once('.')?;
    Some((stem, Kind::from_word(word)?)).filter(|_| may_be_recipe(path))
}

pub fn is_named_as_recipe(path: &Path) -> bool {
    split_name(path).is_some()
}

/// The stem of `hero.sheet.toml` is `hero`, as is that of `hero.png`.
pub fn stem(path: &Path) -> String {
    match split_name(path) {
        Some((stem, _)) => stem.to_owned(),
        None => path.file_stem().unwrap_or_default().to_string_lossy().into_owned(),
    }
}

/// The module of `hero.sheet.toml` is `hero`.
pub fn module_name(path: &Path) -> String {
    module_of(&stem(path))
}

/// The kind of module that a file is a recipe for, if it is one. It may be damaged.
pub fn kind_of(source: &Source) -> Option<Kind> {
    if !may_be_recipe(&source.path) || has_table(&source.text) {
        return None;
    }
    let by_header = source.text.lines().find_map(|line| {
        let (word, _) = line.trim_start().strip_prefix('[')?.split_once(']')?;
        Kind::from_word(word.trim())
    });
    by_header.or(split_name(&source.path).map(|(_, kind)| kind))
}

/// Other tools' settings have a `[font]` or a `[map]` too, so in a folder that is not enough.
pub fn is_surely_recipe(source: &Source) -> bool {
    let names_source = |line: &str| {
        let key = line.split('=').next().unwrap_or(line).trim();
        key == "source" || key.starts_with("[sources")
    };
    match kind_of(source) {
        Some(Kind::Sheet) if source.text.lines().any(names_source) => true,
        Some(_) => is_named_as_recipe(&source.path),
        None => false,
    }
}
