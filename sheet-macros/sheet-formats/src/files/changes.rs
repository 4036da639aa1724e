//! Whether the files are still as a run found them.

use std::path::Path;

use super::opening::Files;
use super::snapshot::{Question, Snapshot};
use super::watching::is_watched;

impl Snapshot {
    /// Asks every question again, and so reads every file. It parses and decodes none.
    pub fn is_current(&self) -> bool {
        let mut files = Files::default().with_snapshot();
        for (path, question) in self.answers.keys() {
            let path = Path::new(path);
            match question {
                Question::Contents => _ = files.open(path),
                Question::Presence => _ = files.is_file(path),
                Question::Canonical => _ = files.canonical(path),
                Question::Names => _ = files.names_in(path),
                Question::Find(name) => _ = files.find(path, name),
                Question::WithExtension(extension) => _ = files.with_extension(path, extension),
                Question::IsWatched => _ = is_watched(path, &mut files),
                Question::Walk(aliases) => _ = files.ask_walk(path, *aliases),
            }
        }
        files.snapshot() == Some(self)
    }
}
