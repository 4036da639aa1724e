//! A font's glyphs and kerning, and the translations that it was made for.

use serde_json::{Value, json};
use sheet_formats::files::Files;
use sheet_formats::texts::transcribe;
use sheet_model::diagnostic::Report;
use sheet_model::font::Face;
use sheet_model::options::Options;

use crate::commands::dump;

pub fn of(face: &Face) -> Value {
    let mut font = dump::font::summary(face);
    font["glyphs"] = face.glyphs.iter().map(dump::font::character).collect();
    font["kerning"] = face.kerning.iter().map(dump::font::kerning).collect();
    font
}

/// The texts of each file of `chars_from`. The pipeline has reported any that can't be read.
pub fn translations(options: &Options, files: &mut Files) -> Value {
    let unheard = Report::new(Default::default(), options.read.caller);
    let mut translations = Vec::new();
    for path in options.read.chars_from.iter().flatten() {
        if let Ok(texts) = transcribe(path, files, &options.read, &unheard) {
            translations.push(json!({"file": path.display().to_string(), "texts": texts}));
        }
    }
    translations.into()
}
