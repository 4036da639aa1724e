//! The one place where files are opened, so that every one of them is tracked for rebuilds.

use std::collections::{HashMap, HashSet};
use std::fs::{self, File};
use std::io::{self, BufReader, Read};
use std::path::{Path, PathBuf};

use sheet_model::paths::has_extension;
use sheet_model::sorting::sort_by;

use crate::cache::Cache;

/// Opens files, and remembers which.
#[derive(Debug, Default)]
pub struct Files {
    opened: HashSet<PathBuf>,
    /// The folders in which a new file would change the module.
    pub(super) listed: Vec<PathBuf>,
    /// Each folder's names, by their folded case. A tileset may ask for thousands.
    listings: HashMap<PathBuf, HashMap<String, PathBuf>>,
    cache: Cache,
}

impl Files {
    /// Files whose readers keep what they make in `cache`. By default they keep nothing.
    pub fn with_cache(cache: Cache) -> Self {
        Self { cache, ..Self::default() }
    }

    pub fn cache(&self) -> &Cache {
        &self.cache
    }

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
            let mut listing = HashMap::new();
            // Of names that fold to the same, the first is inserted last, and so stays.
            for name in names_in(folder).iter().rev() {
                listing.insert(fold(name), folder.join(name));
            }
            listing
        });
        let exact = folder.join(name);
        if !name.is_empty() && exact.exists() {
            Some(exact)
        } else {
            listing.get(&fold(name)).cloned()
        }
    }

    /// The paths in `folder` that have this extension, sorted.
    pub fn with_extension(&self, folder: &Path, extension: &str) -> Vec<PathBuf> {
        let mut paths = Vec::new();
        for name in names_in(folder) {
            let path = folder.join(name);
            if has_extension(&path, &[extension]) {
                paths.push(path);
            }
        }
        paths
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

/// A name in lower case, with its accents joined to their letters, which macOS stores apart.
fn fold(name: &str) -> String {
    sheet_model::names::composed(name).to_lowercase()
}

/// The names in a folder, sorted. An empty path is the current folder.
pub fn names_in(folder: &Path) -> Vec<String> {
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
