//! The one place where files are opened, so that every one of them is tracked for rebuilds.
//!
//! Readers also look for files only through here. What they learnt in another way would be missing
//! from the [`Snapshot`], and the cache would go on giving a result that no longer holds.

use std::collections::{HashMap, HashSet};
use std::fmt::Debug;
use std::fs::{self, File};
use std::io::{self, BufReader, Read};
use std::path::{Path, PathBuf};

use sheet_model::limits;
use sheet_model::paths::has_extension;
use sheet_model::sorting::sort_by;

use super::snapshot::{Question, Snapshot};
use super::walk::{Aliases, Tree, Unlisted, tree};
use crate::cache::{Cache, Key};

/// Opens files, and remembers which.
#[derive(Debug, Default)]
pub struct Files {
    opened: HashSet<PathBuf>,
    /// The folders in which a new file would change the module.
    pub(super) listed: Vec<PathBuf>,
    /// Each folder's names, by their folded case. A tileset may ask for thousands.
    listings: HashMap<PathBuf, HashMap<String, PathBuf>>,
    cache: Cache,
    snapshot: Option<Snapshot>,
}

impl Files {
    /// Files whose readers keep what they make in `cache`. By default they keep nothing.
    pub fn with_cache(cache: Cache) -> Self {
        Self { cache, ..Self::default() }
    }

    pub fn cache(&self) -> &Cache {
        &self.cache
    }

    /// Notes from now on what is read and looked for. That reads each file once more.
    pub fn with_snapshot(self) -> Self {
        Self { snapshot: Some(Snapshot::default()), ..self }
    }

    /// It is there after [`with_snapshot`](Self::with_snapshot).
    pub fn snapshot(&self) -> Option<&Snapshot> {
        self.snapshot.as_ref()
    }

    /// Keeps the first answer, so that a file which changes during a run is seen to have changed.
    fn note_with(&mut self, path: &Path, question: Question, answer: &dyn Fn() -> Key) {
        if let Some(snapshot) = &mut self.snapshot {
            snapshot.answers.entry((path.into(), question)).or_insert_with(|| answer().digest());
        }
    }

    pub(super) fn note(&mut self, path: &Path, question: Question, answer: &dyn Debug) {
        self.note_with(path, question, &|| Key::new("answer").with_debug(answer));
    }

    /// Opens an ordinary file. The snapshot has all of it, however little is then read.
    pub fn open(&mut self, path: &Path) -> io::Result<BufReader<File>> {
        self.note_with(path, Question::Contents, &|| {
            contents_of(path).unwrap_or_else(|error| Key::new("error").with_debug(&error))
        });
        let file = open_ordinary(path)?;
        self.opened.insert(std::path::absolute(path)?);
        Ok(BufReader::new(file))
    }

