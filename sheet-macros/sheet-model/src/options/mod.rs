//! What the user asked for, whether through the macro, a build script or the command.

mod check;
mod check_colors;
mod check_encoding;
mod check_external;
mod check_fonts;
mod check_format;
mod check_kind;
mod check_section;
mod derives;
mod expansion;
mod opt;
mod ranges;
mod row;
mod slot;
mod table;
mod values;
mod words;

pub use self::derives::DerivePath;
pub use self::row::{Row, Topic};
pub use self::slot::{NumberSlot, Slot, WordSlot};
pub use self::table::{
    ColorOptions, EnumOptions, Input, Opt, Options, Place, ReadOptions, StoreOptions,
};
