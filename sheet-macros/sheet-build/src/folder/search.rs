//! The files that a folder or a pattern stands for.

use std::path::{Path, PathBuf};

use sheet_formats::files::{Aliases, Files, cannot_read, depend_on_folder};
use sheet_formats::wildcards::PathPattern;
use sheet_model::diagnostic::Diagnostic;
use sheet_model::names;
use sheet_model::options::ReadOptions;
use sheet_model::paths::split_pattern;

/// A source that is a folder, or a pattern in one.
pub struct Search {
    /// The folder, as the user wrote it.
    written: PathBuf,
    folder: PathBuf,
    /// It counts from the folder.
    pattern: Option<PathBuf>,
}

impl Search {
    /// `None` for a file. A path that exists is no pattern, whatever it holds.
    pub fn of(written: &Path, options: &ReadOptions, files: &mut Files) -> Option<Self> {
        let path = options.resolve(written).ok()?;
        if files.exists(&path) {
            let search = Self { written: written.to_owned(), folder: path, pattern: None };
            return files.is_folder(&search.folder).then_some(search);
        }
        let (written, pattern) = split_pattern(written)?;
        let folder = options.resolve(&written.join(".")).ok()?.components().collect();
        Some(Self { written, folder, pattern: Some(pattern) })
    }

    pub fn is_pattern(&self) -> bool {
        self.pattern.is_some()
    }

    /// The folder's name.
    pub fn stem(&self, files: &mut Files) -> String {
        folder_name(&self.written, &self.folder, files)
    }

    /// Its files, sorted. From now on the build depends on which there are.
    pub fn paths(
        &self,
        options: &ReadOptions,
        files: &mut Files,
    ) -> Result<Vec<PathBuf>, Box<Diagnostic>> {
        let pattern = self.pattern.as_ref().map(|pattern| as_name(&pattern.to_string_lossy()));
        let pattern = pattern.as_deref().map(PathPattern::new).transpose()?;
        let mut paths = files
            .walk(&self.folder, Aliases::List)
            .map_err(|(path, error)| cannot_read(&self.shown(&path), &error, options))?;
        depend_on_folder(&self.folder, files, options)?;
        if let Some(pattern) = pattern {
            paths.retain(|path| pattern.matches(&as_name(&self.within(path).to_string_lossy())));
        }
        Ok(paths)
    }

    /// The path of a file in it, as the user would write that.
    pub fn shown(&self, path: &Path) -> PathBuf {
        let rest = self.within(path);
        if rest == Path::new("") { self.written.clone() } else { self.written.join(rest) }
    }

    /// The path of a file in it, from the folder.
    pub fn within<'a>(&self, path: &'a Path) -> &'a Path {
        path.strip_prefix(&self.folder).unwrap_or(path)
    }
}

/// `.` and `..` have no name of their own, so they have that of the folder at `path`.
pub fn folder_name(written: &Path, path: &Path, files: &mut Files) -> String {
    let real = files.canonical(path);
    as_name(&written.file_name().or(real.file_name()).unwrap_or_default().to_string_lossy())
}

/// With `/` between its parts, and composed, so that a folder gives the same names on macOS as elsewhere.
pub fn as_name(path: &str) -> String {
    names::composed(path).replace(std::path::MAIN_SEPARATOR, "/")
}
