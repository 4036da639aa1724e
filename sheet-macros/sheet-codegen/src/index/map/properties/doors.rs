//! The paths that name a world's levels.

use std::collections::{HashMap, HashSet};
use std::path::Path;

use sheet_model::diagnostic::Diagnostic;
use sheet_model::map::World;
use sheet_model::paths::has_extension;
use sheet_model::wording::{Quoted, nearest};

/// No file but a map has one of these. A `.json` or an `.xml` may be anything.
const MAP_EXTENSIONS: [&str; 2] = ["tmx", "tmj"];

pub struct Doors<'a> {
    world: &'a World,
    levels: HashMap<&'a str, usize>,
}

impl<'a> Doors<'a> {
    pub fn new(world: &'a World) -> Self {
        let levels = world.levels.iter().map(|level| level.path.as_str()).zip(0..).collect();
        Self { world, levels }
    }

    pub fn level_at(&self, path: &str) -> Option<usize> {
        self.levels.get(path).copied()
    }

    /// Whether a field that has these paths is a door: none of them names anything but a map.
    pub fn are_maps(&self, paths: &[&str]) -> bool {
        let levels = paths.iter().filter(|path| self.level_at(path).is_some());
        let extensions: HashSet<_> = levels.map(|path| Path::new(path).extension()).collect();
        paths.iter().filter(|path| !path.is_empty()).map(Path::new).all(|path| {
            has_extension(path, &MAP_EXTENSIONS)
                || extensions.contains(&path.extension())
                || (!extensions.is_empty() && is_mistyped_map(path))
        })
    }

    pub fn leads_nowhere(&self, path: &str) -> Diagnostic {
        let paths = self.world.levels.iter().map(|level| level.path.as_str());
        let help = match nearest(path, paths) {
            Some(near) => {
                format!("did you mean {}? If not, add that map to the world", Quoted(near))
            }
            None => "add that map to the world, or choose one of its levels".to_owned(),
        };
        Diagnostic::new(format!(
            "a door leads to {}, which is no level of this world",
            Quoted(path)
        ))
        .help(help)
    }
}

/// Among doors, `boss` or `boss.tmz` is a slip. Taken for text, it would end the check of them all.
fn is_mistyped_map(path: &Path) -> bool {
    path.extension().is_none_or(|extension| extension.as_encoded_bytes().starts_with(b"tm"))
}
