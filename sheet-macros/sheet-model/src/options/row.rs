//! What the table says of each option.

use crate::kind::Kind;

/// What is said of an option, wherever it is offered.
#[derive(Clone, Copy, Debug)]
pub struct Row {
    /// As the macro spells it. A flag has `-` for `_`.
    pub name: &'static str,
    pub help: &'static str,
    /// A value, as the macro spells it.
    pub example: &'static str,
    /// What stands for the value in the command's help.
    pub placeholder: &'static str,
    pub topic: Topic,
    pub(super) needs: Need,
    /// The kinds of module that it means something to.
    pub(super) kinds: &'static [Kind],
    pub(super) scope: Scope,
}

/// A heading of the command's help.
#[derive(Clone, Copy, Debug)]
pub enum Topic {
    Reading,
    Enums,
    Fonts,
    Colors,
    Pixels,
    Lints,
}

/// What an option has no effect without.
#[derive(Clone, Copy, Debug)]
pub(super) enum Need {
    Nothing,
    Cell,
    Pixels,
    External,
    PixelsOrEmbed,
    PixelsOrColors,
    /// `pixels`, or the command, which can show sprites that have no pixel format.
    Pictures,
    IndexedPixels,
    MonoPixels,
    Mask,
}

/// What has one value of an option.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Scope {
    Module,
    /// It says how one source is read, and so may differ between a recipe's sources.
    Source,
}
