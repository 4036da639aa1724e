//! TOML with a `[FrameTable]`: one clip, on a grid.

mod edit;
mod parse;
mod read;
#[deny(missing_docs)]
mod storage;
#[deny(missing_docs)]
mod table;

pub(super) use self::read::RECORD;
pub(crate) use self::read::has_table;
pub use self::storage::{Found, Update};
pub use self::table::{FrameTable, Order};
