//! One module for each command.

pub mod bundle;
pub mod check;
pub mod diff;
pub mod dump;
pub mod expand;
pub mod extract;
pub mod init;
pub mod pack;
pub mod preview;
pub mod render;
pub mod size;
pub mod slice;
