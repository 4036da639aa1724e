//! Writing several files as one.

use std::collections::HashSet;
use std::fs::{self, Permissions};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use sheet_model::diagnostic::{Caller, Diagnostic};

use super::rule::{Refusal, Replace};
use super::scratch::Scratch;

/// Files to be written together. The disk is not touched until all have been allowed, and none is
/// replaced until all have been written out in full.
#[derive(Debug, Default)]
pub struct Batch {
    /// Canonical paths.
    inputs: HashSet<PathBuf>,
    makes_folders: bool,
    outputs: Vec<Output>,
    stale: Vec<PathBuf>,
}

#[derive(Debug)]
struct Output {
    /// As the user knows it.
    path: PathBuf,
    target: PathBuf,
    contents: Vec<u8>,
    /// Those of the file that it replaces.
    permissions: Option<Permissions>,
}

impl Batch {
    /// Starts a batch that protects the files that its contents were made from.
    pub fn new<'a>(inputs: impl IntoIterator<Item = &'a Path>) -> Self {
        let inputs = inputs.into_iter().filter_map(|path| path.canonicalize().ok()).collect();
        Self { inputs, ..Self::default() }
    }

    /// Has the batch make the folders that its files go in.
    pub fn making_folders(self) -> Self {
        Self { makes_folders: true, ..self }
    }

    /// Adds a file. One that has these contents already is left alone, and keeps its date.
    pub fn add(
        &mut self,
        path: &Path,
        contents: &[u8],
        replace: Replace<'_>,
    ) -> Result<(), Refusal> {
        // Renaming over a link would replace the link, and not its file.
        let target = path.canonicalize().unwrap_or_else(|_| path.to_owned());
        if self.inputs.contains(&target) {
            let message = format!("writing `{}` would overwrite one of the inputs", path.display());
            return Err(Diagnostic::new(message).help("write to another place").into());
        }
        let old = fs::symlink_metadata(&target).ok();
        if let Some(old) = &old {
            if !old.is_file() {
                return Err(cannot_write(path, &io::Error::other("it is not an ordinary file")));
            }
            if old.len() == contents.len() as u64
                && fs::read(&target).is_ok_and(|old| old == contents)
            {
                return Ok(());
            }
            if old.len() > 0 {
                replace.check(path, contents)?;
            }
            if old.permissions().readonly() {
                return Err(cannot_write(path, &io::Error::other("it is read-only")));
            }
        }
        self.outputs.push(Output {
            path: path.to_owned(),
            target,
            contents: contents.to_owned(),
            permissions: old.map(|old| old.permissions()),
        });
        Ok(())
    }

    /// Has the batch remove a file that the packer made earlier and no longer needs, unless it has
    /// been changed since.
    pub fn remove(&mut self, path: &Path) {
        if path.canonicalize().is_ok_and(|path| !self.inputs.contains(&path))
            && Replace::Packed(Caller::Command).check_owner(path).is_ok()
        {
            self.stale.push(path.to_owned());
        }
    }

    /// Writes the files, and puts them in their places in the order in which they were added.
    pub fn finish(self) -> Result<(), Refusal> {
        let mut made = Made::default();
        for output in &self.outputs {
            let failed = |error| cannot_write(&output.path, &error);
            if self.makes_folders {
                made.add_folders_of(&output.target).map_err(failed)?;
            }
            made.files.push(output.write_beside_target().map_err(failed)?);
        }
        // An atlas and its images change together.
        Scratch::unbroken(|| self.put_in_place(&made.files))
    }

    fn put_in_place(&self, files: &[Scratch]) -> Result<(), Refusal> {
        let mut written = HashSet::new();
        for (Output { path, target, .. }, file) in self.outputs.iter().zip(files) {
            // Some file systems ignore letter case, so two names may be one file.
            if target.canonicalize().is_ok_and(|target| written.contains(&target)) {
                return Err(cannot_write(
                    path,
                    &io::Error::other("another output is the same file"),
                ));
            }
            fs::rename(file.path(), target).map_err(|error| cannot_write(path, &error))?;
            written.extend(target.canonicalize());
        }
        for path in &self.stale {
            fs::remove_file(path).map_err(|error| cannot_write(path, &error))?;
        }
        Ok(())
    }

    /// Writes a batch of this one file.
    pub fn write(
        mut self,
        path: &Path,
        contents: &[u8],
        replace: Replace<'_>,
    ) -> Result<(), Refusal> {
        self.add(path, contents, replace)?;
        self.finish()
    }
}

impl Output {
    fn write_beside_target(&self) -> io::Result<Scratch> {
        let (scratch, mut file) = Scratch::file_beside(&self.target)?;
        file.write_all(&self.contents)?;
        if let Some(permissions) = &self.permissions {
            file.set_permissions(permissions.clone())?;
            // Without this, a power cut after the rename could lose both the old and the new.
            file.sync_all()?;
        }
        Ok(scratch)
    }
}

/// What a batch has put on the disk, which goes again if the batch fails.
#[derive(Default)]
struct Made {
    files: Vec<Scratch>,
    /// Each comes after the one that it is in.
    folders: Vec<Scratch>,
}

impl Made {
    fn add_folders_of(&mut self, path: &Path) -> io::Result<()> {
        let is_missing = |folder: &&Path| !folder.as_os_str().is_empty() && !folder.is_dir();
        if let Some(folder) = path.parent().filter(is_missing) {
            self.add_folders_of(folder)?;
            match Scratch::empty_folder(folder) {
                Ok(made) => self.folders.push(made),
                // Its name ends in `..`, or another program has just made it.
                Err(_) if folder.is_dir() => {}
                Err(error) => return Err(error),
            }
        }
        Ok(())
    }
}

impl Drop for Made {
    fn drop(&mut self) {
        // A folder can only go once it is empty.
        self.files.clear();
        while self.folders.pop().is_some() {}
    }
}

fn cannot_write(path: &Path, error: &io::Error) -> Refusal {
    Diagnostic::cannot_write(path, error).into()
}
