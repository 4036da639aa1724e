//! The keys of a font's dump.

use serde_json::{Value, json};
use sheet_model::font::{Face, Glyph, Kerning};

pub fn summary(face: &Face) -> Value {
    json!({"line_height": face.line_height, "base": face.base, "fallback": face.fallback.map(glyph)})
}

pub fn character(&(character, own): &(char, Glyph)) -> Value {
    json!({"char": character, "sprite": own.sprite, "offset": own.offset, "advance": own.advance})
}

fn glyph(glyph: Glyph) -> Value {
    json!({"sprite": glyph.sprite, "offset": glyph.offset, "advance": glyph.advance})
}

pub fn kerning(kerning: &Kerning) -> Value {
    json!({"first": kerning.first, "second": kerning.second, "amount": kerning.amount})
}
