//! Which sprite an animated tile shows.
//!
//! A `Timeline` gives the same answer, but with several 64-bit divisions, which a small chip can't
//! afford for every cell of a sea.

use super::column::Column;
use crate::support::checked::{get_or, saturated};
use crate::support::records::{u16_at, u32_at};

/// The length of a cycle in milliseconds, or 0 if it halts, as a `u32`.
pub(crate) const HEADER_BYTES: usize = 4;
/// The last millisecond of the cycle in which it shows, as a `u32`, and its sprite, as a `u16`.
pub(crate) const STEP_BYTES: usize = 6;

/// The animations of a map's tiles.
#[derive(Clone, Copy, Debug)]
pub struct Animations {
    /// For each sprite, the byte of `records` at which its animation starts.
    pub starts: Column,
    /// For each animation, a header and its steps.
    pub records: &'static [u8],
}

impl Animations {
    /// Returns the one of `all` the sprites that shows in place of `sprite`, which is at `index`.
    #[must_use]
    pub const fn frame_at<S: Copy>(&self, all: &[S], sprite: S, index: usize, ms: u32) -> S {
        get_or(all, self.shown(index, &mut Clock::new(ms)), sprite)
    }

    #[inline(always)]
    pub(crate) const fn shown(&self, sprite: usize, clock: &mut Clock) -> usize {
        let Some(start) = self.starts.get(sprite) else { return sprite };
        let Some((_, record)) = self.records.split_at_checked(saturated(start)) else {
            return sprite;
        };
        step_shown(record, sprite, clock)
    }
}

/// The sprite that shows in the animation with which `records` starts, or else `sprite`.
///
/// It is kept out of line, since most tiles are still.
#[inline(never)]
const fn step_shown(records: &[u8], sprite: usize, clock: &mut Clock) -> usize {
    let Some((header, mut steps)) = records.split_first_chunk::<HEADER_BYTES>() else {
        return sprite;
    };
    let ms = clock.in_cycle(u32::from_le_bytes(*header));
    while let Some((step, later_steps)) = steps.split_first_chunk::<STEP_BYTES>() {
        if ms <= u32_at(step, 0) {
            return u16_at(step, 4) as usize;
        }
        steps = later_steps;
    }
    sprite
}

/// The time. A map's animations mostly have one length, so it keeps its last division.
#[derive(Clone, Copy)]
pub(crate) struct Clock {
    now_ms: u32,
    cycle_ms: u32,
    ms_in_cycle: u32,
}

impl Clock {
    #[inline]
    pub(crate) const fn new(now_ms: u32) -> Self {
        Self { now_ms, cycle_ms: 0, ms_in_cycle: now_ms }
    }

    #[inline]
    const fn in_cycle(&mut self, cycle_ms: u32) -> u32 {
        if cycle_ms != self.cycle_ms {
            self.cycle_ms = cycle_ms;
            self.ms_in_cycle = match self.now_ms.checked_rem(cycle_ms) {
                Some(rest) => rest,
                None => self.now_ms,
            };
        }
        self.ms_in_cycle
    }
}
