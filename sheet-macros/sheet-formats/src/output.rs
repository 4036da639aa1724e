//! The one place where files are written, and which decides what may be replaced.

use std::collections::HashSet;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU32, Ordering};

use sheet_model::diagnostic::Diagnostic;
use sheet_model::image_file::Content;
use sheet_model::names::without_image_extension;

use crate::files::Files;
use crate::image::content_of;

const PNG_SIGNATURE: &[u8] = b"\x89PNG";

/// What a writer may do to a file that is already there.
///
/// Whichever it is, an input is never replaced, and nor is an image by what is no image.
#[derive(Clone, Copy, Debug)]
pub enum Replace<'a> {
    /// Any other file. The user named it, or it is known to be this writer's own.
    Anything,
    /// Only a PNG.
    Png,
    /// Nothing. `reason` finishes "`FILE` exists, and ...".
    Nothing { reason: &'a str, help: &'a str },
}

/// Files to be written together. None is replaced until all have been written out in full.
#[derive(Debug, Default)]
pub struct Batch {
    /// Canonical paths.
    inputs: HashSet<PathBuf>,
    staged: Vec<Staged>,
    stale: Vec<PathBuf>,
}

/// A file that may not be written, or could not be.
pub type Refusal = Box<Diagnostic>;

impl Batch {
    /// Starts a batch that protects the files that its contents were made from.
    pub fn new<'a>(inputs: impl IntoIterator<Item = &'a Path>) -> Self {
        let inputs = inputs.into_iter().filter_map(|path| path.canonicalize().ok()).collect();
        Self { inputs, ..Self::default() }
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
                check_replaceable(path, contents, replace)?;
            }
            if old.permissions().readonly() {
                return Err(cannot_write(path, &io::Error::other("it is read-only")));
            }
        }
        let staged = Staged::write(path, target, contents, old.as_ref());
        self.staged.push(staged.map_err(|error| cannot_write(path, &error))?);
        Ok(())
    }

    /// Has the batch remove a file that the writer made earlier and no longer needs.
    pub fn remove(&mut self, path: &Path) {
        if path.canonicalize().is_ok_and(|path| !self.inputs.contains(&path)) {
            self.stale.push(path.to_owned());
        }
    }

    /// Puts the files in their places, in the order in which they were added.
    pub fn finish(self) -> Result<(), Refusal> {
        let mut written = HashSet::new();
        for Staged { path, target, temporary } in &self.staged {
            // Some file systems ignore letter case, so two names may be one file.
            if target.canonicalize().is_ok_and(|target| written.contains(&target)) {
                return Err(cannot_write(
                    path,
                    &io::Error::other("another output is the same file"),
                ));
            }
            fs::rename(temporary, target).map_err(|error| cannot_write(path, &error))?;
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

fn check_replaceable(path: &Path, contents: &[u8], replace: Replace<'_>) -> Result<(), Refusal> {
    let refuse = |reason: &str, help: &str| {
        Err(Diagnostic::new(format!("`{}` exists, and {reason}", path.display())).help(help).into())
    };
    let mut files = Files::default();
    if !contents.starts_with(PNG_SIGNATURE) && is_image(path, &mut files) {
        return refuse("is an image, which would be lost", "write to another place");
    }
    match replace {
        Replace::Anything => Ok(()),
        Replace::Png if files.read_start(path, 4).is_ok_and(|start| start == PNG_SIGNATURE) => {
            Ok(())
        }
        Replace::Png => refuse("is no PNG", "write to another folder, or remove that file first"),
        Replace::Nothing { reason, help } => refuse(reason, help),
    }
}

/// The name counts too, since an image may be damaged, or of a kind that we don't know.
fn is_image(path: &Path, files: &mut Files) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    without_image_extension(&name) != name
        || !matches!(content_of(path, files), Content::NoImage(_))
}

fn cannot_write(path: &Path, error: &io::Error) -> Refusal {
    Diagnostic::cannot_write(path, error).into()
}

/// New contents, beside the file that they will replace.
#[derive(Debug)]
struct Staged {
    /// As the user knows it.
    path: PathBuf,
    target: PathBuf,
    temporary: PathBuf,
}

impl Staged {
    fn write(
        path: &Path,
        target: PathBuf,
        contents: &[u8],
        old: Option<&fs::Metadata>,
    ) -> io::Result<Self> {
        static NEXT: AtomicU32 = AtomicU32::new(0);
        let number = NEXT.fetch_add(1, Ordering::Relaxed);
        let temporary =
            target.with_file_name(format!(".sheet-{}-{number}.tmp", std::process::id()));
        let mut file = File::create_new(&temporary)?;
        let staged = Self { path: path.to_owned(), target, temporary };
        file.write_all(contents)?;
        if let Some(old) = old {
            file.set_permissions(old.permissions())?;
            // Without this, a power cut after the rename could lose both the old and the new.
            file.sync_all()?;
        }
        Ok(staged)
    }
}

impl Drop for Staged {
    fn drop(&mut self) {
        // It is gone already if it was renamed.
        _ = fs::remove_file(&self.temporary);
    }
}
