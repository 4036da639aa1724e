//! A font's tables.

use sheet_model::diagnostic::Stop;
use sheet_model::font::Face;

use super::context::Context;

pub struct Tables;

impl Tables {
    pub fn make(_: &Face, _: Context<'_>) -> Result<Self, Stop> {
        Ok(Self)
    }

    /// What they take on a 32-bit target, as `max_bytes` counts it.
    pub fn bytes(&self) -> u64 {
        0
    }
}
