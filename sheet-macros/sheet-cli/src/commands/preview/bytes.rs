//! The bytes that `max_bytes` counts.

use serde_json::{Value, json};
use sheet_codegen::index::Tables;
use sheet_codegen::module::{Module, Part};
use sheet_codegen::pixels::Pixels;
use sheet_model::options::Options;
use sheet_model::pages::Embedded;

/// Null where nothing is counted, or where a part failed and the total would be too low.
pub fn counted(module: &Module, options: &Options) -> Value {
    if matches!(module.pixels, Part::Failed) || matches!(module.embedded, Part::Failed) {
        return Value::Null;
    }
    let pixels = module.pixels.made();
    let mut parts = Vec::new();
    if let Some(size) = pixels.map(Pixels::size) {
        parts.push(("pixels".to_owned(), size.pixels));
        parts.push(("their table".to_owned(), size.table));
        parts.push(("palette".to_owned(), size.palette));
    }
    let table_bytes = module.tables.as_ref().map_or(0, Tables::bytes);
    parts.push((format!("the {}'s tables", options.kind.word()), table_bytes));
    if let Some(files) = module.embedded.made() {
        parts.push(("embedded pages".to_owned(), files.iter().map(Embedded::size).sum()));
    }
    parts.retain(|(_, bytes)| *bytes > 0);
    if parts.is_empty() {
        return Value::Null;
    }
    json!({
        "total": parts.iter().map(|(_, bytes)| bytes).sum::<u64>(),
        "most": options.max_bytes,
        "parts": parts,
        "format": pixels.map(|pixels| format!("{}, {}", pixels.plan.format, pixels.plan.encoding)),
        "sprites": pixels.map(|pixels| pixels.sprite_sizes().collect::<Vec<_>>()),
    })
}
