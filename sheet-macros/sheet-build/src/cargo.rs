//! What a build script tells cargo.

use std::path::{Path, PathBuf};

use crate::diagnostic::{Diagnostic, Report, Style};
use crate::error::Error;

/// The crate's folder, or else the current one.
pub fn manifest_dir() -> PathBuf {
    std::env::var_os("CARGO_MANIFEST_DIR").map(PathBuf::from).unwrap_or_default()
}

pub fn out_dir() -> Result<PathBuf, Error> {
    let missing = || {
        Error::from_diagnostic(
            Diagnostic::new("`OUT_DIR` is not set").help("call this from a build script"),
        )
    };
    std::env::var_os("OUT_DIR").map(PathBuf::from).ok_or_else(missing)
}

pub fn rerun_if_changed(path: &Path) {
    // A line break in a name would start a directive of its own. The folder covers its files.
    let is_one_line = |path: &&str| !path.contains(char::is_control) && path.trim() == *path;
    if let Some(path) = path.ancestors().filter_map(Path::to_str).find(is_one_line) {
        println!("cargo::rerun-if-changed={path}");
    }
}

pub fn warn(report: &Report) {
    for diagnostic in report.shown() {
        report
            .render(&diagnostic, Style::Embedded)
            .lines()
            .for_each(|line| println!("cargo::warning={line}"));
    }
}
