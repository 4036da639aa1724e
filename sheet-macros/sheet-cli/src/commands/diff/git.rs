//! A file as it was at a git revision.
//!
//! An atlas finds its images by looking through folders, so the old files are written out to a
//! temporary one. A temporary index does that, which leaves the repository's own alone, and lets
//! git apply its filters, such as LFS.

use std::ffi::OsStr;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use sheet_model::color::ColorChoice;
use sheet_model::diagnostic::Diagnostic;
use sheet_model::options::Options;
use sheet_model::wording::{Quoted, printable};
use tempfile::TempDir;

use super::version::{self, Version};
use crate::output::{self, Failure, Result};

/// Reads the options' input at a revision. `new` is that file as it is now.
pub fn version_at(rev: &str, options: &Options, new: &Version) -> Result<Version> {
    let file = &options.inputs[0].path;
    let title = format!("{} at {rev}", file.display());
    let checkout = Checkout::of(rev, file)?;
    let options = checkout.options(options);

    // Most art lies together, and a repository may be large.
    let mut folder = checkout.relative(file).parent().unwrap_or(Path::new("")).to_owned();
    for path in
        new.opened.iter().map(|path| checkout.relative(path)).filter(|path| path.is_relative())
    {
        while !path.starts_with(&folder) {
            folder.pop();
        }
    }
    checkout.write_out(&folder)?;
    if fs::symlink_metadata(options.base.join(&options.inputs[0].path)).is_err() {
        output::tell(&format!("note: there is no {}, so all of it is new\n", printable(&title)));
        return Ok(Version::absent(title));
    }
    let mut old = Version::read(&options, title.clone());
    if !old.as_ref().is_ok_and(|old| !old.lacks_pictures()) && folder != Path::new("") {
        checkout.write_out(Path::new(""))?;
        old = Version::read(&options, title.clone());
    }
    old.map_err(|report| {
        output::tell(&format!("note: these faults are in {}\n", printable(&title)));
        version::refuse(report)
    })
}

struct Checkout {
    /// The top of the repository, as a canonical path.
    top: PathBuf,
    scratch: TempDir,
}

impl Checkout {
    fn of(rev: &str, file: &Path) -> Result<Self> {
        let scratch = tempfile::tempdir().map_err(cannot_write)?;
        let mut checkout = Self { top: folder_of(file), scratch };
        let help = "compare two files instead, as `sheet diff OLD NEW`";
        let way_up = checkout.git(&["rev-parse", "--show-cdup"], Stdio::null(), help)?;
        for _ in way_up.split(|byte| *byte == b'/').filter(|part| *part == b"..") {
            checkout.top.pop();
        }
        let tree = format!("{rev}^{{tree}}");
        let help = format!(
            "check that {} is a commit, a branch or a tag that has been fetched",
            Quoted(rev)
        );
        let read = ["read-tree", "--no-sparse-checkout", "--end-of-options", &tree];
        checkout.git(&read, Stdio::null(), &help)?;
        // The search for an image stops at the top of a repository.
        fs::create_dir_all(checkout.folder().join(".git")).map_err(cannot_write)?;
        Ok(checkout)
    }

    fn folder(&self) -> PathBuf {
        self.scratch.path().join("files")
    }

    /// A path from the top of the repository, or an absolute one if it is outside.
    fn relative(&self, path: &Path) -> PathBuf {
        let absolute = folder_of(path).join(path.file_name().unwrap_or_default());
        absolute.strip_prefix(&self.top).map_or(absolute.clone(), Path::to_owned)
    }

    /// The same options, with each of their files as it was.
    fn options(&self, options: &Options) -> Options {
        let mut options = Options { base: self.folder(), ..options.clone() };
        options.inputs[0].path = self.relative(&options.inputs[0].path);
        options.image = options.image.map(|image| self.relative(&image));
        if let Some(ColorChoice::File(palette)) = &mut options.colors {
            *palette = self.relative(palette);
        }
        options
    }

    /// Writes the files that were under a folder of the repository.
    fn write_out(&self, folder: &Path) -> Result {
        let help = "check the repository with `git status`";
        let folder = Path::new(".").join(folder);
        let listing: [&OsStr; 5] = [
            "--literal-pathspecs".as_ref(),
            "ls-files".as_ref(),
            "-z".as_ref(),
            "--".as_ref(),
            folder.as_ref(),
        ];
        let list = self.scratch.path().join("list");
        fs::write(&list, self.git(&listing, Stdio::null(), help)?).map_err(cannot_write)?;
        let list = File::open(list).map_err(cannot_write)?;
        let prefix = format!("--prefix={}/", self.folder().display());
        self.git(&["checkout-index", "--force", "-z", "--stdin", &prefix], list.into(), help)?;
        Ok(())
    }

    /// Runs git with the temporary index, and returns what it printed.
    fn git(&self, arguments: &[impl AsRef<OsStr>], input: Stdio, help: &str) -> Result<Vec<u8>> {
        let run = Command::new("git")
            .args(["-c", "core.splitIndex=false", "-c", "core.sparseCheckout=false"])
            .args(arguments)
            .current_dir(&self.top)
            .env("GIT_INDEX_FILE", self.scratch.path().join("index"))
            .stdin(input)
            .output();
        let diagnostic = match run {
            Ok(run) if run.status.success() => return Ok(run.stdout),
            Ok(run) => {
                let said = String::from_utf8_lossy(&run.stderr);
                let reason = said.lines().next().unwrap_or_default().trim_start_matches("fatal: ");
                Diagnostic::new(format!("git can't give the old version: {reason}")).help(help)
            }
            Err(error) => Diagnostic::new(format!("cannot run git: {error}"))
                .help("install it, or compare two files, as `sheet diff OLD NEW`"),
        };
        Err(output::fail(diagnostic))
    }
}

/// The canonical path of a file's folder. The file itself may be a link, which git keeps as one.
fn folder_of(file: &Path) -> PathBuf {
    let folder = file.with_file_name(".");
    folder.canonicalize().unwrap_or(folder)
}

fn cannot_write(error: std::io::Error) -> Failure {
    output::fail(Diagnostic::cannot_write(&std::env::temp_dir(), &error))
}
