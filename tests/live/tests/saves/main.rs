//! Art that is edited under a running program.

mod fonts;
mod maps;
mod sheets;
