//! The build script API. `build.rs` calls it.

mod packer;
mod signatures;
mod traits;
mod words;
