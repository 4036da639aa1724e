//! The fields of entities and levels: their types, and their values.

mod enums;
mod types;
mod values;

pub use self::enums::Enums;
pub use self::types::Field;
pub use self::values::read;
