//! All that the feature `live` adds: noticing a save, and making tables of it as a build would.

pub(crate) mod built;
pub(crate) mod clips;
pub(crate) mod follower;
pub(crate) mod kept;
#[cfg(feature = "maps")]
pub(crate) mod map;
mod pages;
pub(crate) mod pixels;
mod slices;
pub(crate) mod sprites;
mod stamps;
pub(crate) mod update;
pub(crate) mod version;
