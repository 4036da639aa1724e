//! Who is asking. A message's help is written in that caller's syntax.

use super::lint::Lint;
use crate::kind::Kind;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Caller {
    Macro,
    #[default]
    BuildScript,
    Command,
    /// A recipe, and who is reading it.
    Recipe(&'static Caller),
}

impl Caller {
    /// This caller, while it reads a recipe.
    pub fn in_recipe(self) -> Self {
        match self {
            Self::Macro => Self::Recipe(&Self::Macro),
            Self::BuildScript => Self::Recipe(&Self::BuildScript),
            Self::Command => Self::Recipe(&Self::Command),
            Self::Recipe(_) => self,
        }
    }

    /// The macro, the build script or the command, whether or not it is reading a recipe.
    pub fn outermost(self) -> Self {
        if let Self::Recipe(reader) = self { *reader } else { self }
    }

    /// The advice to allow a lint, such as "write `allow(overlap)`".
    pub fn allow(self, lint: Lint) -> String {
        match self {
            Self::Macro => format!("write `allow({lint})`"),
            Self::BuildScript => format!("call `.allow(Lint::{lint:?})`"),
            Self::Command => format!("pass `--allow {lint}`"),
            Self::Recipe(_) => format!("write `allow = [\"{lint}\"]` in the recipe"),
        }
    }

    /// The advice to turn on a feature.
    pub fn enable(self, feature: &str) -> String {
        let owner = match self {
            Self::Macro => "sheet-runtime",
            Self::BuildScript | Self::Command => "sheet-build",
            Self::Recipe(reader) => return reader.enable(feature),
        };
        format!("add `features = [\"{feature}\"]` to {owner} in Cargo.toml")
    }

    /// The way to read a file as this kind, such as "`include_map!`".
    pub fn door(self, kind: Kind) -> String {
        let word = kind.word();
        match self {
            Self::Macro => format!("`include_{word}!`"),
            Self::BuildScript if kind == Kind::Sheet => "`Builder::new`".into(),
            Self::BuildScript => format!("`Builder::{word}`"),
            Self::Command => format!("`--as {word}`"),
            Self::Recipe(_) => format!("`[{word}]`"),
        }
    }

    /// A setting with its value, such as "`padding = 2`", "`.padding(2)`" or "`--padding 2`".
    pub fn setting(self, name: &str, value: &str) -> String {
        match self {
            Self::Macro | Self::Recipe(_) => format!("`{name} = {value}`"),
            Self::BuildScript => format!("`.{name}({value})`"),
            Self::Command => format!("`--{} {value}`", name.replace('_', "-")),
        }
    }
}
