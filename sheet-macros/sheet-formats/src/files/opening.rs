//! The one place where files are opened, so that every one of them is tracked for rebuilds.

use std::collections::{BTreeSet, HashMap};
use std::fs::{self, File};
use std::io::{self, BufReader, Read};
use std::path::{Path, PathBuf};

/// Opens files, and remembers which.
#[derive(Debug, Default)]
pub struct Files {
    opened: BTreeSet<PathBuf>,
    /// Each folder's names, by their folded case. A tileset may ask for thousands.
    listings: HashMap<PathBuf, HashMap<String, PathBuf>>,
}

impl Files {
    /// Opens an ordinary file. A pipe or a device could block, or never end.
    pub fn open(&mut self, path: &Path) -> io::Result<BufReader<File>> {
        let metadata = fs::metadata(path)?;
        if metadata.is_dir() {
            return Err(io::ErrorKind::IsADirectory.into());
        } else if !metadata.is_file() {
            return Err(io::Error::other("it is not an ordinary file"));
        }
        let file = File::open(path)?;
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

    /// Finds `name` in `folder`, exactly or else in any letter case, as the folder spells it.
    pub fn find(&mut self, folder: &Path, name: &str) -> Option<PathBuf> {
        let listing = self.listings.entry(folder.to_owned()).or_insert_with(|| {
            let names = names_in(folder).into_iter().rev();
            names.map(|name| (fold(&name), folder.join(name))).collect()
        });
        let exact = folder.join(name);
        if !name.is_empty() && exact.exists() {
            Some(exact)
        } else {
            listing.get(&fold(name)).cloned()
        }
    }

    /// Forgets what was opened, but not what each folder holds, which the next atlas would list again.
    pub fn for_next_atlas(self) -> Self {
        Self { opened: BTreeSet::new(), ..self }
    }

    /// The absolute paths of all that was opened, in order.
    pub fn opened(&self) -> impl Iterator<Item = &Path> {
        self.opened.iter().map(PathBuf::as_path)
    }
}

/// macOS stores accents apart from their letters.
fn fold(name: &str) -> String {
    sheet_model::names::composed(name).to_lowercase()
}

/// The names in a folder, sorted. An empty path is the current folder.
pub(super) fn names_in(folder: &Path) -> Vec<String> {
    let entries = fs::read_dir(folder.join(".")).into_iter().flatten().flatten();
    let mut names: Vec<_> =
        entries.filter_map(|entry| entry.file_name().into_string().ok()).collect();
    names.sort();
    names
}
