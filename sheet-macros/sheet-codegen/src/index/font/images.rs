//! Where each glyph's pixels are stored, and where they go.
//!
//! A sheet spends about 22 bytes on each sprite, so that the linker can drop it. Text can have any
//! glyph, so a font's pixels are one array, and most fonts spend 7.

use sheet_model::font::Glyph;

use crate::columns::put_numbers;
use crate::pixels::{GLYPH_LAYOUT_BYTES, Pixels};

/// The size of the runtime's `GlyphImages`, on a 32-bit target.
const STRUCT_BYTES: usize = 44;

/// The runtime's `ImageTables`, apart from `data`.
pub struct ImageTables {
    pub records: Vec<u8>,
    pub is_wide: bool,
    pub layouts: Vec<u8>,
    pub ink_top: i32,
    pub ink_bottom: i32,
    /// The part of `layouts` that `Pixels::size` counts, since it depends on the encoding.
    counted_with_pixels: usize,
}

/// One glyph's records. The default is blank.
#[derive(Clone, Copy, Default)]
struct Stored {
    start: u32,
    len: u32,
    layout: [u32; 2],
    left: i32,
    top: i32,
    width: u32,
    height: u32,
}

impl Stored {
    fn of(glyph: &Glyph, pixels: &Pixels, starts: &[u32]) -> Self {
        let Some(sprite) = glyph.sprite else { return Self::default() };
        let entry = pixels.entries[sprite];
        if entry.bounds.w == 0 || entry.bounds.h == 0 {
            return Self::default();
        }
        Self {
            start: starts[entry.blob],
            len: pixels.blobs[entry.blob].bytes.len() as u32,
            layout: entry.layout.record(),
            left: glyph.offset.0.saturating_add_unsigned(entry.bounds.x),
            top: glyph.offset.1.saturating_add_unsigned(entry.bounds.y),
            width: entry.bounds.w,
            height: entry.bounds.h,
        }
    }

    fn is_narrow(&self) -> bool {
        self.start < 1 << 24
            && i8::try_from(self.left).is_ok()
            && i8::try_from(self.top).is_ok()
            && self.width.max(self.height) <= u8::MAX.into()
    }

    fn put(&self, records: &mut Vec<u8>, is_wide: bool) {
        let Self { start, left, top, width, height, .. } = *self;
        if is_wide {
            put_numbers(records, &[start, left as u32, top as u32], 4);
            put_numbers(records, &[width, height], 2);
        } else {
            put_numbers(records, &[start], 3);
            put_numbers(records, &[left as u32, top as u32, width, height], 1);
        }
    }
}

impl ImageTables {
    pub(super) fn of(glyphs: &[Glyph], pixels: &Pixels) -> Self {
        let mut starts = Vec::new();
        let mut end = 0;
        for blob in &pixels.blobs {
            starts.push(end as u32);
            end += pixels.linked_size(blob);
        }
        let mut all = Vec::new();
        for glyph in glyphs {
            all.push(Stored::of(glyph, pixels, &starts));
        }

        let is_wide = !all.iter().all(Stored::is_narrow);
        let has_layouts = !pixels.are_rows_of_alphas();
        let mut records = Vec::new();
        let mut layouts = Vec::new();
        for stored in &all {
            stored.put(&mut records, is_wide);
            if has_layouts {
                put_numbers(&mut layouts, &stored.layout, 1);
                put_numbers(&mut layouts, &[stored.len], 4);
            }
        }

        all.retain(|stored| stored.height > 0);
        let tops = all.iter().map(|stored| stored.top);
        let bottoms = all.iter().map(|stored| stored.top.saturating_add_unsigned(stored.height));
        Self {
            counted_with_pixels: layouts.len().min(pixels.entries.len() * GLYPH_LAYOUT_BYTES),
            records,
            is_wide,
            layouts,
            ink_top: tops.min().unwrap_or(0),
            ink_bottom: bottoms.max().unwrap_or(0),
        }
    }

    pub(super) fn bytes(&self) -> usize {
        STRUCT_BYTES + self.records.len() + self.layouts.len() - self.counted_with_pixels
    }
}
