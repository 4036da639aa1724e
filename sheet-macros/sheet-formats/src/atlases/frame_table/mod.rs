//! TOML with a `[FrameTable]`: one clip, on a grid.

#[cfg(feature = "write")]
mod edit;
mod parse;
mod read;
#[cfg(feature = "write")]
#[deny(missing_docs)]
mod storage;
#[deny(missing_docs)]
mod table;

pub(super) use self::read::RECORD;
pub(crate) use self::read::has_table;
#[cfg(feature = "write")]
pub use self::storage::{Found, Update};
pub use self::table::{FrameTable, Order};
