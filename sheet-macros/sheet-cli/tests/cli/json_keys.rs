//! The keys of a map's and a font's dump, each at its place. They may be added to, and never removed.

use std::collections::BTreeSet;

use serde_json::Value;

use crate::Folder;

const ROOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../..");

/// Adds a line for each kind of value that each path has, such as `.layers[].name: string`.
fn gather(path: &str, value: &Value, lines: &mut BTreeSet<String>) {
    let kind = match value {
        // Their keys are the user's.
        Value::Object(_) if path.ends_with(".properties") => "object",
        Value::Object(entries) => {
            for (key, value) in entries {
                gather(&format!("{path}.{key}"), value, lines);
            }
            return;
        }
        Value::Array(items) if items.first().is_some_and(Value::is_object) => {
            for item in items {
                gather(&format!("{path}[]"), item, lines);
            }
            return;
        }
        Value::Array(_) => "array",
        Value::String(_) => "string",
        Value::Number(_) => "number",
        Value::Bool(_) => "bool",
        Value::Null => "null",
    };
    lines.insert(format!("{path}: {kind}\n"));
}

fn keys_of(file: &str) -> String {
    let folder = Folder::new();
    let output = folder.command().arg("dump").arg(format!("{ROOT}/{file}")).output().unwrap();
    let mut lines = BTreeSet::new();
    gather("", &serde_json::from_slice(&output.stdout).unwrap(), &mut lines);
    lines.into_iter().collect()
}

#[test]
fn of_a_map() {
    assert_snapshot!(keys_of("tests/maps/everything.tmx"));
}

#[test]
fn of_a_font() {
    assert_snapshot!(keys_of("examples/assets/small.fnt"));
}
