//! The files below a folder.

use std::path::{Path, PathBuf};
use std::{fs, io};

/// Every file below `folder`, sorted, leaving out hidden ones and cargo's `target` folders.
///
/// Links are followed, except one that leads back to a folder above it. One that leads nowhere is
/// listed, so that whoever wants it can say so.
pub fn walk(folder: &Path) -> Result<Vec<PathBuf>, (PathBuf, io::Error)> {
    let mut files = Vec::new();
    visit(folder, &mut Vec::new(), &mut files)?;
    files.sort();
    Ok(files)
}

fn visit(
    folder: &Path,
    above: &mut Vec<PathBuf>,
    files: &mut Vec<PathBuf>,
) -> Result<(), (PathBuf, io::Error)> {
    let here = |error| (folder.to_owned(), error);
    let canonical = folder.canonicalize().map_err(here)?;
    if above.iter().any(|above| above.starts_with(&canonical)) {
        return Ok(());
    }
    above.push(canonical);
    for entry in fs::read_dir(folder).map_err(here)? {
        let entry = entry.map_err(here)?;
        let path = entry.path();
        if entry.file_name().as_encoded_bytes().starts_with(b".")
            || path.join("CACHEDIR.TAG").exists()
        {
        } else if path.is_dir() {
            visit(&path, above, files)?;
        } else {
            files.push(path);
        }
    }
    above.pop();
    Ok(())
}
