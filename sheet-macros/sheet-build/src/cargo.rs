//! What a build script tells cargo.

use std::path::{Path, PathBuf};

use sheet_formats::files::watch_variable;
use sheet_formats::output::is_in_out_dir;
use sheet_model::diagnostic::Diagnostic;
use sheet_model::error;
use sheet_model::error::Error;

pub use crate::manifest::manifest_dir;

pub fn out_dir() -> Result<PathBuf, Error> {
    let missing = || {
        error::from_diagnostic(
            Diagnostic::new("`OUT_DIR` is not set").help("call this from a build script"),
        )
    };
    std::env::var_os("OUT_DIR").map(PathBuf::from).ok_or_else(missing)
}

/// Whether each run of the build script changes something below a folder.
pub fn holds_out_dir(folder: &Path) -> bool {
    let folder = folder.canonicalize().ok();
    let out_dir = out_dir().ok().and_then(|out_dir| out_dir.canonicalize().ok());
    folder.zip(out_dir).is_some_and(|(folder, out_dir)| out_dir.starts_with(folder))
}

pub fn target_is_16_bit() -> bool {
    std::env::var_os("CARGO_CFG_TARGET_POINTER_WIDTH").is_some_and(|width| width == "16")
}

pub fn depend_on<'a>(files: impl Iterator<Item = &'a Path>, folders: &[PathBuf]) {
    files.for_each(rerun_if_changed);
    for folder in folders {
        watch_folder(folder);
    }
}

pub fn rerun_if_changed(path: &Path) {
    // What the script wrote itself is newer than its start, and would rerun it every time.
    if is_in_out_dir(path) {
        return;
    }
    // A line break in a name would start a directive of its own. The folder covers its files.
    let is_one_line = |path: &&str| !path.contains(char::is_control) && path.trim() == *path;
    if let Some(path) = path.ancestors().filter_map(Path::to_str).find(is_one_line) {
        println!("cargo::rerun-if-changed={path}");
    }
}

/// Lets this crate's macros take a folder, and any folder below it. Call it in a build script.
///
/// A macro can't notice a new file, but a build script can. With this, cargo compiles the crate again
/// whenever something below the folder changes. The path is relative to the crate's `Cargo.toml`, or
/// absolute. A [`Builder`](crate::Builder) needs no such call.
///
/// ```no_run
/// // In the `main` of build.rs:
/// sheet_build::watch("assets/levels");
/// ```
///
/// Cargo then no longer runs the script for changes to other files, unless it is told of those too.
pub fn watch(folder: impl AsRef<Path>) {
    let folder = manifest_dir().join(folder);
    watch_folder(&folder);
    println!("cargo::rustc-env={}=1", watch_variable(&folder));
}

/// Runs the script again when a folder gains or loses a file.
pub fn watch_folder(folder: &Path) {
    if holds_out_dir(folder) {
        println!(
            "cargo::warning=every build is a rebuild, since the watched folder {folder:?} holds \
             cargo's own output: keep the art in a folder of its own"
        );
    }
    rerun_if_changed(folder);
}

#[cfg(feature = "pack")]
pub fn warn(report: &sheet_model::diagnostic::Report) {
    for diagnostic in report.shown() {
        warn_of(&report.render(&diagnostic, sheet_model::diagnostic::Style::Embedded));
    }
}

pub fn warn_of(message: &str) {
    for line in message.lines() {
        println!("cargo::warning={line}");
    }
}
