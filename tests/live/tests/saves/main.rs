//! Art that is edited under a running program.

mod maps;
mod sheets;
