//! Questions about one option, whatever its value.

use super::row::Scope;
use super::slot::Slot;
use super::table::{Opt, Options};
use crate::diagnostic::{Blame, Caller};
use crate::kind::Kind;
use crate::names;

impl Opt {
    /// The option with a value, as the caller would write it. `value` is as the macro spells it.
    pub fn spell(self, caller: Caller, value: &str) -> String {
        let mut value = value.to_owned();
        if caller == Caller::BuildScript {
            match Options::default().slot(self) {
                Slot::Size(_) => value = format!("{value}, {value}"),
                Slot::Word(slot) => {
                    value = format!("{}::{}", slot.type_name(), names::variant_of(&value))
                }
                Slot::Switch(_)
                | Slot::Number(_)
                | Slot::Decimal(_)
                | Slot::Text(_)
                | Slot::Colors(_)
                | Slot::Path(_)
                | Slot::Paths(_)
                | Slot::Patterns(_)
                | Slot::Renames(_)
                | Slot::Settings(_)
                | Slot::RustPaths(_)
                | Slot::Lints(..) => {}
            }
        }
        if let (Caller::Recipe(_), Slot::Word(_)) = (caller, Options::default().slot(self)) {
            value = format!("\"{value}\"");
        }
        caller.setting(self.row().name, &value)
    }

    pub fn suits(self, kind: Kind) -> bool {
        self.row().kinds.contains(&kind)
    }

    /// Those that say how one source is read, and so may differ between a recipe's sources.
    pub fn of_a_source() -> Vec<Self> {
        Self::ALL.iter().copied().filter(|option| option.row().scope == Scope::Source).collect()
    }

    /// One entry of an option that takes several.
    pub fn entry(self, index: usize) -> Blame {
        Blame::Option(self.row().name, index)
    }
}

impl From<Opt> for Blame {
    fn from(option: Opt) -> Self {
        option.entry(0)
    }
}
