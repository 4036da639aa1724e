//! A path to a decoded source, with the errors that a file of any format may have.

use std::path::Path;
use std::rc::Rc;

use sheet_model::diagnostic::{Blame, Diagnostic, Report, Stop};
use sheet_model::image_file::Content;
use sheet_model::kind::Kind;
use sheet_model::limits;
use sheet_model::options::ReadOptions;
use sheet_model::source::{Source, Text};

use super::conflict;
use super::parsed::Nature;
use crate::files::{Files, cannot_read, decode};
use crate::image::{GIT_LFS_POINTER, aseprite, content_of};
use crate::kinds;
use crate::syntax::plist;

/// Reads and decodes the module's input with this index.
pub fn open_input(
    input: usize,
    files: &mut Files,
    options: &ReadOptions,
    report: &Report,
) -> Result<(Rc<Source>, Nature), Stop> {
    let name = &options.inputs[input].path;
    let path = options.resolve(name).map_err(|error| {
        let diagnostic = Diagnostic::new(format!("cannot read `{}`: {error}", name.display()));
        report.fatal(diagnostic.help("add a build.rs that writes it").blame(Blame::Input(input)))
    })?;
    open(&path, name, input, files, options, report)
}

/// Reads and decodes the file at `path`, which the user knows as `name`.
pub fn open(
    path: &Path,
    name: &Path,
    input: usize,
    files: &mut Files,
    options: &ReadOptions,
    report: &Report,
) -> Result<(Rc<Source>, Nature), Stop> {
    let unreadable =
        |error| report.fatal(cannot_read(name, &error, options).blame(Blame::Input(input)));
    let add_source = |text: Text| {
        report.add_source(|id| {
            Source::new(id, input, name.display().to_string(), path.to_owned(), text)
        })
    };

    let start = files.read_start(path, 16).map_err(unreadable)?;
    if aseprite::has_signature(&start) {
        return Ok((add_source(Text::default()), Nature::Aseprite));
    }
    if matches!(content_of(path, files), Content::Measured { .. }) {
        return Ok((add_source(Text::default()), Nature::Image));
    }
    if start.starts_with(plist::BINARY_SIGNATURE.as_bytes()) {
        let source = add_source(Text::default());
        return Err(report.fatal(plist::refuse_binary().at(source.start())));
    }
    // A list's first name may be `OTTO`, but no zero follows it.
    let is_font = kinds::is_binary_font(&start) && start.contains(&0);
    if is_font && options.kind != Kind::Font {
        let source = add_source(Text::default());
        return Err(report.fatal(kinds::misplaced(Kind::Font, options).at(source.start())));
    }

    let bytes = files.read(path, limits::METADATA_BYTES).map_err(unreadable)?;
    let source = match decode(&bytes) {
        Ok(text) => add_source(text),
        Err(not_text) => {
            let message = "this file can't be read as text: it holds a zero byte";
            let help =
                "if it is an atlas, save it as UTF-8; if it is an image, export it again as a PNG";
            let source = add_source(not_text.before.into());
            return Err(report.fatal(Diagnostic::new(message).at(source.end()).help(help)));
        }
    };
    match damage_in_transit(&source) {
        Some(diagnostic) => Err(report.fatal(diagnostic)),
        None => Ok((source, Nature::Text)),
    }
}

/// Finds what version control, or copying and pasting, has done to a text file.
pub fn damage_in_transit(source: &Source) -> Option<Diagnostic> {
    if source.text.starts_with(GIT_LFS_POINTER) {
        let diagnostic = Diagnostic::new("this is a Git LFS pointer, not the file itself");
        return Some(diagnostic.at(source.start()).help("run `git lfs pull`"));
    }
    if source.text.trim_start().starts_with("```") {
        let diagnostic = Diagnostic::new("this file starts with a Markdown code fence");
        let help = "remove this line, and the one that closes it";
        return Some(diagnostic.at(source.start()).help(help));
    }
    let marker = conflict::first_marker(&source.text)?;
    let help = "export it again from the merged art, or keep one side and remove the markers";
    Some(Diagnostic::new("this file has a merge conflict").at(source.span_of(marker)).help(help))
}
