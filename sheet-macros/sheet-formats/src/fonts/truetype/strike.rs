//! The bitmaps that a font has for one size.

use skrifa::bitmap::{BitmapData, BitmapFormat, BitmapStrike, BitmapStrikes};
use skrifa::raw::TableProvider;
use skrifa::{FontRef, GlyphId};

use super::shape::{Ink, Shape};

pub struct Strike<'a> {
    bitmaps: BitmapStrike<'a>,
    /// The pixels of a line above its baseline.
    pub ascent: i32,
    /// And those below it.
    pub descent: i32,
}

/// The sizes at which a font has bitmaps of one colour.
pub fn sizes(font: &FontRef<'_>) -> Vec<u8> {
    let Ok(table) = font.eblc() else { return Vec::new() };
    let square = table.bitmap_sizes().iter().filter(|size| size.ppem_x() == size.ppem_y());
    square.map(|size| size.ppem_y()).collect()
}

impl<'a> Strike<'a> {
    pub fn of(font: &FontRef<'a>, size: u32) -> Option<Self> {
        let records = font.eblc().ok()?.bitmap_sizes();
        let size = u8::try_from(size).ok()?;
        let index = records.iter().position(|one| one.ppem_x() == size && one.ppem_y() == size)?;
        let line = records[index].hori();
        Some(Self {
            bitmaps: BitmapStrikes::with_format(font, BitmapFormat::Ebdt)?.get(index)?,
            ascent: line.ascender().into(),
            // Fonts give it either sign.
            descent: line.descender().unsigned_abs().into(),
        })
    }

    /// It is `None` for a glyph that has no bitmap at this size.
    pub fn shape(&self, id: GlyphId) -> Option<Shape> {
        let glyph = self.bitmaps.get(id)?;
        let BitmapData::Mask(mask) = glyph.data else { return None };
        let mut coverage = vec![0; (glyph.width * glyph.height) as usize];
        mask.decode_to_slice(glyph.width, glyph.height, &mut coverage).ok()?;
        Some(Shape {
            ink: Ink::Bitmap(coverage),
            corner: (glyph.inner_bearing_x as i32, -glyph.inner_bearing_y as i32),
            size: (glyph.width, glyph.height),
            advance: glyph.advance? as i32,
        })
    }
}
