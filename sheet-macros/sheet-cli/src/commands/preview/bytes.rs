//! The bytes that `max_bytes` counts.

use serde_json::{Value, json};
use sheet_codegen::module::Parts;
use sheet_model::options::StoreOptions;

/// Null where nothing is counted, or where a part failed and the total would be too low.
pub fn counted(module: &Parts, options: &StoreOptions) -> Value {
    if module.pixels.has_failed() || module.embedded.has_failed() {
        return Value::Null;
    }
    let pixels = module.pixels.made();
    let counted = module.counted();
    let mut parts = vec![
        ("pixels".to_owned(), counted.images.pixels),
        ("their table".to_owned(), counted.images.table),
        ("palette".to_owned(), counted.images.palette),
        (format!("the {}'s tables", module.kind().word()), counted.index),
        ("embedded pages".to_owned(), counted.embedded),
    ];
    parts.retain(|(_, bytes)| *bytes > 0);
    if parts.is_empty() {
        return Value::Null;
    }
    json!({
        "total": counted.total(),
        "most": options.max_bytes,
        "parts": parts,
        "format": pixels.map(|pixels| format!("{}, {}", pixels.plan.format, pixels.plan.encoding)),
        "sprites": pixels.map(|pixels| pixels.sprite_sizes().collect::<Vec<_>>()),
    })
}
