//! A caller's buffer, and the second half of the route to it: a target puts pieces, with kernels.

mod bit_planes;
pub(crate) mod buffer;
#[cfg(feature = "maps")]
pub(crate) mod cell_row;
pub(crate) mod kernels;
pub(crate) mod route;
pub(crate) mod surface;
pub(crate) mod targets;
