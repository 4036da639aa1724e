//! A project's enums. It holds a copy of each external one, so their files are never read.

use std::collections::{HashMap, HashSet};

use sheet_model::map::{Enum, Storage};

use crate::maps::ldtk::keys;
use crate::syntax::Entry;

#[derive(Default)]
pub struct Enums {
    values: HashMap<String, Values>,
    names: HashMap<u32, String>,
}

struct Values {
    first: String,
    all: HashSet<String>,
}

impl Enums {
    pub fn read(definitions: Entry<'_>, declared: &mut Vec<Enum>) -> Self {
        let mut enums = Self::default();
        let local = keys::objects(definitions, "enums");
        for entry in local.into_iter().chain(keys::objects(definitions, "externalEnums")) {
            let (name, span) = entry.name(&["identifier"]);
            let entry = entry.named("enum", &name);
            let mut all = HashSet::new();
            let mut values = Vec::new();
            for value in keys::objects(entry, "values") {
                let id = value.name(&["id"]).0.into_owned();
                if all.insert(id.clone()) {
                    values.push(id);
                }
            }
            let name = name.to_string();
            enums.names.extend(entry.integer("uid", u32::MAX).map(|uid| (uid, name.clone())));
            if !enums.values.contains_key(&name) {
                let first = values.first().cloned().unwrap_or_default();
                enums.values.insert(name.clone(), Values { first, all });
                declared.push(Enum { name, values, is_flags: false, storage: Storage::Text, span });
            }
        }
        enums
    }

    pub fn name_of(&self, uid: u32) -> Option<&str> {
        self.names.get(&uid).map(String::as_str)
    }

    /// An enum's first value, which is empty if it has none. `None` if there is no such enum.
    pub fn first_of(&self, name: &str) -> Option<&str> {
        Some(&self.values.get(name)?.first)
    }

    pub fn has_value(&self, name: &str, value: &str) -> bool {
        self.values.get(name).is_some_and(|values| values.all.contains(value))
    }
}
