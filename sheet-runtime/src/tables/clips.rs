//! A sheet's clips.

use super::{range, record, u16_at, u32_at};
use crate::timeline::Pace;
use crate::{Direction, Timeline};

/// The clips' records, and the durations that they point into.
#[derive(Clone, Copy, Debug)]
pub struct Clips {
    /// Four `u32`: the first frame, the number of frames, the number shown, and each step's ticks
    /// or else the first of its `ends`. Then the repeats (`u16`), the direction, and flags: the
    /// frames are in `listed`, and the steps are uneven.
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
        let record @ [.., flags] = self.record(clip);
        range(
            if *flags & 1 != 0 { listed } else { all },
            u32_at(record, 0) as usize,
            u32_at(record, 4) as usize,
        )
    }

    /// Returns a clip's timing.
    #[inline]
    #[must_use]
    pub const fn timeline(&self, clip: usize) -> Timeline {
        let record @ [.., direction, flags] = self.record(clip);
        let (count, pace) = (u32_at(record, 4), u32_at(record, 12));
        Timeline {
            steps: u32_at(record, 8),
            direction: match *direction {
                1 => Direction::Reverse,
                2 => Direction::PingPong,
                3 => Direction::PingPongReverse,
                _ => Direction::Forward,
            },
            repeat: u16_at(record, 16),
            ticks_per_ms: self.ticks_per_ms,
            pace: if *flags & 2 != 0 {
                Pace::Uneven { ends: range(self.ends, pace as usize * 8, count as usize * 8) }
            } else {
                Pace::Even { ticks: pace, count }
            },
        }
    }

    #[inline]
    const fn record(&self, clip: usize) -> &'static [u8; 20] {
        match record(self.records, clip) {
            Some(record) => record,
            None => &[0; 20],
        }
    }
}
