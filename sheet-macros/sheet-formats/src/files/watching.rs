//! Folders as sources. A new file in one must never leave a stale build.
//!
//! Stable Rust gives a macro no way to watch a folder. A build script can, and tells the crate's
//! macros that it does with a variable in their environment.

use std::path::Path;

use sheet_model::diagnostic::{Caller, Diagnostic};
use sheet_model::options::ReadOptions;
use sheet_model::paths::{tidied, way_to};

use super::opening::Files;
use super::snapshot::Question;

/// The variable that is set for a crate whose build script watches this folder.
pub fn watch_variable(folder: &Path) -> String {
    let folder = folder.canonicalize().unwrap_or_else(|_| tidied(folder));
    format!("SHEET_WATCHES_{:08X}", crc32fast::hash(folder.as_os_str().as_encoded_bytes()))
}

/// Notes that a module depends on which files a folder holds.
///
/// For a macro whose build script doesn't watch it, the error has that script.
pub fn depend_on_folder(
    folder: &Path,
    files: &mut Files,
    options: &ReadOptions,
) -> Result<(), Box<Diagnostic>> {
    let folder = tidied(folder);
    let needs_script = options.caller.outermost() == Caller::Macro && options.rerun.is_none();
    if needs_script && !is_watched(&folder, files) {
        return Err(Box::new(unwatched(&folder, options)));
    }
    files.listed.push(folder);
    Ok(())
}

pub(super) fn is_watched(folder: &Path, files: &mut Files) -> bool {
    // Only the build script writes there, and the crate is compiled again after each of its runs.
    let is_generated = std::env::var_os("OUT_DIR").is_some_and(|out| folder.starts_with(out));
    let is_watched = is_generated
        || folder.ancestors().any(|above| std::env::var_os(watch_variable(above)).is_some());
    files.note(folder, Question::IsWatched, &is_watched);
    is_watched
}

fn unwatched(folder: &Path, options: &ReadOptions) -> Diagnostic {
    let written = way_to(folder, &options.base.join("Cargo.toml"));
    let mut diagnostic = Diagnostic::new(format!("no build script watches the folder `{written}`"))
        .note("a macro can't notice a new file in a folder, but a build script can");
    // `help` would escape the line breaks.
    diagnostic.help = Some(format!(
        "add `sheet-build` to [build-dependencies], and write this build.rs:\n\
         fn main() {{\n    sheet_build::watch({written:?});\n}}"
    ));
    diagnostic
}
