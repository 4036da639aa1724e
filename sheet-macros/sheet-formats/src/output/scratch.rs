//! Files and folders that must not outlive the program, even if it is interrupted.
//!
//! `tempfile` names and makes them. It cleans up only on a drop, which a signal skips.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

/// Every [`Scratch`] that there is. A folder sorts before what is in it.
static ALL: Mutex<BTreeMap<PathBuf, Kind>> = Mutex::new(BTreeMap::new());
/// Held during work that an interruption must wait for.
static UNBROKEN: Mutex<()> = Mutex::new(());

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

#[derive(Clone, Copy, Debug)]
enum Kind {
    File,
    /// It stays if anything has been put in it.
    EmptyFolder,
    WholeFolder,
}

impl Kind {
    fn remove(self, path: &Path) {
        // A file is gone already if it was renamed.
        _ = match self {
            Self::File => fs::remove_file(path),
            Self::EmptyFolder => fs::remove_dir(path),
            Self::WholeFolder => fs::remove_dir_all(path),
        };
    }
}

/// A file or a folder that is removed when this is dropped, or by [`clean_up_and_exit`].
#[derive(Debug)]
pub struct Scratch(PathBuf);

impl Scratch {
    /// A new, hidden file in the folder of another.
    pub(super) fn file_beside(other: &Path) -> io::Result<(Self, File)> {
        Self::make(Kind::File, || {
            let folder = other.parent().unwrap_or(other);
            // The crate's own files are for their owner's eyes alone, and ours become outputs.
            let made = tempfile::Builder::new()
                .prefix(".sheet-")
                .suffix(".tmp")
                .make_in(folder, |path| File::create_new(path))?;
            let (file, absolute) = made.keep()?;
            // It is spelt as its folder is, to sort after that.
            Ok((folder.join(absolute.file_name().unwrap_or_default()), file))
        })
    }

    /// A new folder, which stays if anything has been put in it.
    pub(super) fn empty_folder(path: &Path) -> io::Result<Self> {
        let made = Self::make(Kind::EmptyFolder, || Ok((path.to_owned(), fs::create_dir(path)?)));
        made.map(|(scratch, ())| scratch)
    }

    /// The new folder that `create` returns, which goes with all that is in it.
    pub fn whole_folder(create: impl FnOnce() -> io::Result<PathBuf>) -> io::Result<Self> {
        Self::make(Kind::WholeFolder, || Ok((create()?, ()))).map(|(scratch, ())| scratch)
    }

    fn make<T>(
        kind: Kind,
        create: impl FnOnce() -> io::Result<(PathBuf, T)>,
    ) -> io::Result<(Self, T)> {
        // No interruption can come between making it and listing it.
        let mut all = lock(&ALL);
        let (path, made) = create()?;
        all.insert(path.clone(), kind);
        Ok((Self(path), made))
    }

    /// Does work that [`clean_up_and_exit`] waits for.
    pub fn unbroken<T>(work: impl FnOnce() -> T) -> T {
        let _unbroken = lock(&UNBROKEN);
        work()
    }

    pub fn path(&self) -> &Path {
        &self.0
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        let mut all = lock(&ALL);
        if let Some(kind) = all.remove(&self.0) {
            kind.remove(&self.0);
        }
    }
}

/// Ends the program, from any thread, and leaves no [`Scratch`] behind.
pub fn clean_up_and_exit(status: i32) -> ! {
    // Both stay locked, so no other thread starts anything new.
    let _unbroken = lock(&UNBROKEN);
    let all = lock(&ALL);
    for (path, kind) in all.iter().rev() {
        kind.remove(path);
    }
    std::process::exit(status)
}
