//! The message for a path that can't be read, with the path that was probably meant.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use sheet_model::diagnostic::{Caller, Diagnostic};
use sheet_model::kind::Kind;
use sheet_model::options::ReadOptions;
use sheet_model::paths::relative_to;
use sheet_model::wording::nearest;

use super::opening::names_in;

/// Explains why `written`, a path that the user gave, could not be read.
pub fn cannot_read(written: &Path, error: &io::Error, options: &ReadOptions) -> Diagnostic {
    let name = written.display();
    match error.kind() {
        ErrorKind::NotFound => {
            let diagnostic = Diagnostic::new(format!("`{name}` does not exist"));
            match (probably_meant(written, options), options.caller) {
                (Some(meant), Caller::Recipe(_)) => diagnostic.help(format!(
                    "did you mean `{}`? Write the path from the recipe's folder",
                    meant.display()
                )),
                (None, Caller::Recipe(_)) => {
                    diagnostic.help("write the path from the recipe's folder")
                }
                (Some(meant), _) => diagnostic.help(format!(
                    "did you mean \"{}\"?",
                    meant.display().to_string().replace('\\', "/")
                )),
                (None, Caller::Command) => diagnostic.help("check the path"),
                (None, _) => {
                    diagnostic.help("write the path from the folder of the crate's Cargo.toml")
                }
            }
        }
        ErrorKind::IsADirectory if options.kind == Kind::Map => {
            let world = options.caller.door(Kind::World);
            Diagnostic::new(format!("`{name}` is a folder, not a map"))
                .help(format!("name a map's file in it, or read all its maps with {world}"))
        }
        ErrorKind::IsADirectory if options.kind != Kind::Sheet => {
            let kind = options.kind.word();
            Diagnostic::new(format!("`{name}` is a folder, not a {kind}"))
                .help(format!("name the {kind}'s file in it"))
        }
        ErrorKind::IsADirectory => {
            Diagnostic::new(format!("`{name}` is a folder, not a file")).help("name a file in it")
        }
        ErrorKind::FileTooLarge => Diagnostic::new(format!("cannot read `{name}`: {error}"))
            .help("split it into several atlases"),
        _ => Diagnostic::new(format!("cannot read `{name}`: {error}"))
            .help("check the file and its permissions"),
    }
}

fn probably_meant(written: &Path, options: &ReadOptions) -> Option<PathBuf> {
    beside_caller(written, options).or_else(|| respelt(written, options))
}

/// The user may have written the path from the calling source file, as `include_bytes!` takes it.
fn beside_caller(written: &Path, options: &ReadOptions) -> Option<PathBuf> {
    let path = options.calling_folder.as_deref()?.join(written).canonicalize().ok()?;
    Some(relative_to(&path, &options.base.canonicalize().ok()?))
}

/// Replaces each part of a path that doesn't exist with the nearest name in its folder.
fn respelt(written: &Path, options: &ReadOptions) -> Option<PathBuf> {
    let mut meant = PathBuf::new();
    for part in written.to_str()?.replace('\\', "/").split_inclusive('/') {
        let folder = options.resolve(&meant).ok()?;
        if options.resolve(&meant.join(part)).ok()?.exists() {
            meant.push(part);
        } else {
            let names = names_in(&folder);
            meant.push(nearest(part.trim_end_matches('/'), names.iter().map(String::as_str))?);
        }
    }
    (meant != written).then_some(meant)
}
