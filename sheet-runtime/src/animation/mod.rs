//! Clips, their timing, and what plays them.

pub(crate) mod clip;
pub(crate) mod player;
pub(crate) mod timeline;
