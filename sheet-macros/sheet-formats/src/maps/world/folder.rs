//! The maps below a folder.

use std::path::Path;

use sheet_model::diagnostic::{Blame, Diagnostic, Report, Stop};
use sheet_model::options::ReadOptions;

use super::listing::{Listed, is_map};
use crate::files::{Aliases, Files, cannot_read, depend_on_folder};

/// The maps below the folder that is this input, in the order of their paths. There is at least one.
pub fn maps_in(
    folder: &Path,
    input: usize,
    files: &mut Files,
    options: &ReadOptions,
    report: &Report,
) -> Result<Vec<Listed>, Stop> {
    let fail = |diagnostic: Diagnostic| report.fatal(diagnostic.blame(Blame::Input(input)));
    let written = &options.inputs[input].path;
    let name_of = |path: &Path| written.join(path.strip_prefix(folder).unwrap_or(path));
    depend_on_folder(folder, files, options).map_err(|diagnostic| fail(*diagnostic))?;
    let paths = files
        .walk(folder, Aliases::Skip)
        .map_err(|(path, error)| fail(cannot_read(&name_of(&path), &error, options)))?;

    let mut listed = Vec::new();
    for path in paths {
        if is_map(&path, files, options) {
            listed.push(Listed { name: name_of(&path), path, input, entry: None });
        }
    }
    if listed.is_empty() {
        let diagnostic = Diagnostic::new(format!("`{}` has no Tiled map", written.display()));
        return Err(fail(
            diagnostic.help("save a `.tmx` or a `.tmj` in it, or name a world's file"),
        ));
    }
    Ok(listed)
}
