//! A clip and a clock.

pub(crate) mod chain;
mod clock;
mod events;
mod packed;
#[cfg(feature = "serde-1")]
mod saved;

use core::fmt;
use core::time::Duration;

use self::clock::{Clock, NORMAL_SPEED, RealTime};
pub use self::events::Events;
use self::packed::Packed;
use super::clip::ClipId;
use super::timeline::Timeline;

/// How many times a [`Player`] goes through its clip.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Repeat {
    /// As the file says, which is for ever unless it gives a count.
    #[default]
    AsDeclared,
    /// For ever.
    Forever,
    /// One pass, or there and back for a ping-pong.
    Once,
}

/// Plays a clip as time goes by, in 16 bytes.
///
/// Any way of slicing the same time gives the same frame and the same events.
///
/// ```
/// # sheet_runtime::include_sheet!("assets/atlas.xml");
/// use core::time::Duration;
/// use sheet_runtime::Player;
///
/// let mut player = Player::new(atlas::Clip::Flame);
/// let events = player.advance_by(Duration::from_millis(250));
/// assert_eq!(player.sprite(), atlas::Sprite::Flame1);
/// assert_eq!(events.loops(), 1);
/// assert!(events.steps().eq([0, 1, 0]));
/// ```
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Player<C> {
    /// The whole units of its [`Clock`]. A clip that loops for ever keeps it within one cycle, so
    /// that it never overflows.
    time: u64,
    clip: C,
    speed: u16,
    repeat: Repeat,
    packed: Packed,
}

impl<C: ClipId> Player<C> {
    /// Starts at the beginning of `clip`, at normal speed.
    #[must_use]
    pub const fn new(clip: C) -> Self {
        Self { time: 0, clip, speed: NORMAL_SPEED, repeat: Repeat::AsDeclared, packed: Packed::NEW }
    }

    /// Returns the clip.
    #[must_use]
    pub const fn clip(&self) -> C {
        self.clip
    }

    /// Switches to the start of `clip`. Asking for the current clip changes nothing, so a game
    /// may ask on every frame. The speed, the pause and the [`Repeat`] stay as they are.
    pub fn play(&mut self, clip: C) {
        if clip != self.clip {
            self.clip = clip;
            self.restart();
        }
    }

    /// Switches to `clip` and keeps the [time](Self::time), as from a run to a run with a gun.
    ///
    /// The step that it lands on is not reported as entered, so no footstep sounds twice. A time
    /// past the end of `clip` is treated as [`set_time`](Self::set_time) treats it. Asking for the
    /// current clip changes nothing.
    pub fn switch_to(&mut self, clip: C) {
        if clip != self.clip {
            let time = self.real_time();
            self.clip = clip;
            self.go_on_from(time);
        }
    }

    /// Goes back to the start of the clip.
    pub const fn restart(&mut self) {
        self.set_clock(Clock::at(0));
        self.packed.set_begun(false);
    }

    /// Returns how far into the clip it is, at the clip's own speed.
    ///
    /// For a clip that loops for ever that is the time within the current cycle. Otherwise it
    /// counts every pass, and stops at the end. It is within a nanosecond of the exact time, and
    /// always in the current step.
    #[must_use]
    pub fn time(&self) -> Duration {
        let timeline = self.clip.timeline();
        let mut settled = *self;
        settled.settle(&timeline);
        // A step may start between two nanoseconds, and rounding down must not leave it.
        let earliest = match settled.end(&timeline) {
            Some(end) if settled.time >= end => Clock::at(end),
            _ => Clock::at_tick(timeline.start_of(settled.beat(&timeline))),
        };
        let earliest = earliest.real_time(&timeline).rounded_up();
        settled.clock().real_time(&timeline).rounded_down().max(earliest)
    }

    /// Jumps to a time, with no events for what lies between.
    ///
    /// Past its end, a clip that loops for ever wraps around, and any other is finished. The next
    /// advance reports the step that it landed on, and that it has finished if it has.
    pub fn set_time(&mut self, time: Duration) {
        self.go_on_from(RealTime::from(time));
        self.packed.set_begun(false);
    }