    /// Reads the first `most` bytes.
    pub fn read_start(&mut self, path: &Path, most: u64) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        self.open(path)?.take(most).read_to_end(&mut bytes)?;
        Ok(bytes)
    }

    /// Reads a whole file, unless it has more than `most` bytes.
    pub fn read(&mut self, path: &Path, most: u64) -> io::Result<Vec<u8>> {
        if self.open(path)?.get_ref().metadata()?.len() > most {
            let reason = format!("it is larger than the limit of {} MiB", most >> 20);
            return Err(io::Error::new(io::ErrorKind::FileTooLarge, reason));
        }
        self.read_start(path, most)
    }

    pub fn is_file(&mut self, path: &Path) -> bool {
        self.presence(path) == Presence::File
    }

    pub fn is_folder(&mut self, path: &Path) -> bool {
        self.presence(path) == Presence::Folder
    }

    pub fn exists(&mut self, path: &Path) -> bool {
        self.presence(path) != Presence::Missing
    }

    fn presence(&mut self, path: &Path) -> Presence {
        let presence = match fs::metadata(path) {
            Ok(metadata) if metadata.is_file() => Presence::File,
            Ok(metadata) if metadata.is_dir() => Presence::Folder,
            Ok(_) => Presence::Other,
            Err(_) => Presence::Missing,
        };
        self.note(path, Question::Presence, &presence);
        presence
    }

    /// A path that is the same however the file was reached, if the file exists. An empty path is
    /// the current folder.
    pub fn canonical(&mut self, path: &Path) -> PathBuf {
        let found = path.join(".").canonicalize().or_else(|_| path.canonicalize());
        let found = found.unwrap_or_else(|_| path.to_owned());
        self.note(path, Question::Canonical, &found);
        found
    }

    /// The names in a folder, sorted.
    pub fn names_in(&mut self, folder: &Path) -> Vec<String> {
        let names = names_in(folder);
        self.note(folder, Question::Names, &names);
        names
    }

    /// Finds `name` in `folder`, exactly or else in any letter case, as the folder spells it.
    pub fn find(&mut self, folder: &Path, name: &str) -> Option<PathBuf> {
        let listing = self.listings.entry(folder.to_owned()).or_insert_with(|| {
            let mut listing = HashMap::new();
            // Of names that fold to the same, the first is inserted last, and so stays.
            for name in names_in(folder).iter().rev() {
                listing.insert(fold(name), folder.join(name));
            }
            listing
        });
        let exact = folder.join(name);
        let found = if !name.is_empty() && exact.exists() {
            Some(exact)
        } else {
            listing.get(&fold(name)).cloned()
        };
        self.note(folder, Question::Find(name.to_owned()), &found);
        found
    }

    /// The paths in `folder` that have this extension, sorted.
    pub fn with_extension(&mut self, folder: &Path, extension: &str) -> Vec<PathBuf> {
        let mut paths = Vec::new();
        for name in names_in(folder) {
            let path = folder.join(name);
            if has_extension(&path, &[extension]) {
                paths.push(path);
            }
        }
        self.note(folder, Question::WithExtension(extension.to_owned()), &paths);
        paths
    }

    /// What [`walk`](super::walk()) finds below `folder`.
    pub fn walk(&mut self, folder: &Path, aliases: Aliases) -> Result<Vec<PathBuf>, Unlisted> {
        let Tree { files, folders } = self.ask_walk(folder, aliases)?;
        // Live art goes by the times of the snapshot's paths, and a new file changes only its own folder's.
        for folder in folders {
            self.is_folder(&folder);
        }
        Ok(files)
    }

    pub(super) fn ask_walk(&mut self, folder: &Path, aliases: Aliases) -> Result<Tree, Unlisted> {
        let found = tree(folder, aliases, &|_| false);
        self.note(folder, Question::Walk(aliases), &found);
        found
    }

    /// Looks at files that may prove to be no input. Meanwhile only those count as opened, and
    /// afterwards they are only in the snapshot.
    pub fn aside<T>(&mut self, look: impl FnOnce(&mut Self) -> T) -> T {
        let opened = std::mem::take(&mut self.opened);
        let result = look(self);
        self.opened = opened;
        result
    }

    /// Forgets what was opened, but not what each folder holds, which the next atlas would list again.
    pub fn for_next_atlas(self) -> Self {
        Self { opened: HashSet::new(), listed: Vec::new(), ..self }
    }

    /// The folders whose files were taken for being there, and not by their names.
    pub fn listed(&self) -> &[PathBuf] {
        &self.listed
    }

    /// The absolute paths of all that was opened, sorted.
    pub fn opened(&self) -> impl Iterator<Item = &Path> {
        let mut paths = Vec::new();
        for path in &self.opened {
            paths.push(path.as_path());
        }
        sort_by(&mut paths, Ord::cmp);
        paths.into_iter()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Presence {
    File,
    Folder,
    Other,
    Missing,
}

/// A pipe or a device could block, or never end.
fn open_ordinary(path: &Path) -> io::Result<File> {
    let metadata = fs::metadata(path)?;
    if metadata.is_dir() {
        return Err(io::ErrorKind::IsADirectory.into());
    } else if !metadata.is_file() {
        return Err(io::Error::other("it is not an ordinary file"));
    }
    File::open(path)
}

/// Stands for a file's length, and for as much of it as any reader would take.
fn contents_of(path: &Path) -> io::Result<Key> {
    const PIECE_BYTES: u64 = 1 << 20;
    let file = open_ordinary(path)?;
    let len = file.metadata()?.len();
    let mut key = Key::new("contents").with(len.to_le_bytes());
    let mut piece = Vec::with_capacity(len.min(PIECE_BYTES) as usize);
    for _ in 0..len.min(limits::IMAGE_BYTES).div_ceil(PIECE_BYTES) {
        piece.clear();
        (&file).take(PIECE_BYTES).read_to_end(&mut piece)?;
        key = key.with(&piece);
    }
    Ok(key)
}

/// A name in lower case, with its accents joined to their letters, which macOS stores apart.
fn fold(name: &str) -> String {
    sheet_model::names::composed(name).to_lowercase()
}

/// The names in a folder, sorted. An empty path is the current folder.
pub(super) fn names_in(folder: &Path) -> Vec<String> {
    let mut names = Vec::new();
    let Ok(entries) = fs::read_dir(folder.join(".")) else { return names };
    for entry in entries {
        if let Ok(entry) = entry
            && let Ok(name) = entry.file_name().into_string()
        {
            names.push(name);
        }
    }
    sort_by(&mut names, Ord::cmp);
    names
}
