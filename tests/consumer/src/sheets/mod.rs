//! What `include_sheet!` reads and generates.

mod aseprite;
mod files;
mod folders;
mod frames;
mod generated;
mod pages;
mod signatures;
mod traits;
