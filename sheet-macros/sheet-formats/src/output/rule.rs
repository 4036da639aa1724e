//! Whether a file that is already there may be replaced.

use std::path::{Path, PathBuf};

use sheet_model::diagnostic::{Caller, Diagnostic};
use sheet_model::image_file::Content;
use sheet_model::limits;
use sheet_model::names::without_image_extension;

use super::seal::{PNG_SIGNATURE, Seal, Writer};
use crate::files::Files;
use crate::image::content_of;

/// A file that may not be written, or could not be.
pub type Refusal = Box<Diagnostic>;

/// What a writer may do to a file that is already there.
///
/// Whichever it is, an input is never replaced, and nor is an image by what is no image.
#[derive(Clone, Copy, Debug)]
pub enum Replace<'a> {
    /// Any other file. The user has forced it, or the new contents keep all of the old.
    Anything,
    /// Only a file that has this command's seal, and has not changed since.
    Own(Writer),
    /// A file that the packer knows by other signs, unless its seal shows that it has changed.
    /// Atlases that are packed already may have no seal.
    Packed(Caller),
    /// Nothing. `reason` finishes "`FILE` exists, and ...".
    Nothing { reason: &'a str, help: &'a str },
}

impl Replace<'_> {
    /// Whether the file at `path` may give way to these contents.
    pub(super) fn check(self, path: &Path, contents: &[u8]) -> Result<(), Refusal> {
        if is_in_out_dir(path) {
            return Ok(());
        }
        if !contents.starts_with(PNG_SIGNATURE) && is_image(path) {
            return Err(refusal(
                path,
                "is an image, which would be lost",
                "write to another place",
            ));
        }
        self.check_owner(path)
    }

    pub(super) fn check_owner(self, path: &Path) -> Result<(), Refusal> {
        let (writer, caller) = match self {
            Self::Anything => return Ok(()),
            Self::Nothing { reason, help } => return Err(refusal(path, reason, help)),
            Self::Own(writer) => (writer, Caller::Command),
            Self::Packed(caller) => (Writer::Pack, caller),
        };
        let old = Files::default()
            .read(path, limits::IMAGE_BYTES)
            .map_err(|error| Diagnostic::cannot_write(path, &error))?;
        let command = writer.command();
        let reason = match writer.seal_of(&old) {
            Seal::Intact => return Ok(()),
            Seal::Absent if matches!(self, Self::Packed(_)) => return Ok(()),
            Seal::Absent => format!("`{command}` did not write it"),
            Seal::Broken => format!("has been changed since `{command}` wrote it"),
        };
        let force = if caller == Caller::Command { "`--force`" } else { "`.force(true)`" };
        Err(refusal(path, &reason, &format!("write to another place, or replace it with {force}")))
    }
}

fn refusal(path: &Path, reason: &str, help: &str) -> Refusal {
    Diagnostic::new(format!("`{}` exists, and {reason}", path.display())).help(help).into()
}

/// The name counts too, since an image may be damaged, or of a kind that we don't know.
fn is_image(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    without_image_extension(&name) != name
        || !matches!(content_of(path, &mut Files::default()), Content::NoImage(_))
}

/// Whether a file or a folder that exists is the build script's own.
pub fn is_in_out_dir(path: &Path) -> bool {
    let out_dir =
        std::env::var_os("OUT_DIR").and_then(|out| PathBuf::from(out).canonicalize().ok());
    out_dir.is_some_and(|out_dir| path.canonicalize().is_ok_and(|path| path.starts_with(out_dir)))
}
