//! The cache's folder, in which each entry is a file.
//!
//! Several compilers may use it at once, with no lock. A file appears whole, by a rename, and ends
//! with a checksum. Whatever goes wrong is a miss, so no error leaves this module.
//!
//! A file's time of access says when it was last used. It is set here, since not every disk keeps it.

use std::fs::{self, File, FileTimes};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering};
use std::time::{Duration, SystemTime};

use sheet_model::sorting::sort_by;

use super::digest::{Digest, Key};

const MOST_BYTES: u64 = 256 << 20;
/// What even the smallest file takes of a disk.
const BLOCK_BYTES: u64 = 4096;
/// No file is removed this soon after its use, since a compiler may be about to include it.
const LEASE: Duration = Duration::from_secs(60);
/// Every file says that it was written this long after 1970. Cargo would build again a crate that
/// includes a file which is newer than the start of its build.
const WRITTEN: Duration = Duration::from_secs(1_000_000_000);

/// Bytes by their keys. The default one is off: it keeps nothing. Clones share a folder.
#[derive(Clone, Debug, Default)]
pub struct Cache(Option<Arc<Folder>>);

#[derive(Debug)]
struct Folder {
    path: PathBuf,
    build: Key,
    most_bytes: u64,
    has_grown: AtomicBool,
}

impl Cache {
    /// A cache that has `folder` to itself, and makes it if its parent is there.
    ///
    /// `build` stands for the code that makes the results. No other build's entries are ever found.
    pub fn new(folder: PathBuf, build: Key) -> Self {
        Self::of_size(folder, build, MOST_BYTES)
    }

    fn of_size(path: PathBuf, build: Key, most_bytes: u64) -> Self {
        Self(Some(Arc::new(Folder { path, build, most_bytes, has_grown: false.into() })))
    }

    /// If not, making a key or an entry is wasted work.
    pub fn is_on(&self) -> bool {
        self.0.is_some()
    }

    /// Exactly what was last put under `key`, or nothing.
    pub fn get(&self, key: Key) -> Option<Vec<u8>> {
        let path = self.0.as_ref()?.path_of(key);
        let mut bytes = fs::read(&path).ok()?;
        let sum = bytes.split_off(bytes.len().checked_sub(size_of::<Digest>())?);
        if sum != checksum(key, &bytes) {
            return None;
        }
        let _ = mark_used(&path, SystemTime::now());
        Some(bytes)
    }

    /// Keeps `bytes` under `key`, if it can.
    pub fn put(&self, key: Key, bytes: &[u8]) {
        if let Some(folder) = &self.0 {
            let _ = folder.write(&folder.path_of(key), &[bytes, &checksum(key, bytes)]);
        }
    }

    /// A file that holds exactly `bytes`, and will for the next minute, for `include_bytes!`.
    pub fn file_of(&self, bytes: &[u8]) -> Option<PathBuf> {
        let folder = self.0.as_ref()?;
        let path = folder.path.join(format!("{}.bytes", Digest::of(bytes)));
        let is_there = mark_used(&path, SystemTime::now()).is_ok()
            && fs::read(&path).is_ok_and(|found| found == bytes);
        if !is_there {
            folder.write(&path, &[bytes]).ok()?;
        }
        Some(path)
    }
}

fn checksum(key: Key, bytes: &[u8]) -> [u8; 16] {
    key.with(bytes).digest().0
}

fn mark_used(path: &Path, time: SystemTime) -> io::Result<()> {
    let times = FileTimes::new().set_accessed(time).set_modified(SystemTime::UNIX_EPOCH + WRITTEN);
    File::options().write(true).open(path)?.set_times(times)
}

fn is_leased(path: &Path) -> io::Result<bool> {
    Ok(fs::metadata(path)?.accessed()?.elapsed().is_ok_and(|age| age < LEASE))
}

impl Folder {
    fn path_of(&self, key: Key) -> PathBuf {
        self.path.join(self.build.with(key.digest().0).digest().to_string())
    }

    fn write(&self, path: &Path, parts: &[&[u8]]) -> io::Result<()> {
        static DRAFTS: AtomicU32 = AtomicU32::new(0);
        let number = DRAFTS.fetch_add(1, Ordering::Relaxed);
        let draft = path.with_extension(format!("{}-{number}", std::process::id()));
        if !self.has_grown.swap(true, Ordering::Relaxed) {
            let _ = fs::create_dir(&self.path);
        }
        let mut file = File::create_new(&draft)?;
        let written = parts.iter().try_for_each(|part| file.write_all(part));
        drop(file);
        written
            .and_then(|()| mark_used(&draft, SystemTime::now()))
            .and_then(|()| fs::rename(&draft, path))
            .inspect_err(|_| {
                let _ = fs::remove_file(&draft);
            })
    }

