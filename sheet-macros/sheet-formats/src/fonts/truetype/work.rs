//! A limit on the work of reading `GSUB`, a few bytes of which can list a table many times over.

use skrifa::raw::ReadError;

const MOST_STEPS: usize = 1 << 24;

/// The table is damaged, or takes more work than any real font's.
pub struct Unreadable;

impl From<ReadError> for Unreadable {
    fn from(_: ReadError) -> Self {
        Self
    }
}

#[derive(Default)]
pub struct Work {
    steps: usize,
}

impl Work {
    pub fn spend(&mut self, steps: usize) -> Result<(), Unreadable> {
        self.steps = self.steps.saturating_add(steps);
        if self.steps > MOST_STEPS { Err(Unreadable) } else { Ok(()) }
    }
}
