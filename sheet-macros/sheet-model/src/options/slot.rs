//! The kinds of value that an option may have.
//!
//! The macro and the command each know how to read every kind, and nothing of any one option.

use std::fmt::Display;
use std::num::ParseIntError;
use std::path::PathBuf;
use std::str::FromStr;

use crate::color::ColorChoice;
use crate::diagnostic::{Level, Levels};
use crate::keyword::Keyword;

/// Where an option's value goes.
pub enum Slot<'a> {
    /// It has no value: naming it turns it on.
    Switch(&'a mut bool),
    Number(&'a mut dyn NumberSlot),
    /// A number that needn't be whole.
    Decimal(&'a mut Option<f64>),
    /// A width and a height, or one number for both.
    Size(&'a mut Option<(u32, u32)>),
    Word(&'a mut dyn WordSlot),
    Text(&'a mut Option<String>),
    /// A number, a list of colours, or a path.
    Colors(&'a mut Option<ColorChoice>),
    Path(&'a mut Option<PathBuf>),
    /// Several files, in order.
    Paths(&'a mut Option<Vec<PathBuf>>),
    /// Names, in which `*` and `?` are wildcards.
    Patterns(&'a mut Option<Vec<String>>),
    /// Names, each with a variant.
    Renames(&'a mut Vec<(String, String)>),
    /// Names, each with a number that may have a sign and a fraction.
    Settings(&'a mut Vec<(String, f32)>),
    /// Paths such as `bevy::prelude::Component`, which are checked later.
    RustPaths(&'a mut Vec<String>),
    /// Lints, to be given this level.
    Lints(&'a mut Levels, Level),
}

/// A whole number of any width.
pub trait NumberSlot {
    fn get(&self) -> Option<String>;
    fn set(&mut self, digits: &str) -> Result<(), ParseIntError>;
}

impl<N: FromStr<Err = ParseIntError> + Display> NumberSlot for Option<N> {
    fn get(&self) -> Option<String> {
        self.as_ref().map(N::to_string)
    }

    fn set(&mut self, digits: &str) -> Result<(), ParseIntError> {
        *self = Some(digits.parse()?);
        Ok(())
    }
}

/// A [`Keyword`] of any type.
pub trait WordSlot {
    /// What its words are called in a message.
    fn kind(&self) -> &'static str;
    /// The name of its type, as a build script writes it.
    fn type_name(&self) -> &'static str;
    fn words(&self) -> Vec<&'static str>;
    fn get(&self) -> Option<&'static str>;
    /// The error is the help to show.
    fn set(&mut self, word: &str) -> Result<(), String>;
}

impl<K: Keyword> WordSlot for Option<K> {
    fn kind(&self) -> &'static str {
        K::KIND
    }

    fn type_name(&self) -> &'static str {
        K::TYPE
    }

    fn words(&self) -> Vec<&'static str> {
        K::ALL.iter().map(|(_, word)| *word).collect()
    }

    fn get(&self) -> Option<&'static str> {
        self.map(K::word)
    }

    fn set(&mut self, word: &str) -> Result<(), String> {
        *self = Some(K::from_word(word)?);
        Ok(())
    }
}
