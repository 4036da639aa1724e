//! The `--exclude` flag.

use std::path::{Component, Path, PathBuf};

use clap::Args;
use glob::{MatchOptions, Pattern, PatternError};
use sheet_model::names::composed;

#[derive(Args)]
pub struct Exclusions {
    /// Pass over the files and folders that match, by name or by path: 'skins', 'ui/**/*.json'
    #[arg(long = "exclude", value_name = "GLOB", value_parser = pattern)]
    patterns: Vec<Pattern>,
}

fn pattern(text: &str) -> Result<Pattern, PatternError> {
    Pattern::new(composed(text).trim_start_matches("./").trim_end_matches('/'))
}

impl Exclusions {
    /// For a path that the user gave, which may lie in a folder that is excluded. The folders of an
    /// absolute path are not the project's, and don't count.
    pub fn cover_argument(&self, path: &Path) -> bool {
        self.cover(path)
            || (path.is_relative() && path.ancestors().any(|folder| self.cover(folder)))
    }

    /// Whether a pattern matches the end of a path: its name, or more of its parts.
    pub fn cover(&self, path: &Path) -> bool {
        let options = MatchOptions { require_literal_separator: true, ..MatchOptions::new() };
        let matches = |pattern: &Pattern, path: &Path| {
            pattern.matches_with(&composed(&path.to_string_lossy()), options)
        };
        let parts: Vec<_> = path.components().filter(|part| *part != Component::CurDir).collect();
        self.patterns.iter().any(|pattern| {
            if pattern.as_str().starts_with('/') {
                let absolute = std::path::absolute(path).unwrap_or_default();
                return matches(pattern, &absolute);
            }
            let mut ends = (0..parts.len()).map(|first| parts[first..].iter().collect::<PathBuf>());
            ends.any(|end| matches(pattern, &end))
        })
    }
}
