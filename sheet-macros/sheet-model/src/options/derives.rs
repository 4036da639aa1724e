//! The paths that `derive` takes. They are the only text of a user's that becomes code as it is.

use super::table::{EnumOptions, Opt};
use crate::diagnostic::Diagnostic;
use crate::names::is_identifier;
use crate::wording::Quoted;

/// The standard derives whose traits every generated enum has.
const STANDARD: [&str; 8] =
    ["Clone", "Copy", "Debug", "PartialEq", "Eq", "PartialOrd", "Ord", "Hash"];

/// A path, each of whose segments is an identifier, `crate` or `super`.
pub struct DerivePath<'a> {
    /// Whether it starts with `::`.
    pub is_global: bool,
    pub segments: Vec<&'a str>,
}

impl<'a> DerivePath<'a> {
    fn parse(text: &'a str) -> Option<Self> {
        let after_colons = text.trim().strip_prefix("::");
        let is_global = after_colons.is_some();
        let segments: Vec<&str> = after_colons.unwrap_or(text).split("::").map(str::trim).collect();
        let keywords = match segments[0] {
            "crate" if !is_global => 1,
            "super" if !is_global => segments.iter().take_while(|word| **word == "super").count(),
            _ => 0,
        };
        let names = &segments[keywords..];
        let is_path = !names.is_empty() && names.iter().all(|name| is_identifier(name));
        is_path.then_some(Self { is_global, segments })
    }

    fn last(&self) -> &'a str {
        self.segments[self.segments.len() - 1]
    }

    /// Whether it is in the standard library or its prelude.
    fn is_standard(&self) -> bool {
        self.segments.len() == 1 || matches!(self.segments[0], "core" | "std")
    }

    /// Whether it asks for just what the enums have anyway.
    fn is_needless(&self) -> bool {
        self.is_standard() && STANDARD.contains(&self.last())
    }
}

impl EnumOptions {
    /// The derives to add to each enum, each of them once.
    pub fn derives(&self) -> Vec<DerivePath<'_>> {
        let mut paths: Vec<DerivePath<'_>> = Vec::new();
        for path in self.derive.iter().filter_map(|text| DerivePath::parse(text)) {
            if !path.is_needless() && paths.iter().all(|other| other.segments != path.segments) {
                paths.push(path);
            }
        }
        paths
    }

    pub(super) fn bad_derives(&self) -> Vec<Diagnostic> {
        let mut faults = Vec::new();
        for (index, text) in self.derive.iter().enumerate() {
            if let Some(fault) = self.bad_derive(text) {
                faults.push(fault.blame(Opt::Derive.entry(index)));
            }
        }
        faults
    }

    fn bad_derive(&self, text: &str) -> Option<Diagnostic> {
        let example = Opt::Derive.row().example;
        let Some(path) = DerivePath::parse(text) else {
            let message = format!("{} in `derive` is no Rust path", Quoted(text));
            return Some(Diagnostic::new(message).help(format!("write one such as `{example}`")));
        };
        if path.is_needless() {
            return None;
        }
        let name = path.last();
        let is_implemented = match name {
            "Display" | "FromStr" => true,
            "Serialize" | "Deserialize" => self.serde && path.segments[0].starts_with("serde"),
            "Format" => self.defmt && path.segments[0].starts_with("defmt"),
            _ => STANDARD.contains(&name),
        };
        if is_implemented {
            let message = format!("the enums already implement `{name}`");
            return Some(Diagnostic::new(message).help(format!("leave out {}", Quoted(text))));
        }
        if name == "Default" && path.is_standard() {
            let help = "write `impl Default` for the enum that needs it, in your own code";
            return Some(Diagnostic::new("`Default` can't tell which variant to give").help(help));
        }
        if path.segments.len() == 1 {
            let message = format!("{} in `derive` is not a full path", Quoted(text));
            let diagnostic =
                Diagnostic::new(message).note("the generated module doesn't see your imports");
            return Some(diagnostic.help(format!("start with its crate, as in `{example}`")));
        }
        None
    }
}
