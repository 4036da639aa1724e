//! One module for each command.

pub mod check;
pub mod dump;
pub mod expand;
pub mod extract;
pub mod pack;
pub mod preview;
pub mod size;
pub mod slice;

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use sheet_build::__private::{Diagnostic, Files};

use crate::output::{self, Result};

/// The files that a command has read, none of which it may write.
struct Inputs(HashSet<PathBuf>);

impl Inputs {
    fn of(files: &Files) -> Self {
        Self(files.opened().filter_map(|path| path.canonicalize().ok()).collect())
    }

    fn protect(&self, out: &Path) -> Result {
        if out.canonicalize().is_ok_and(|out| self.0.contains(&out)) {
            let message = format!("writing `{}` would overwrite one of the inputs", out.display());
            return Err(output::fail(
                Diagnostic::new(message).help("choose another place with `--out`"),
            ));
        }
        Ok(())
    }
}
