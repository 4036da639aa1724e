//! What the user asked for, whether through the macro, a build script or the command.

mod check;
mod check_colors;
mod check_encoding;
mod check_format;
mod check_kind;
mod check_section;
mod derives;
mod ranges;
mod slot;
mod table;

pub use self::derives::DerivePath;
pub use self::slot::{NumberSlot, Slot, WordSlot};
pub use self::table::{Input, Opt, Options, Place, Row, Topic};
