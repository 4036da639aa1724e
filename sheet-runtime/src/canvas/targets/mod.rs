//! The targets that put pieces on a surface. Each has a window, and chooses a kernel for each piece.

pub(crate) mod rotated;
pub(crate) mod shaded;
pub(super) mod stretched;
pub(super) mod upright;
