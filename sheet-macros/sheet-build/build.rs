//! Gives the cache a folder, which is this script's `OUT_DIR`, and a hash of the pipeline's sources.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;
use std::{fs, io};

/// From a path or from git, these change while the version stays. From a registry the other crates
/// lie elsewhere, and their exact versions stand for them.
const SOURCES: [&str; 4] =
    ["src", "../sheet-codegen/src", "../sheet-formats/src", "../sheet-model/src"];

fn main() -> io::Result<()> {
    let mut hasher = DefaultHasher::new();
    for folder in SOURCES {
        if Path::new(folder).is_dir() {
            println!("cargo::rerun-if-changed={folder}");
            hash_sources(Path::new(folder), &mut hasher)?;
        }
    }
    println!("cargo::rustc-env=SHEET_SOURCES={:016x}", hasher.finish());
    Ok(())
}

fn hash_sources(folder: &Path, hasher: &mut DefaultHasher) -> io::Result<()> {
    let mut paths = Vec::new();
    for entry in fs::read_dir(folder)? {
        paths.push(entry?.path());
    }
    paths.sort();
    for path in paths {
        if path.is_dir() {
            hash_sources(&path, hasher)?;
        } else if path.is_file() {
            (&path, fs::read(&path)?).hash(hasher);
        }
    }
    Ok(())
}
