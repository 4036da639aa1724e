//! Tables in the form that the runtime's `tables` module reads.

use sheet_model::atlas::{Clip, Sprite, Timing};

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

/// The runtime's `Clips`, and the frames of the clips whose sprites don't follow each other.
#[derive(Default)]
pub struct ClipTable {
    pub records: Vec<u8>,
    pub ends: Vec<u8>,
    pub listed: Vec<usize>,
}

impl ClipTable {
    /// Appends what the runtime's `tables::clips::Record` reads.
    pub fn add(&mut self, clip: &Clip, fps: u32) {
        let is_listed = clip.steps.windows(2).any(|pair| pair[0].sprite + 1 != pair[1].sprite);
        let first_frame = if is_listed { self.list_frames(clip) } else { clip.steps[0].sprite };

        let Timing { ticks, shown, repeat } = Timing::of(clip, fps);
        // Steps that are too long for the record are stored as uneven ones are.
        let is_uneven = ticks[0] > u32::MAX.into() || ticks.iter().any(|step| *step != ticks[0]);
        let pace = if is_uneven { self.list_ends(&ticks) } else { ticks[0] as u32 };

        let flags = u32::from(is_listed) | u32::from(is_uneven) << 1;
        put_numbers(
            &mut self.records,
            &[first_frame as u32, ticks.len() as u32, shown as u32, pace],
            4,
        );
        put_numbers(&mut self.records, &[repeat.into()], 2);
        put_numbers(&mut self.records, &[clip.direction as u32, flags], 1);
    }

    /// Appends a clip's sprites to `listed`, and returns the position of the first.
    fn list_frames(&mut self, clip: &Clip) -> usize {
        let first = self.listed.len();
        for step in &clip.steps {
            self.listed.push(step.sprite);
        }
        first
    }

    /// Appends the tick at which each step ends to `ends`, and returns the position of the first.
    fn list_ends(&mut self, ticks: &[u64]) -> u32 {
        let first = self.ends.len() / size_of::<u64>();
        let mut end: u64 = 0;
        for step in ticks {
            end += step;
            self.ends.extend_from_slice(&end.to_le_bytes());
        }
        first as u32
    }
}
