//! A file as it was at a git revision.
//!
//! An atlas finds its images by looking through folders, so the old files are written out to a
//! temporary one. A temporary index does that, which leaves the repository's own alone, and lets
//! git apply its filters, such as LFS.
//!
//! A repository may be large, but a search must meet every file that it would have met then. So
//! each starts empty, and a folder's are filled in once one of them has been opened.

use std::collections::HashMap;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Stdio;

use sheet_build::__private as pipeline;
use sheet_formats::output::Scratch;
use sheet_model::color::ColorChoice;
use sheet_model::diagnostic::Diagnostic;
use sheet_model::options::Options;
use sheet_model::paths::split_pattern;
use sheet_model::wording::{Quoted, printable};

use super::git::Repository;
use super::version::{self, Version};
use crate::output::{self, Failure, Result};

const HELP: &str = "check the repository with `git status`";
const LINK_MODE: &[u8] = b"120000";
const SUBMODULE_MODE: &[u8] = b"160000";

pub struct Checkout {
    repository: Repository,
    scratch: Scratch,
    /// The folders whose files are still empty, each with their paths as git lists them.
    unfilled: HashMap<PathBuf, Vec<u8>>,
}

impl Checkout {
    pub fn of(rev: &str, file: &Path) -> Result<Self> {
        let repository = Repository::of(&parted(file).0)?;
        let scratch = Scratch::whole_folder(|| Ok(tempfile::tempdir()?.keep()));
        let scratch = scratch.map_err(cannot_write)?;
        let mut checkout = Self { repository, scratch, unfilled: HashMap::new() };
        let tree = format!("{rev}^{{tree}}");
        let help = format!(
            "check that {} is a commit, a branch or a tag that has been fetched",
            Quoted(rev)
        );
        let read = ["read-tree", "--no-sparse-checkout", "--end-of-options", &tree];
        checkout.git(&read, Stdio::null(), &help)?;
        // The search for an image stops at the top of a repository.
        fs::create_dir_all(checkout.folder().join(".git")).map_err(cannot_write)?;
        checkout.lay_out()?;
        Ok(checkout)
    }

    /// Reads the options' input as it was. `new` is that file as it is now.
    pub fn version(&mut self, options: &Options, title: String, new: &Version) -> Result<Version> {
        let options = self.options(options);
        // Most of what the old version needs lies where the new one's files do.
        let likely = Vec::from_iter(new.opened.iter().map(|path| self.relative(path)));
        self.fill_folders_of(&likely)?;
        let input = &options.read.inputs[0].path;
        let place = split_pattern(input).map_or(input.clone(), |(folder, _)| folder);
        if fs::symlink_metadata(options.read.base.join(place)).is_err() {
            output::tell(&format!(
                "note: there is no {}, so all of it is new\n",
                printable(&title)
            ));
            return Ok(Version::absent(title));
        }
        let top = self.folder().canonicalize().map_err(cannot_write)?;
        loop {
            let outcome = pipeline::run(&options);
            let within =
                |path: &Path| Some(path.canonicalize().ok()?.strip_prefix(&top).ok()?.into());
            let opened: Vec<PathBuf> = outcome.files.opened().filter_map(within).collect();
            if !self.fill_folders_of(&opened)? {
                return Version::of(outcome, title.clone()).map_err(|report| {
                    output::tell(&format!("note: these faults are in {}\n", printable(&title)));
                    version::refuse(report)
                });
            }
        }
    }

    fn folder(&self) -> PathBuf {
        self.scratch.path().join("files")
    }

    /// A path from the top of the repository, or an absolute one if it is outside.
    fn relative(&self, path: &Path) -> PathBuf {
        let (folder, rest) = parted(path);
        let absolute = folder.join(rest);
        absolute.strip_prefix(&self.repository.top).map_or(absolute.clone(), Path::to_owned)
    }

    /// The same options, with each of their files as it was.
    fn options(&self, options: &Options) -> Options {
        let mut options = options.clone();
        options.read.base = self.folder();
        options.read.inputs[0].path = self.relative(&options.read.inputs[0].path);
        options.read.image = options.read.image.map(|image| self.relative(&image));
        for fallback in options.read.fallback.iter_mut().flatten() {
            *fallback = self.relative(fallback);
        }
        options.read.project = options.read.project.map(|project| self.relative(&project));
        for file in options.read.chars_from.iter_mut().flatten() {
            *file = self.relative(file);
        }
        if let Some(ColorChoice::File(palette)) = &mut options.color.colors {
            *palette = self.relative(palette);
        }
        options
    }

    /// Makes every link, and an empty file for every other.
    fn lay_out(&mut self) -> Result {
        let listing = self.git(&["ls-files", "--stage", "-z"], Stdio::null(), HELP)?;
        let mut links = Vec::new();
        for entry in listing.split_inclusive(|byte| *byte == 0) {
            let Some(listed) = entry.splitn(2, |byte| *byte == b'\t').nth(1) else { continue };
            if entry.starts_with(LINK_MODE) {
                links.extend(listed);
            } else if !entry.starts_with(SUBMODULE_MODE) {
                let path = PathBuf::from(String::from_utf8_lossy(listed).trim_end_matches('\0'));
                let folder = path.parent().unwrap_or(Path::new("")).to_owned();
                // A name that this system can't have is in nobody's work tree either.
                if !self.unfilled.contains_key(&folder) {
                    _ = fs::create_dir_all(self.folder().join(&folder));
                }
                _ = File::create_new(self.folder().join(&path));
                self.unfilled.entry(folder).or_default().extend(listed);
            }
        }
        self.write_out(&links)
    }

    /// Fills in the files beside these, and tells whether any were still empty.
    fn fill_folders_of(&mut self, paths: &[PathBuf]) -> Result<bool> {
        let mut listed = Vec::new();
        for folder in paths.iter().filter_map(|path| path.parent()) {
            let folder = folder.to_string_lossy();
            listed.extend(self.unfilled.remove(Path::new(&*folder)).unwrap_or_default());
        }
        self.write_out(&listed)?;
        Ok(!listed.is_empty())
    }

    /// Each path ends in a zero.
    fn write_out(&self, listed: &[u8]) -> Result {
        if listed.is_empty() {
            return Ok(());
        }
        let list = self.scratch.path().join("list");
        fs::write(&list, listed).map_err(cannot_write)?;
        let list = File::open(list).map_err(cannot_write)?;
        let prefix = format!("--prefix={}/", self.folder().display());
        self.git(&["checkout-index", "--force", "-z", "--stdin", &prefix], list.into(), HELP)?;
        Ok(())
    }

    fn git(&self, arguments: &[&str], input: Stdio, help: &str) -> Result<Vec<u8>> {
        self.repository.git(&self.scratch.path().join("index"), arguments, input, help)
    }
}

/// The canonical path of a file's or a pattern's folder, and the way from there. The file itself may
/// be a link, which git keeps as one.
fn parted(file: &Path) -> (PathBuf, PathBuf) {
    let (folder, rest) = match split_pattern(file) {
        Some((folder, pattern)) => (folder.join("."), pattern),
        None => (file.with_file_name("."), file.file_name().unwrap_or_default().into()),
    };
    (folder.canonicalize().unwrap_or(folder), rest)
}

fn cannot_write(error: std::io::Error) -> Failure {
    output::fail(Diagnostic::cannot_write(&std::env::temp_dir(), &error))
}
