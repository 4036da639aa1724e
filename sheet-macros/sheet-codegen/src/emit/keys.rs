//! The strings that an enum's values are saved as. They are stored data, so these rules never change.

use std::collections::{HashMap, HashSet};

use sheet_model::sheet::Alias;

pub struct Keys {
    /// For each value its name, or `name#number` where the name alone doesn't tell it apart.
    pub saved: Vec<String>,
    /// The numbered keys that can be loaded.
    pub numbered: Vec<Alias>,
}

impl Keys {
    /// Values with `ids` are numbered by them, since an id stays as a map is edited. Other values
    /// are counted among their namesakes, of which the first needs no number.
    pub fn of(names: &[&str], ids: Option<&[u32]>) -> Self {
        let mut totals: HashMap<&str, usize> = HashMap::new();
        for name in names {
            *totals.entry(name).or_default() += 1;
        }
        let mut counts: HashMap<&str, usize> = HashMap::new();
        let mut taken = HashSet::new();
        let mut keys = Self { saved: Vec::new(), numbered: Vec::new() };
        for (index, &name) in names.iter().enumerate() {
            let count = counts.entry(name).or_default();
            *count += 1;
            let (number, is_saved_by_name) = match ids {
                // Old maps have no ids.
                Some(ids) if ids[index] == 0 => (index + 1, totals[name] == 1 && !name.is_empty()),
                Some(ids) => (ids[index] as usize, totals[name] == 1 && !name.is_empty()),
                None => (*count, *count == 1),
            };
            let mut key = format!("{name}#{number}");
            // A name may look like a key, and a damaged map may repeat an id.
            while totals.contains_key(key.as_str()) || !taken.insert(key.clone()) {
                key = format!("{key}#{index}");
            }
            keys.saved.push(if is_saved_by_name { name.to_owned() } else { key.clone() });
            // An object may have had namesakes when it was saved.
            if !is_saved_by_name || ids.is_some() {
                keys.numbered.push(Alias { name: key, index });
            }
        }
        keys
    }
}
