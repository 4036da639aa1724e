//! A cheap sign that files may have changed. Only their contents say whether they have.

use alloc::vec::Vec;
use std::fs::Metadata;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

/// The most files that one frame looks at.
const FILES_AT_ONCE: usize = 256;

#[derive(Default)]
pub(super) struct Stamps {
    files: Vec<(PathBuf, Option<Stamp>)>,
    /// The position of the next file to look at.
    next: usize,
}

#[derive(PartialEq, Eq)]
struct Stamp {
    len: u64,
    modified: Option<SystemTime>,
    /// A tool can keep a file's time of modification, but not this.
    #[cfg(unix)]
    status_changed: (i64, i64),
}

impl Stamps {
    pub(super) fn of<'a>(paths: impl Iterator<Item = &'a Path>) -> Self {
        Self { files: paths.map(|path| (path.into(), Stamp::of(path))).collect(), next: 0 }
    }

    /// Looks at the next few files.
    pub(super) fn notice_a_change(&mut self) -> bool {
        let start = self.next;
        self.next =
            if start + FILES_AT_ONCE < self.files.len() { start + FILES_AT_ONCE } else { 0 };
        let mut files = self.files.iter().skip(start).take(FILES_AT_ONCE);
        files.any(|(path, stamp)| Stamp::of(path) != *stamp)
    }
}

impl Stamp {
    fn of(path: &Path) -> Option<Self> {
        let metadata: Metadata = path.metadata().ok()?;
        Some(Self {
            len: metadata.len(),
            modified: metadata.modified().ok(),
            #[cfg(unix)]
            status_changed: {
                use std::os::unix::fs::MetadataExt;
                (metadata.ctime(), metadata.ctime_nsec())
            },
        })
    }
}
