//! Which step of a clip shows when.

use crate::support::checked::get;
use crate::support::records::{record, u32_at};

/// The order in which a clip shows its steps.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Direction {
    /// 0, 1, 2, 3, 0, 1, ...
    #[default]
    Forward,
    /// 3, 2, 1, 0, 3, 2, ...
    Reverse,
    /// 0, 1, 2, 3, 2, 1, 0, 1, ...
    PingPong,
    /// 3, 2, 1, 0, 1, 2, 3, 2, ...
    PingPongReverse,
}

/// A clip's timing, apart from its pictures.
///
/// It is exact: a step of 1/60 s is not rounded to 17 ms, so nothing drifts.
///
/// ```
/// # sheet_runtime::include_sheet!("assets/atlas.xml", fps = 60);
/// let timeline = atlas::Clip::Flame.timeline();
/// assert_eq!(timeline.step_at(59_999), 1);
/// assert_eq!(timeline.step_at(60_000), 0);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Timeline {
    /// The steps that are ever shown: a step of no duration halts the clip, and hides the rest.
    pub(crate) steps: u32,
    pub(crate) direction: Direction,
    pub(crate) repeat: u16,
    /// Time is counted in ticks, chosen so that every step lasts a whole number of them.
    pub(crate) ticks_per_ms: u16,
    pub(crate) pace: Pace,
}

/// How long the steps are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pace {
    /// There are `count` steps, of `ticks` each.
    Even { ticks: u32, count: u32 },
    /// The tick at which each step ends when played forward, as little-endian `u64`s.
    Uneven { ends: &'static [u8] },
}

impl Timeline {
    /// Returns the order of the steps.
    #[must_use]
    pub const fn direction(&self) -> Direction {
        self.direction
    }

    /// Returns how many one-way passes it makes before it stops, or 0 if it never does.
    #[must_use]
    pub const fn repeat(&self) -> u32 {
        self.repeat as u32
    }

    /// Returns how long a step shows, to the nearest millisecond, or 0 past the last step.
    #[must_use]
    pub const fn duration_ms(&self, step: usize) -> u32 {
        let count = match self.pace {
            Pace::Even { count, .. } => count as usize,
            Pace::Uneven { ends } => ends.len() / 8,
        };
        if step >= count {
            return 0;
        }
        let ticks = self.ticks_before(step as u32 + 1) - self.ticks_before(step as u32);
        divide(ticks + self.ticks_per_ms as u64 / 2, self.ticks_per_ms as u64) as u32
    }

    /// Returns the length of one cycle, there and back for a ping-pong, rounded up.
    #[must_use]
    pub const fn cycle_ms(&self) -> u32 {
        self.ms_rounded_up(self.cycle_ticks()) as u32
    }

    /// Returns the length of all its repeats, rounded up, or `None` if it loops for ever.
    #[must_use]
    pub const fn total_ms(&self) -> Option<u64> {
        match self.beats(self.repeat) {
            Some(beats) => Some(self.ms_rounded_up(self.start_of(beats))),
            None => None,
        }
    }

    /// Returns the index of the step that shows `ms` after the start.
    ///
    /// When the repeats run out, the last step shown stays.
    #[must_use]
    pub const fn step_at(&self, ms: u32) -> usize {
        self.step_of(self.beat_at(ms as u64 * self.ticks_per_ms as u64, self.repeat))
    }

    /// Returns the item of `frames` that shows `ms` after the start, if `frames` has that step.
    ///
    /// With it, your own table of sounds or hit boxes keeps time with a clip.
    #[must_use]
    pub const fn pick<T: Copy>(&self, frames: &[T], ms: u32) -> Option<T> {
        get(frames, self.step_at(ms))
    }

    // A *pass* goes through the steps one way. A *cycle* is what repeats: a pass, or there and back
    // for a ping-pong. A *beat* is one showing of a step, and beats count up from 0 across cycles.

    /// Whether it is a ping-pong with more than one step to go between.
    pub(crate) const fn turns_back(&self) -> bool {
        self.steps > 1 && matches!(self.direction, Direction::PingPong | Direction::PingPongReverse)
    }

