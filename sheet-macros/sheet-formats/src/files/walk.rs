//! The files below a folder.

use std::collections::{HashSet, VecDeque};
use std::io;
use std::path::{Path, PathBuf};

use sheet_model::sorting::sort_by;
use walkdir::{DirEntry, WalkDir};

/// What becomes of a link to a folder whose files have been listed under another path.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Aliases {
    /// Each file is listed once.
    Skip,
    /// Its files are listed again, unless the link was itself reached through one, or leads to a
    /// folder above it. Folders that link to each other would else give endless paths.
    List,
}

/// A path that could not be listed, and why.
pub type Unlisted = (PathBuf, io::Error);

/// What lies below a folder.
#[derive(Debug)]
pub(super) struct Tree {
    pub files: Vec<PathBuf>,
    pub folders: Vec<PathBuf>,
}

/// Every file below `folder`, sorted, leaving out hidden ones and cargo's `target` folders.
///
/// Links are followed. One that leads nowhere is listed, so that whoever wants it can say so.
pub fn walk(
    folder: &Path,
    aliases: Aliases,
    is_excluded: &dyn Fn(&Path) -> bool,
) -> Result<Vec<PathBuf>, Unlisted> {
    tree(folder, aliases, is_excluded).map(|tree| tree.files)
}

pub(super) fn tree(
    folder: &Path,
    aliases: Aliases,
    is_excluded: &dyn Fn(&Path) -> bool,
) -> Result<Tree, Unlisted> {
    let canonical = |path: &Path| path.canonicalize().map_err(|error| (path.to_owned(), error));
    let top = canonical(folder)?;
    let mut files = Vec::new();
    let mut folders = Vec::new();
    let mut seen = HashSet::new();
    // Real folders come before links, so that a file is known by its plainest path.
    let mut waiting = VecDeque::from([(folder.to_owned(), aliases)]);
    while let Some((root, aliases)) = waiting.pop_front() {
        let is_wanted = |entry: &DirEntry| {
            entry.depth() == 0 || !(is_unwanted(entry) || is_excluded(entry.path()))
        };
        let mut entries =
            WalkDir::new(&root).sort_by_file_name().into_iter().filter_entry(is_wanted);
        while let Some(entry) = entries.next() {
            let entry =
                entry.map_err(|error| (error.path().unwrap_or(&root).to_owned(), cause(error)))?;
            let path = entry.path();
            if !path.is_dir() {
                files.push(entry.into_path());
            } else if entry.depth() == 0 || !entry.path_is_symlink() {
                folders.push(path.to_owned());
                if !seen.insert(canonical(path)?) && aliases == Aliases::Skip {
                    entries.skip_current_dir();
                }
            } else {
                let target = canonical(path)?;
                let holder = canonical(path.parent().unwrap_or(path))?;
                if !holder.starts_with(&target) && !top.starts_with(&target) {
                    waiting.push_back((
                        entry.into_path(),
                        if root == folder { aliases } else { Aliases::Skip },
                    ));
                }
            }
        }
    }
    sort_by(&mut files, Ord::cmp);
    Ok(Tree { files, folders })
}

fn is_unwanted(entry: &DirEntry) -> bool {
    entry.file_name().as_encoded_bytes().starts_with(b".")
        || entry.path().join("CACHEDIR.TAG").exists()
}

fn cause(error: walkdir::Error) -> io::Error {
    error.into_io_error().unwrap_or_else(|| io::Error::other("its links form a loop"))
}
