//! Arithmetic on paths.

use std::ffi::OsStr;
use std::path::{Component, Path, PathBuf};

/// The way from `folder` to `path`, where both are canonical.
pub fn relative_to(path: &Path, folder: &Path) -> PathBuf {
    let shared = path.components().zip(folder.components()).take_while(|(a, b)| a == b).count();
    let up = folder.components().skip(shared).map(|_| Component::ParentDir);
    up.chain(path.components().skip(shared)).collect()
}

/// Whether a path ends in one of `extensions`, in either case.
pub fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    let Some(extension) = path.extension() else { return false };
    extensions.iter().any(|known| extension.eq_ignore_ascii_case(known))
}

/// A path that is written in the file `written_in`, as the file `seen_from` would write it.
///
/// What counts from no folder stays as it is: an empty path, an absolute one, and a URL.
pub fn rebased(written: &str, written_in: &Path, seen_from: &Path) -> String {
    let first = written.split(['/', '\\']).next().unwrap_or_default();
    if first.is_empty() || first.contains(':') || written_in.parent() == seen_from.parent() {
        return written.to_owned();
    }
    way_to(&written_in.with_file_name(written), seen_from)
}

/// A path as the file `seen_from` would write it, with `/` between its parts.
pub fn way_to(target: &Path, seen_from: &Path) -> String {
    let way = relative_to(&tidied(target), &tidied(&seen_from.with_file_name(".")));
    let parts: Vec<_> = way.iter().map(|part| part.to_string_lossy()).collect();
    if parts.is_empty() { ".".to_owned() } else { parts.join("/") }
}

/// An absolute path with no `.` or `..`. It goes by the text alone, so nothing need be there.
pub fn tidied(path: &Path) -> PathBuf {
    let mut tidy = PathBuf::new();
    for part in std::path::absolute(path).as_deref().unwrap_or(path).components() {
        if part == Component::ParentDir {
            tidy.pop();
        } else {
            tidy.push(part);
        }
    }
    tidy
}

/// The folder that a pattern such as `icons/*.svg` starts from, and the rest of it. It is `None` for
/// a path with no `*` or `?`.
pub fn split_pattern(path: &Path) -> Option<(PathBuf, PathBuf)> {
    // On Windows a path may start with `\\?\`.
    let is_wild = |part| matches!(part, Component::Normal(name) if has_wildcard(name));
    let plain = path.components().position(is_wild)?;
    Some((path.components().take(plain).collect(), path.components().skip(plain).collect()))
}

/// What is made from `icons/*.svg` is named after `icons`. Any other path gives itself.
pub fn namesake(path: &Path) -> &Path {
    let is_plain = |path: &&Path| !path.file_name().is_some_and(has_wildcard);
    path.ancestors().find(is_plain).unwrap_or(path)
}

fn has_wildcard(name: &OsStr) -> bool {
    name.to_string_lossy().contains(['*', '?'])
}
