//! Where each glyph's pixels are stored, and where they go.
//!
//! A sheet spends about 22 bytes on each sprite, so that the linker can drop it. Text can have any
//! glyph, so a font's pixels are one array, and most fonts spend 4 or 5.

use sheet_model::encoding::Encoding;
use sheet_model::font::Glyph;

use crate::columns::put_numbers;
use crate::pixels::{GLYPH_LAYOUT_BYTES, Layout, Pixels};

/// The size of the runtime's `GlyphImages`, on a 32-bit target.
const STRUCT_BYTES: usize = 48;

/// The runtime's `ImageTables`, apart from `data`.
pub struct ImageTables {
    pub records: Vec<u8>,
    pub packing: Packing,
    pub layouts: Vec<u8>,
    pub ink_left: i32,
    pub ink_top: i32,
    pub ink_bottom: i32,
    /// The part of `layouts` that `Pixels::size` counts, since it depends on the encoding.
    counted_with_pixels: usize,
}

/// How many bits a font's records have for each field.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Packing {
    pub record_len: u8,
    pub start_bits: u8,
    pub side_bits: u8,
}

impl Packing {
    /// For a font whose numbers pass these bits, and are stored whole.
    const WIDE: Self = Self { record_len: 16, start_bits: 24, side_bits: 8 };

    fn of(all: &[Stored], ink_corner: (i32, i32)) -> Self {
        let (mut starts, mut sides) = (1, 1);
        for stored in all {
            starts |= stored.start;
            for side in stored.sides(ink_corner) {
                sides |= side;
            }
        }
        let (start_bits, side_bits) = (starts.ilog2() as u8 + 1, sides.ilog2() as u8 + 1);
        if start_bits > Self::WIDE.start_bits || side_bits > Self::WIDE.side_bits {
            return Self::WIDE;
        }
        // The runtime reads the sides from a record's last four bytes.
        let record_len = (start_bits + 4 * side_bits).div_ceil(8).max(4);
        Self { record_len, start_bits, side_bits }
    }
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
        let mut start = starts[entry.blob];
        if let Some(bundle) = &pixels.bundle {
            start = bundle.first_bands[sprite];
        } else if pixels.plan.is_for_stencils() && pixels.plan.encoding == Encoding::Smallest {
            start = start * 2 + u32::from(matches!(entry.layout, Layout::AlphaRuns));
        }
        Self {
            start,
            len: pixels.blobs[entry.blob].bytes.len() as u32,
            layout: entry.layout.record(),
            left: glyph.offset.0.saturating_add_unsigned(entry.bounds.x),
            top: glyph.offset.1.saturating_add_unsigned(entry.bounds.y),
            width: entry.bounds.w,
            height: entry.bounds.h,
        }
    }

    /// The fields of a record that is not wide, from the lowest.
    fn sides(&self, (ink_left, ink_top): (i32, i32)) -> [u32; 4] {
        if self.height == 0 {
            return [0; 4];
        }
        [self.width, self.height, self.left.abs_diff(ink_left), self.top.abs_diff(ink_top)]
    }

    fn put(&self, records: &mut Vec<u8>, packing: Packing, ink_corner: (i32, i32)) {
        let Self { start, left, top, width, height, .. } = *self;
        if packing == Packing::WIDE {
            put_numbers(records, &[start, left as u32, top as u32], 4);
            put_numbers(records, &[width, height], 2);
            return;
        }
        let mut record = u64::from(start);
        let mut shift = packing.record_len * 8 - 4 * packing.side_bits;
        for side in self.sides(ink_corner) {
            record |= u64::from(side) << shift;
            shift += packing.side_bits;
        }
        records.extend_from_slice(&record.to_le_bytes()[..packing.record_len.into()]);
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

        let inked = || all.iter().filter(|stored| stored.height > 0);
        let ink_left = inked().map(|stored| stored.left).min().unwrap_or(0);
        let ink_top = inked().map(|stored| stored.top).min().unwrap_or(0);
        let bottoms = inked().map(|stored| stored.top.saturating_add_unsigned(stored.height));
        let ink_bottom = bottoms.max().unwrap_or(0);

        let packing = Packing::of(&all, (ink_left, ink_top));
        let mut records = Vec::new();
        let mut layouts = Vec::new();
        for stored in &all {
            stored.put(&mut records, packing, (ink_left, ink_top));
            if pixels.glyphs_have_layouts() {
                put_numbers(&mut layouts, &stored.layout, 1);
                put_numbers(&mut layouts, &[stored.len], 4);
            }
        }
        Self {
            counted_with_pixels: layouts.len().min(pixels.entries.len() * GLYPH_LAYOUT_BYTES),
            records,
            packing,
            layouts,
            ink_left,
            ink_top,
            ink_bottom,
        }
    }

    pub(super) fn bytes(&self) -> usize {
        STRUCT_BYTES + self.records.len() + self.layouts.len() - self.counted_with_pixels
    }
}
