//! A font's tables as values. Codegen's `emit/font` writes the same as tokens.

use alloc::vec;

use sheet_codegen::emit::{ByteOrder, glyph_pixels};
use sheet_codegen::index::font as made;
use sheet_codegen::pixels::Pixels;

use crate::font::face::{CharRange, Face};
use crate::font::numbers::Numbers;
use crate::font::pictures::{glyph_frames, glyph_images};
use crate::font::stored::ImageTables;
use crate::font::{GlyphFrames, GlyphImages};
use crate::format::{Format, cast};
use crate::live::following::kept::Kept;
use crate::live::following::pixels::AlignedBytes;
use crate::tables::frames::Frames;

/// Copies what codegen has made into `kept`, and gives values that point there.
pub struct Tables<'a> {
    pub(super) made: &'a made::Tables,
    pub(super) pixels: Option<&'a Pixels>,
    pub(super) kept: &'a mut Kept,
}

impl Tables<'_> {
    pub(super) fn face(&mut self) -> Face {
        let face = &self.made.face;
        let made::CharRange { first, len, glyph } = face.common;
        let [
            run_firsts,
            run_glyphs,
            advances,
            pair_classes,
            pair_starts,
            pair_seconds,
            pair_amounts,
        ] = face.numbers.each_ref().map(|(_, numbers)| self.numbers(numbers));
        Face {
            line_height: face.line_height,
            base: face.base,
            run_count: face.run_count as u16,
            run_firsts,
            run_glyphs,
            breaks: self.kept.slice(face.breaks.clone()),
            common: CharRange { first, len, glyph: glyph as u16 },
            fallback: face.fallback as u16,
            advances,
            pair_classes,
            pair_starts,
            pair_seconds,
            pair_amounts,
        }
    }

    pub(super) fn frames(&mut self) -> GlyphFrames {
        let made::FrameTables { places, columns } = &self.made.frames;
        let [kinds, trims, pivots, insets] =
            columns.each_ref().map(|(_, bytes)| self.kept.slice(bytes.clone()));
        glyph_frames(self.numbers(places), Frames { kinds, trims, pivots, insets })
    }

    pub(super) fn images<F: Format, E, A>(&mut self) -> Option<GlyphImages<F, E, A>> {
        let pixels = self.pixels?;
        let images = self.made.images(pixels);
        let tables = ImageTables {
            data: self.aligned(&glyph_pixels(pixels, ByteOrder::NATIVE)),
            records: self.kept.slice(images.records),
            record_len: images.packing.record_len,
            start_bits: images.packing.start_bits,
            side_bits: images.packing.side_bits,
            layouts: self.kept.slice(images.layouts),
            ink_left: images.ink_left,
            ink_top: images.ink_top,
            ink_bottom: images.ink_bottom,
        };
        Some(glyph_images(tables, cast::words(self.aligned(&pixels.native_lookup_table()))))
    }

    fn numbers(&mut self, numbers: &made::Numbers) -> Numbers {
        let bytes = self.kept.slice(numbers.bytes.clone());
        Numbers { bytes, width: numbers.width as u8, least: numbers.least }
    }

    fn aligned(&mut self, bytes: &[u8]) -> &'static [u8] {
        self.kept.slice(vec![AlignedBytes::new(bytes)]).first().map_or(&[], AlignedBytes::get)
    }
}
