//! Each glyph's place on its page, for an engine.

use sheet_model::atlas::Sprite;
use sheet_model::font::Glyph;
use sheet_model::geometry::Rect;

use super::numbers::Numbers;
use crate::columns::frame_columns;

/// The size of the runtime's `GlyphFrames`, on a 32-bit target.
const STRUCT_BYTES: usize = 44;

/// The runtime's `GlyphFrames`.
pub struct FrameTables {
    pub places: Numbers,
    pub columns: [(&'static str, Vec<u8>); 4],
}

impl FrameTables {
    pub(super) fn of(glyphs: &[Glyph], sprites: &[Sprite]) -> Self {
        let mut places = Vec::new();
        let mut framed = Vec::new();
        for glyph in glyphs {
            let sprite = glyph.sprite.map(|index| &sprites[index]);
            let Rect { x, y, w, h } = sprite.map(|sprite| sprite.cut.rect).unwrap_or_default();
            places.extend([glyph.offset.0, glyph.offset.1, x as i32, y as i32, w as i32, h as i32]);
            // A blank glyph has an empty rect. The rest of its frame is another's, so that a column
            // in which all the others are equal still takes one record.
            framed.extend(sprite.or(sprites.first()));
        }
        Self { places: Numbers::of(&places), columns: frame_columns(&framed) }
    }

    pub(super) fn bytes(&self) -> usize {
        let mut bytes = STRUCT_BYTES + self.places.bytes.len();
        for (_, column) in &self.columns {
            bytes += column.len();
        }
        bytes
    }
}