    /// Stops the clock.
    pub const fn pause(&mut self) {
        self.packed.set_paused(true);
    }

    /// Lets the clock run again.
    pub const fn resume(&mut self) {
        self.packed.set_paused(false);
    }

    /// Tells whether the clock is stopped.
    #[must_use]
    pub const fn is_paused(&self) -> bool {
        self.packed.is_paused()
    }

    /// Returns the speed, where 100 is the clip's own.
    #[must_use]
    pub const fn speed_percent(&self) -> u16 {
        self.speed
    }

    /// Sets the speed, where 100 is the clip's own.
    pub const fn set_speed_percent(&mut self, percent: u16) {
        self.speed = percent;
    }

    /// Returns how many times it goes through a clip.
    #[must_use]
    pub const fn repeat(&self) -> Repeat {
        self.repeat
    }

    /// Sets how many times it goes through a clip. A loop that is told to play once finishes the
    /// cycle that it is in.
    pub const fn set_repeat(&mut self, repeat: Repeat) {
        self.repeat = repeat;
    }

    /// Moves the clock on, and returns all that happened on the way.
    ///
    /// No part of a nanosecond is lost, at any speed. The most that one call can count is over
    /// eight years at `fps = 1000` and the highest speed, and far more otherwise.
    pub fn advance_by(&mut self, elapsed: Duration) -> Events<C> {
        self.advance_on(&self.clip.timeline(), elapsed)
    }

    /// Like [`advance_by`](Self::advance_by), for a loop that counts whole milliseconds.
    ///
    /// Don't round a frame's time to call it: at 144 Hz, 6 ms for 6.94 is 14% slow.
    pub fn advance(&mut self, elapsed_ms: u32) -> Events<C> {
        let timeline = self.clip.timeline();
        self.run_to(&timeline, self.clock_after_ms(&timeline, elapsed_ms))
    }

    /// Returns the position of the current sprite in the clip's `frames()`.
    #[must_use]
    pub fn step(&self) -> usize {
        self.step_on(&self.clip.timeline())
    }

    /// Returns the sprite to draw.
    #[must_use]
    pub fn sprite(&self) -> C::Sprite {
        self.clip.frames().get(self.step()).copied().unwrap_or_else(|| self.clip.frame_at(0))
    }

    /// Returns the sprite that another clip has at this player's step, as a hat that goes with a
    /// body. A clip with fewer steps starts again.
    #[must_use]
    pub fn sprite_in<D: ClipId>(&self, clip: D) -> D::Sprite {
        let frames = clip.frames();
        let sprite = self.step().checked_rem(frames.len()).and_then(|step| frames.get(step));
        sprite.copied().unwrap_or_else(|| clip.frame_at(0))
    }

    /// Tells whether the last step of the last pass has had its time. It then stays on show.
    #[must_use]
    pub fn is_finished(&self) -> bool {
        self.is_finished_on(&self.clip.timeline())
    }

    // These take the clip's timeline from the caller, since live art has its own.

    pub(crate) fn advance_on(&mut self, timeline: &Timeline, elapsed: Duration) -> Events<C> {
        self.run_to(timeline, self.clock_after(timeline, elapsed))
    }

    pub(crate) fn step_on(&self, timeline: &Timeline) -> usize {
        timeline.step_of(self.beat(timeline))
    }

    pub(crate) fn is_finished_on(&self, timeline: &Timeline) -> bool {
        self.end(timeline).is_some_and(|end| self.time >= end)
    }

    const fn clock(&self) -> Clock {
        Clock { units: self.time, millionths: self.packed.millionths() }
    }

    const fn set_clock(&mut self, clock: Clock) {
        self.time = clock.units;
        self.packed.set_millionths(clock.millionths);
    }

