//! A sheet's clips.

use crate::animation::timeline::{Direction, Pace, Timeline};
use crate::support::checked::range;
use crate::support::records::{record, u16_at, u32_at};

/// The clips' records, and the durations that they point into.
#[derive(Clone, Copy, Debug)]
pub struct Clips {
    /// A `Record` for each clip.
    pub records: &'static [u8],
    /// The tick at which each step of an uneven clip ends, as `u64`.
    pub ends: &'static [u8],
    /// The `fps` option.
    pub ticks_per_ms: u16,
}

impl Clips {
    /// Returns a clip's frames, which are a range of `all` the sprites unless they are `listed`.
    #[inline]
    #[must_use]
    pub const fn frames<S>(
        &self,
        clip: usize,
        all: &'static [S],
        listed: &'static [S],
    ) -> &'static [S] {
        let record = Record::read(self.records, clip);
        let sprites = if record.is_listed { listed } else { all };
        range(sprites, record.first_frame as usize, record.frame_count as usize)
    }

    /// Returns a clip's timing.
    #[inline]
    #[must_use]
    pub const fn timeline(&self, clip: usize) -> Timeline {
        let record = Record::read(self.records, clip);
        let pace = if record.is_uneven {
            let start = record.pace as usize * size_of::<u64>();
            let len = record.frame_count as usize * size_of::<u64>();
            Pace::Uneven { ends: range(self.ends, start, len) }
        } else {
            Pace::Even { ticks: record.pace, count: record.frame_count }
        };
        Timeline {
            steps: record.steps_shown,
            direction: record.direction,
            repeat: record.repeat,
            ticks_per_ms: self.ticks_per_ms,
            pace,
        }
    }
}

/// What is stored of one clip, in 20 bytes.
struct Record {
    first_frame: u32,
    frame_count: u32,
    steps_shown: u32,
    /// The ticks in each step, or for an uneven clip, the position of its first item in `ends`.
    pace: u32,
    repeat: u16,
    direction: Direction,
    /// Its sprites don't follow each other in the sheet, so a table of its own lists them.
    is_listed: bool,
    /// Its steps differ in length.
    is_uneven: bool,
}

impl Record {
    #[inline(always)]
    const fn read(records: &[u8], clip: usize) -> Self {
        let bytes: &[u8; 20] = match record(records, clip) {
            Some(bytes) => bytes,
            None => &[0; 20],
        };
        let [.., direction, flags] = *bytes;
        Self {
            first_frame: u32_at(bytes, 0),
            frame_count: u32_at(bytes, 4),
            steps_shown: u32_at(bytes, 8),
            pace: u32_at(bytes, 12),
            repeat: u16_at(bytes, 16),
            direction: match direction {
                0 | 4.. => Direction::Forward,
                1 => Direction::Reverse,
                2 => Direction::PingPong,
                3 => Direction::PingPongReverse,
            },
            is_listed: flags & 1 != 0,
            is_uneven: flags & 2 != 0,
        }
    }
}
