//! XML, JSON and property lists, as one kind of tree that remembers where everything was.

mod entry;
pub mod json;
mod lists;
pub mod plist;
#[cfg(feature = "fonts")]
pub mod records;
mod slot;
pub mod toml;
mod tree;
pub mod xml;

pub use entry::{Entry, Subject, check_number, parse_number};
pub use slot::Kind;
pub use tree::{Node, Tree};
