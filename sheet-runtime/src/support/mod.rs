//! What every other folder leans on.

pub(crate) mod checked;
pub(crate) mod records;
pub(crate) mod sealed;
