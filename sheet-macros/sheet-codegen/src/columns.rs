//! Tables in the form that the runtime's `tables` module reads.

use sheet_model::atlas::Sprite;

/// Appends the low `size` bytes of each number, little-endian.
pub fn put_numbers(bytes: &mut Vec<u8>, numbers: &[u32], size: usize) {
    for number in numbers {
        bytes.extend_from_slice(&number.to_le_bytes()[..size]);
    }
}

/// One field of every sprite, as records of one length.
#[derive(Default)]
pub struct Column {
    bytes: Vec<u8>,
    record_len: usize,
}

impl Column {
    /// Adds a sprite's record, which is `size` bytes of each number.
    pub fn push(&mut self, numbers: &[u32], size: usize) {
        self.record_len = numbers.len() * size;
        put_numbers(&mut self.bytes, numbers, size);
    }

    /// Returns a record for every sprite, one record if all are equal, or none if that is zeros.
    pub fn finish(mut self) -> Vec<u8> {
        let all_but_first = &self.bytes[self.record_len..];
        let all_but_last = &self.bytes[..all_but_first.len()];
        if all_but_first == all_but_last {
            self.bytes.truncate(self.record_len);
            if self.bytes == vec![0; self.record_len] {
                self.bytes.clear();
            }
        }
        self.bytes
    }
}

/// The runtime's `Frames`, by field.
pub fn frame_columns(sprites: &[&Sprite]) -> [(&'static str, Vec<u8>); 4] {
    let mut kinds = Column::default();
    let mut trims = Column::default();
    let mut pivots = Column::default();
    let mut insets = Column::default();
    for Sprite { cut, pivot, nine_slice, .. } in sprites {
        let page = cut.page as u32;
        let flags = u32::from(cut.flip.0)
            | u32::from(cut.flip.1) << 1
            | u32::from(pivot.is_some()) << 2
            | u32::from(nine_slice.is_some()) << 3;
        kinds.push(&[page & 0xFF, page >> 8, cut.rotation as u32, flags], 1);

        // The size is stored as what trimming took away, so that an untrimmed sprite has zeros.
        let (left, top) = cut.offset;
        let (trimmed_width, trimmed_height) = cut.trimmed_size();
        let extra_width = cut.size.0.wrapping_sub(trimmed_width);
        let extra_height = cut.size.1.wrapping_sub(trimmed_height);
        trims.push(&[left as u32, top as u32, extra_width, extra_height], 4);

        let (x, y) = pivot.unwrap_or_default();
        pivots.push(&[(x as f32).to_bits(), (y as f32).to_bits()], 4);
        insets.push(&nine_slice.unwrap_or_default(), 4);
    }
    [
        ("kinds", kinds.finish()),
        ("trims", trims.finish()),
        ("pivots", pivots.finish()),
        ("insets", insets.finish()),
    ]
}
