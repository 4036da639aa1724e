//! The pixels of one save.

use alloc::vec::Vec;

use sheet_codegen::emit::ByteOrder;
use sheet_codegen::pixels::Pixels;

use crate::format::{Format, cast};
use crate::image::value::Image;
use crate::tables::images::Images;

/// Bytes that can be read as pixels of any width.
pub(crate) struct AlignedBytes {
    words: Vec<u32>,
    len: usize,
}

impl AlignedBytes {
    pub(crate) fn new(bytes: &[u8]) -> Self {
        let (whole, rest) = bytes.as_chunks();
        let mut words = Vec::from_iter(whole.iter().map(|word| u32::from_ne_bytes(*word)));
        words.push(u32::from_ne_bytes(core::array::from_fn(|at| {
            rest.get(at).copied().unwrap_or(0)
        })));
        Self { words, len: bytes.len() }
    }

    pub(crate) fn get(&self) -> &[u8] {
        cast::bytes(&self.words).get(..self.len).unwrap_or_default()
    }
}

/// What a generated module has as `IMAGES` and its palette.
pub(super) struct SavedPixels {
    blobs: Vec<AlignedBytes>,
    /// For each of the save's sprites, a position in `blobs`.
    blob_of: Vec<usize>,
    columns: [Vec<u8>; 5],
    palette: AlignedBytes,
}

impl SavedPixels {
    pub(super) fn of(pixels: &Pixels) -> Self {
        let native = |blob| AlignedBytes::new(&ByteOrder::NATIVE.arrange(blob, pixels.plan.format));
        Self {
            blobs: pixels.blobs.iter().map(native).collect(),
            blob_of: pixels.entries.iter().map(|entry| entry.blob).collect(),
            columns: pixels.columns.clone().map(|(_, bytes)| bytes),
            palette: AlignedBytes::new(&pixels.native_lookup_table()),
        }
    }

    /// `sprite` is a position among the save's own sprites.
    pub(super) fn image<F: Format, E, A>(&self, sprite: usize) -> Option<Image<'_, F, E, A>> {
        let [layouts, boxes, sizes, pivots, insets] = &self.columns;
        let images = Images { data: &[], layouts, boxes, sizes, pivots, insets };
        let data = self.blobs.get(*self.blob_of.get(sprite)?)?.get();
        Some(Image { data, ..images.get(sprite, cast::words(self.palette.get())) })
    }
}
