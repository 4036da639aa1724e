//! Where the paths in a macro call or a build script start.

use std::path::PathBuf;

/// The crate's folder, or else the current one.
pub fn manifest_dir() -> PathBuf {
    std::env::var_os("CARGO_MANIFEST_DIR").map(PathBuf::from).unwrap_or_default()
}