    const fn starts_at_the_end(&self) -> bool {
        matches!(self.direction, Direction::Reverse | Direction::PingPongReverse)
    }

    pub(crate) const fn beats_per_cycle(&self) -> u32 {
        if self.turns_back() { 2 * self.steps - 2 } else { self.steps }
    }

    /// The beats in so many passes, where 0 passes means for ever.
    pub(crate) const fn beats(&self, passes: u16) -> Option<u64> {
        if passes == 0 {
            return None;
        }
        let steps = self.steps as u64;
        let passes = passes as u64;
        // Each pass of a ping-pong shares its first step with the pass before.
        Some(if self.turns_back() { 1 + passes * (steps - 1) } else { passes * steps })
    }

    pub(crate) const fn cycle_ticks(&self) -> u64 {
        self.start_in_cycle(self.beats_per_cycle())
    }

    /// The tick at which a beat starts.
    pub(crate) const fn start_of(&self, beat: u64) -> u64 {
        let (cycles, rest) = self.cycles_and_rest(beat);
        cycles.saturating_mul(self.cycle_ticks()).saturating_add(self.start_in_cycle(rest))
    }

    /// The step that a beat shows.
    pub(crate) const fn step_of(&self, beat: u64) -> usize {
        let (_, beat) = self.cycles_and_rest(beat);
        let along = if beat < self.steps { beat } else { self.beats_per_cycle() - beat };
        (if self.starts_at_the_end() { self.steps - 1 - along } else { along }) as usize
    }

    /// The beat that shows at `tick`. After so many passes, the last one stays.
    pub(crate) const fn beat_at(&self, tick: u64, passes: u16) -> u64 {
        let cycle = self.cycle_ticks();
        let cycles = divide(tick, cycle);
        let tick = tick - cycles * cycle;
        let (mut low, mut high) = (0, self.beats_per_cycle());
        while high - low > 1 {
            let middle = low + (high - low) / 2;
            if self.start_in_cycle(middle) <= tick { low = middle } else { high = middle }
        }
        let beat = cycles.saturating_mul(self.beats_per_cycle() as u64).saturating_add(low as u64);
        match self.beats(passes) {
            Some(beats) if beat >= beats => beats - 1,
            _ => beat,
        }
    }

    /// Whole cycles, and the beats left over.
    pub(crate) const fn cycles_and_rest(&self, beat: u64) -> (u64, u32) {
        let period = self.beats_per_cycle() as u64;
        let cycles = divide(beat, period);
        (cycles, (beat - cycles * period) as u32)
    }

    /// The tick at which a beat of the first cycle starts.
    const fn start_in_cycle(&self, beat: u32) -> u64 {
        if beat <= self.steps {
            return self.first_pass(beat);
        }
        // The way back leaves out the step that it turns on.
        let way_back = self.first_pass(self.steps - 1) - self.first_pass(2 * self.steps - 1 - beat);
        self.first_pass(self.steps) + way_back
    }

    /// The ticks in the first `beats` beats, which are all in the first pass.
    const fn first_pass(&self, beats: u32) -> u64 {
        if self.starts_at_the_end() {
            self.ticks_before(self.steps) - self.ticks_before(self.steps - beats)
        } else {
            self.ticks_before(beats)
        }
    }

    /// The ticks in the first `steps` steps of the forward order.
    const fn ticks_before(&self, steps: u32) -> u64 {
        match self.pace {
            Pace::Even { ticks, .. } => ticks as u64 * steps as u64,
            Pace::Uneven { ends } => match record::<8>(ends, (steps as usize).wrapping_sub(1)) {
                Some(end) => u32_at(end, 0) as u64 | (u32_at(end, 4) as u64) << 32,
                None => 0,
            },
        }
    }

    const fn ms_rounded_up(&self, ticks: u64) -> u64 {
        let per_ms = self.ticks_per_ms as u64;
        divide(ticks.saturating_add(per_ms.saturating_sub(1)), per_ms)
    }
}

/// Division that links no panic. Only a clip that halts at once has a cycle of zero.
const fn divide(dividend: u64, divisor: u64) -> u64 {
    match dividend.checked_div(divisor) {
        Some(quotient) => quotient,
        None => 0,
    }
}
