//! How numbers are written in a dump.

use serde_json::{Value, json};
use sheet_model::geometry::Rect;

pub fn rect(Rect { x, y, w, h }: Rect) -> [u32; 4] {
    [x, y, w, h]
}

/// A whole number has no point, and a fraction of a size loses the noise of its arithmetic.
pub fn number(value: f64) -> Value {
    let value = (value * 1e6).round() / 1e6;
    if value.fract() == 0.0 { json!(value as i64) } else { json!(value) }
}

pub fn point((x, y): (f64, f64)) -> Value {
    json!([number(x), number(y)])
}
