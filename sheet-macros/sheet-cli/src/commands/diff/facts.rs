//! What is known of an item, in words, and where two versions of that differ.

use std::collections::HashMap;

use serde_json::Value;
use sheet_model::wording::list;

/// One fact's value.
#[derive(Clone)]
pub struct Worded {
    pub text: String,
    /// The position, in its own version, of the level that it leads to.
    pub level: Option<usize>,
}

impl From<String> for Worded {
    fn from(text: String) -> Self {
        Self { text, level: None }
    }
}

/// A fact that has changed. A version may lack it.
pub struct Fact {
    pub name: String,
    pub old: Option<Worded>,
    pub new: Option<Worded>,
}

impl Fact {
    /// `None` if the two are the same.
    pub fn between(name: impl Into<String>, [old, new]: [Option<String>; 2]) -> Option<Self> {
        if old == new {
            return None;
        }
        Some(Self { name: name.into(), old: old.map(Worded::from), new: new.map(Worded::from) })
    }
}

/// An item's facts in one version. What is nested has a path for a name, as `shapes[0].size` is.
///
/// No value has the number of a sprite or a level, which another version may count otherwise.
#[derive(Default)]
pub struct Facts(Vec<(String, Worded)>);

impl Facts {
    pub fn add(&mut self, name: impl Into<String>, value: impl Into<Worded>) {
        self.0.push((name.into(), value.into()));
    }

    pub fn add_any(&mut self, name: &str, value: Option<String>) {
        if let Some(value) = value {
            self.add(name, value);
        }
    }

    /// Adds the keys of a dump, each after `prefix`, but for `name`, `properties` and `left_out`.
    pub fn add_dumped(&mut self, prefix: &str, dumped: &Value, left_out: &[&str]) {
        for (key, value) in dumped.as_object().into_iter().flatten() {
            if key == "name" || key == "properties" || left_out.contains(&key.as_str()) {
                continue;
            }
            match value {
                Value::Null => {}
                Value::String(text) if text.is_empty() => {}
                Value::Array(items) if items.is_empty() => {}
                Value::Object(_) => self.add_dumped(&format!("{prefix}{key}."), value, &[]),
                _ => self.add(format!("{prefix}{key}"), worded(value)),
            }
        }
    }

    /// Those that differ, in the new order, and then those that are gone.
    pub fn compare(&self, new: &Self) -> Vec<Fact> {
        let mut old: HashMap<&str, &Worded> =
            self.0.iter().map(|(name, value)| (name.as_str(), value)).collect();
        let mut facts = Vec::new();
        for (name, is) in &new.0 {
            let was = old.remove(name.as_str());
            if was.is_none_or(|was| was.text != is.text) {
                facts.push(Fact { name: name.clone(), old: was.cloned(), new: Some(is.clone()) });
            }
        }
        for (name, was) in self.0.iter().filter(|(name, _)| old.contains_key(name.as_str())) {
            facts.push(Fact { name: name.clone(), old: Some(was.clone()), new: None });
        }
        facts
    }
}

fn worded(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        Value::Array(items) => format!("({})", list(items.iter().map(worded))),
        _ => value.to_string(),
    }
}

/// Red, green, blue and any alpha, as in `#ff8000`. An alpha of 255 is left out.
pub fn color(channels: &[u8]) -> String {
    let channels = if let [rgb @ .., 255] = channels
        && rgb.len() == 3
    {
        rgb
    } else {
        channels
    };
    channels.iter().fold("#".into(), |text, channel| format!("{text}{channel:02x}"))
}
