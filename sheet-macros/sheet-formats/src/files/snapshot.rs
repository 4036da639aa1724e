//! All that a run asked of the file system, and what it was told.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::path::Path;

use super::walk::Aliases;
use crate::cache::{Digest, RecordReader, RecordWriter};

/// What was read or looked for, found or not. While [it is current](Self::is_current), a run with
/// the same options gives the same result. No time of a file is in it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Snapshot {
    /// A path is kept as it was spelt, since `Path` takes `a/` and `a` for the same.
    pub(super) answers: BTreeMap<(OsString, Question), Digest>,
}

/// What was asked about a path.
///
/// A search has a question of its own, so that the other files in its folder may come and go.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Question {
    Contents,
    Presence,
    Canonical,
    Names,
    Find(String),
    WithExtension(String),
    IsWatched,
    Walk(Aliases),
}

impl Snapshot {
    /// The files and the folders that were asked about. Some come twice, and some may not exist.
    pub fn paths(&self) -> impl Iterator<Item = &Path> {
        self.answers.keys().map(|(path, _)| Path::new(path))
    }

    /// For generated code to hold: the same each time, and with no question about the build script.
    pub fn to_bytes(&self) -> Option<Vec<u8>> {
        let mut of_files = self.clone();
        of_files.answers.retain(|(_, question), _| *question != Question::IsWatched);
        let mut record = RecordWriter::default();
        of_files.write(&mut record)?;
        Some(record.0)
    }

    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        Self::read(&mut RecordReader(bytes))
    }

    pub fn write(&self, record: &mut RecordWriter) -> Option<()> {
        record.number(self.answers.len());
        for ((path, question), answer) in &self.answers {
            let (word, name) = match question {
                Question::Contents => ("contents", ""),
                Question::Presence => ("presence", ""),
                Question::Canonical => ("canonical", ""),
                Question::Names => ("names", ""),
                Question::Find(name) => ("find", name.as_str()),
                Question::WithExtension(extension) => ("extension", extension.as_str()),
                Question::IsWatched => ("watched", ""),
                Question::Walk(Aliases::Skip) => ("walk", ""),
                Question::Walk(Aliases::List) => ("walk with aliases", ""),
            };
            record.path(Path::new(path))?;
            record.text(word);
            record.text(name);
            record.digest(*answer);
        }
        Some(())
    }

    pub fn read(record: &mut RecordReader<'_>) -> Option<Self> {
        let mut answers = BTreeMap::new();
        for _ in 0..record.number()? {
            let path = record.path()?;
            let question = match (record.text()?, record.text()?) {
                ("contents", _) => Question::Contents,
                ("presence", _) => Question::Presence,
                ("canonical", _) => Question::Canonical,
                ("names", _) => Question::Names,
                ("find", name) => Question::Find(name.to_owned()),
                ("extension", extension) => Question::WithExtension(extension.to_owned()),
                ("watched", _) => Question::IsWatched,
                ("walk", _) => Question::Walk(Aliases::Skip),
                ("walk with aliases", _) => Question::Walk(Aliases::List),
                _ => return None,
            };
            answers.insert((path.into(), question), record.digest()?);
        }
        Some(Self { answers })
    }
}
