//! Folders, images, Aseprite files, atlases and recipes to one atlas.

mod contents;
mod facts;
mod file;
mod folder;
mod job;
mod json;
mod lines;
mod losses;
mod packer;
mod page;
mod painted;
mod place;
mod signature;
mod sources;
mod write;
mod xml;

pub use self::job::{Job, pack};
pub use self::packer::Packer;