    /// Removes the files that were used longest ago, until the rest fit.
    fn trim(&self) -> io::Result<()> {
        let mut files = Vec::new();
        for entry in fs::read_dir(&self.path)? {
            let entry = entry?;
            // Another compiler may have removed it since.
            if let Ok(metadata) = entry.metadata() {
                files.push((metadata.accessed()?, metadata.len().max(BLOCK_BYTES), entry.path()));
            }
        }
        sort_by(&mut files, |one, other| other.0.cmp(&one.0));
        let mut total = 0;
        for (_, bytes, path) in files {
            total += bytes;
            if total > self.most_bytes && is_leased(&path).is_ok_and(|is_leased| !is_leased) {
                let _ = fs::remove_file(path);
            }
        }
        Ok(())
    }
}

/// A run may add thousands of entries, so the folder is listed only once, after the last.
impl Drop for Folder {
    fn drop(&mut self) {
        if *self.has_grown.get_mut() {
            let _ = self.trim();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn cache_in(folder: &Path) -> Cache {
        Cache::of_size(folder.join("cache"), Key::new("build"), 3 * BLOCK_BYTES)
    }

    fn path_of(cache: &Cache, name: &str) -> PathBuf {
        cache.0.as_ref().unwrap().path_of(Key::new(name))
    }

    #[test]
    fn an_entry_is_found_by_its_own_key_and_build_alone() {
        let folder = tempfile::tempdir().unwrap();
        cache_in(folder.path()).put(Key::new("a"), b"old");
        cache_in(folder.path()).put(Key::new("a"), b"new");
        assert_eq!(cache_in(folder.path()).get(Key::new("a")).unwrap(), b"new");
        assert_eq!(cache_in(folder.path()).get(Key::new("b")), None);
        let other = Cache::new(folder.path().join("cache"), Key::new("other build"));
        assert_eq!(other.get(Key::new("a")), None);
    }

    #[test]
    fn a_damaged_entry_is_a_miss() {
        let folder = tempfile::tempdir().unwrap();
        let cache = cache_in(folder.path());
        cache.put(Key::new("a"), b"some bytes");
        let whole = fs::read(path_of(&cache, "a")).unwrap();
        for at in 0..whole.len() {
            let mut flipped = whole.clone();
            flipped[at] ^= 1;
            for damaged in [&flipped, &whole[..at]] {
                fs::write(path_of(&cache, "a"), damaged).unwrap();
                assert_eq!(cache.get(Key::new("a")), None);
            }
        }
        fs::write(path_of(&cache, "b"), whole).unwrap();
        assert_eq!(cache.get(Key::new("b")), None);
    }

    #[test]
    fn a_folder_that_cannot_be_made_keeps_nothing() {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("cache"), "a file").unwrap();
        for parent in [folder.path(), &folder.path().join("gone")] {
            cache_in(parent).put(Key::new("a"), b"bytes");
            assert_eq!(cache_in(parent).get(Key::new("a")), None);
        }
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }

    #[test]
    fn what_was_used_longest_ago_goes_first() {
        let folder = tempfile::tempdir().unwrap();
        let cache = cache_in(folder.path());
        let names = ["a", "b", "c", "d", "e"];
        for (second, name) in (0..).zip(names) {
            cache.put(Key::new(name), b"bytes");
            let time = SystemTime::UNIX_EPOCH + Duration::from_secs(second);
            mark_used(&path_of(&cache, name), time).unwrap();
        }
        cache.get(Key::new("a")).unwrap();
        drop(cache);
        let is_kept = names.map(|name| cache_in(folder.path()).get(Key::new(name)).is_some());
        assert_eq!(is_kept, [true, false, false, true, true]);
    }

    #[test]
    fn a_file_to_include_is_mended_looks_old_and_outlasts_a_full_cache() {
        let folder = tempfile::tempdir().unwrap();
        let bytes = [7; 4 * BLOCK_BYTES as usize];
        let path = cache_in(folder.path()).file_of(&bytes).unwrap();
        assert_eq!(fs::read(&path).unwrap(), bytes);

        fs::write(&path, bytes.map(|_| 8)).unwrap();
        assert_eq!(cache_in(folder.path()).file_of(&bytes).unwrap(), path);
        assert_eq!(fs::read(&path).unwrap(), bytes);
        assert_eq!(path.metadata().unwrap().modified().unwrap(), SystemTime::UNIX_EPOCH + WRITTEN);
    }

    #[test]
    fn a_reader_sees_one_writers_entry_whole() {
        let folder = tempfile::tempdir().unwrap();
        std::thread::scope(|scope| {
            for byte in 0..4 {
                let cache = cache_in(folder.path());
                scope.spawn(move || {
                    for _ in 0..50 {
                        cache.put(Key::new("a"), &[byte; 1000]);
                        let found = cache.get(Key::new("a"));
                        assert!(found.is_none_or(|found| found == [found[0]; 1000]));
                    }
                });
            }
        });
        assert!(cache_in(folder.path()).get(Key::new("a")).is_some());
        assert_eq!(fs::read_dir(folder.path().join("cache")).unwrap().count(), 1);
    }
}