    /// The clock's units in a millisecond of the game's time.
    fn rate(&self, timeline: &Timeline) -> u32 {
        u32::from(timeline.ticks_per_ms) * u32::from(self.speed)
    }

    fn clock_after(&self, timeline: &Timeline, elapsed: Duration) -> Clock {
        self.clock().after(elapsed, self.rate(timeline))
    }

    fn clock_after_ms(&self, timeline: &Timeline, elapsed_ms: u32) -> Clock {
        self.clock().after_ms(elapsed_ms, self.rate(timeline))
    }

    /// Moves the clock on to `clock`, which is no earlier than it is now.
    fn run_to(&mut self, timeline: &Timeline, clock: Clock) -> Events<C> {
        let mut events = Events::none(self.clip);
        if self.is_paused() {
            return events;
        }
        let passes = self.passes(timeline);
        let first = self.beat(timeline);
        let has_begun = self.packed.has_begun();
        let was_finished = has_begun && self.is_finished_on(timeline);
        self.set_clock(clock);

        let last = self.beat(timeline);
        // The beat that it was on has been reported already, unless this is the first call.
        events.beats = first + u64::from(has_begun)..last + 1;
        events.has_finished = !was_finished && self.is_finished_on(timeline);
        // The beat that a finite ping-pong comes home on starts no new cycle.
        let comes_home = timeline.turns_back() && timeline.beats(passes) == Some(last + 1);
        let (cycles_before, _) = timeline.cycles_and_rest(first);
        let (cycles_after, _) = timeline.cycles_and_rest(last - u64::from(comes_home));
        events.loops = cycles_after.saturating_sub(cycles_before);

        self.packed.set_begun(true);
        self.settle(timeline);
        events
    }

    /// Brings the clock back to the end, or into the first cycle if there is no end.
    fn settle(&mut self, timeline: &Timeline) {
        match self.end(timeline) {
            Some(end) if self.time >= end => self.set_clock(Clock::at(end)),
            Some(_) => {}
            None => {
                let cycle = Clock::at_tick(timeline.cycle_ticks());
                self.time = self.time.checked_rem(cycle.units).unwrap_or(0);
            }
        }
    }

    fn real_time(&self) -> RealTime {
        let timeline = self.clip.timeline();
        let mut settled = *self;
        settled.settle(&timeline);
        settled.clock().real_time(&timeline)
    }

    /// Takes up a time that another clip had, or this one before its art changed.
    fn go_on_from(&mut self, time: RealTime) {
        let timeline = self.clip.timeline();
        self.set_clock(time.clock(&timeline));
        self.settle(&timeline);
        // A game may be waiting to hear that it has finished.
        if self.is_finished() {
            self.packed.set_begun(false);
        }
    }

    /// The passes that it makes, where 0 means for ever.
    fn passes(&self, timeline: &Timeline) -> u16 {
        match self.repeat {
            Repeat::AsDeclared => timeline.repeat,
            Repeat::Forever => 0,
            Repeat::Once => 1 + u16::from(timeline.turns_back()),
        }
    }

    fn beat(&self, timeline: &Timeline) -> u64 {
        timeline.beat_at(self.time / u64::from(NORMAL_SPEED), self.passes(timeline))
    }

    /// The time at which it finishes, if it ever does.
    fn end(&self, timeline: &Timeline) -> Option<u64> {
        let beats = timeline.beats(self.passes(timeline))?;
        Some(Clock::at_tick(timeline.start_of(beats)).units)
    }
}

impl<C: fmt::Debug> fmt::Debug for Player<C> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = formatter.debug_struct("Player");
        fields.field("time", &self.time);
        if self.packed.millionths() != 0 {
            fields.field("millionths", &self.packed.millionths());
        }
        fields
            .field("clip", &self.clip)
            .field("speed", &self.speed)
            .field("repeat", &self.repeat)
            .field("is_paused", &self.packed.is_paused())
            .field("has_begun", &self.packed.has_begun())
            .finish()
    }
}
