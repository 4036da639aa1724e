//! A font's glyphs and kerning.

use serde_json::Value;
use sheet_model::font::Face;

use crate::commands::dump;

pub fn of(face: &Face) -> Value {
    let mut font = dump::font::summary(face);
    font["glyphs"] = face.glyphs.iter().map(dump::font::character).collect();
    font["kerning"] = face.kerning.iter().map(dump::font::kerning).collect();
    font
}
