//! Files of translations, read for the characters that their texts show.
//!
//! Each reader finds the texts, and undoes their escapes. What is perhaps shown, and perhaps not, is
//! noted as that: it is kept where a font has it, and fails no build.

mod csv;
mod escapes;
mod fluent;
mod gettext;
mod input;
mod json;
mod placeholders;
mod toml;
mod transcript;
mod uses;

pub use self::input::{read, transcribe};
pub use self::uses::{Place, Uses};
