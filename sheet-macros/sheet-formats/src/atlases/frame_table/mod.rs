//! TOML with a `[FrameTable]`: one clip, on a grid.

mod read;
#[deny(missing_docs)]
mod table;

pub use self::read::{read, recognise};
pub use self::table::{FrameTable, Order};
