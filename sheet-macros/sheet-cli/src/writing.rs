//! What the commands that write files share.

use std::path::Path;

use clap::Args;
use sheet_formats::output::{Batch, Replace, clean_up_and_exit};

use crate::output::{self, Result};

/// What a shell reports of a program that Ctrl-C ended.
const INTERRUPTED: i32 = 130;

#[derive(Args, Clone, Copy)]
pub struct Force {
    /// Replace files that are not this command's own, unchanged output. An input is never replaced
    #[arg(long)]
    force: bool,
}

impl Force {
    /// Anything if the flag was given, and else what the command may replace by itself.
    pub fn or(self, unforced: Replace<'_>) -> Replace<'_> {
        if self.force { Replace::Anything } else { unforced }
    }
}

/// Writes one file that was made from `inputs`.
pub fn write<'a>(
    path: &Path,
    contents: &[u8],
    inputs: impl IntoIterator<Item = &'a Path>,
    replace: Replace<'_>,
) -> Result {
    Batch::new(inputs).write(path, contents, replace).map_err(|refusal| output::fail(*refusal))
}

/// Has Ctrl-C, or a request to end, remove what is half written.
pub fn clean_up_when_interrupted() {
    // With no handler the command still does its work.
    _ = ctrlc::set_handler(|| clean_up_and_exit(INTERRUPTED));
}
