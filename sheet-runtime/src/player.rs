//! A clip and a clock.

use core::ops::Range;

use crate::timeline::Timeline;
use crate::traits::ClipId;

/// The clock counts hundredths of a tick, so that no speed loses time to rounding.
const NORMAL_SPEED: u16 = 100;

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
/// use sheet_runtime::Player;
///
/// let mut player = Player::new(atlas::Clip::Flame);
/// let events = player.advance(250);
/// assert_eq!(player.sprite(), atlas::Sprite::Flame1);
/// assert_eq!(events.loops(), 1);
/// assert!(events.steps().eq([0, 1, 0]));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Player<C> {
    /// In hundredths of a tick. A clip that loops for ever keeps it within one cycle, so that it
    /// never overflows.
    time: u64,
    clip: C,
    speed: u16,
    repeat: Repeat,
    is_paused: bool,
    /// Whether the first step has been reported.
    has_begun: bool,
}

impl<C: ClipId> Player<C> {
    /// Starts at the beginning of `clip`, at normal speed.
    #[must_use]
    pub const fn new(clip: C) -> Self {
        Self {
            time: 0,
            clip,
            speed: NORMAL_SPEED,
            repeat: Repeat::AsDeclared,
            is_paused: false,
            has_begun: false,
        }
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

    /// Goes back to the start of the clip.
    pub const fn restart(&mut self) {
        self.time = 0;
        self.has_begun = false;
    }

    /// Stops the clock.
    pub const fn pause(&mut self) {
        self.is_paused = true;
    }

    /// Lets the clock run again.
    pub const fn resume(&mut self) {
        self.is_paused = false;
    }

    /// Tells whether the clock is stopped.
    #[must_use]
    pub const fn is_paused(&self) -> bool {
        self.is_paused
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
    pub fn advance(&mut self, elapsed_ms: u32) -> Events<C> {
        let timeline = self.clip.timeline();
        let mut events = Events { clip: self.clip, beats: 0..0, loops: 0, has_finished: false };
        if self.is_paused {
            return events;
        }
        let passes = self.passes(&timeline);
        let first = self.beat(&timeline);
        let was_finished = self.has_begun && self.is_finished();
        let rate = u64::from(timeline.ticks_per_ms) * u64::from(self.speed);
        self.time = self.time.saturating_add(u64::from(elapsed_ms) * rate);

        let last = self.beat(&timeline);
        // The beat that it was on has been reported already, unless this is the first call.
        events.beats = first + u64::from(self.has_begun)..last + 1;
        events.has_finished = !was_finished && self.is_finished();
        // The beat that a finite ping-pong comes home on starts no new cycle.
        let comes_home = timeline.turns_back() && timeline.beats(passes) == Some(last + 1);
        let (cycles_before, _) = timeline.cycles_and_rest(first);
        let (cycles_after, _) = timeline.cycles_and_rest(last - u64::from(comes_home));
        events.loops = cycles_after.saturating_sub(cycles_before);

        self.has_begun = true;
        self.time = match self.end(&timeline) {
            Some(end) => self.time.min(end),
            None => {
                self.time.checked_rem(timeline.cycle_ticks() * u64::from(NORMAL_SPEED)).unwrap_or(0)
            }
        };
        events
    }

    /// Returns the position of the current sprite in the clip's `frames()`.
    #[must_use]
    pub fn step(&self) -> usize {
        let timeline = self.clip.timeline();
        timeline.step_of(self.beat(&timeline))
    }

    /// Returns the sprite to draw.
    #[must_use]
    pub fn sprite(&self) -> C::Sprite {
        self.clip.frames().get(self.step()).copied().unwrap_or_else(|| self.clip.frame_at(0))
    }

    /// Tells whether the last step of the last pass has had its time. It then stays on show.
    #[must_use]
    pub fn is_finished(&self) -> bool {
        self.end(&self.clip.timeline()).is_some_and(|end| self.time >= end)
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
        Some(timeline.start_of(beats).saturating_mul(NORMAL_SPEED.into()))
    }
}

/// What happened during one [`Player::advance`]. It doesn't borrow the player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Events<C> {
    clip: C,
    beats: Range<u64>,
    loops: u64,
    has_finished: bool,
}

impl<C: ClipId> Events<C> {
    /// Iterates over every step that was entered, in order, as a position in the clip's
    /// `frames()`. A clip's first step is entered by its first `advance`.
    pub fn steps(&self) -> impl Iterator<Item = usize> + Clone + use<C> {
        let timeline = self.clip.timeline();
        self.beats.clone().map(move |beat| timeline.step_of(beat))
    }

    /// Iterates over the sprites of [`steps`](Self::steps).
    pub fn sprites(&self) -> impl Iterator<Item = C::Sprite> + Clone + use<C> {
        let frames = self.clip.frames();
        self.steps().filter_map(|step| frames.get(step).copied())
    }

    /// Tells whether a step with this sprite was entered: the moment for a footstep or a hit.
    #[must_use]
    pub fn entered(&self, sprite: C::Sprite) -> bool {
        // One cycle shows every step, however many cycles went by.
        let cycle = self.clip.timeline().beats_per_cycle();
        self.sprites().take(cycle as usize).any(|entered| entered == sprite)
    }

    /// Returns how many cycles ended and gave way to another.
    #[must_use]
    pub const fn loops(&self) -> u64 {
        self.loops
    }

    /// Tells whether the clip finished. Only one `advance` says so.
    #[must_use]
    pub const fn finished(&self) -> bool {
        self.has_finished
    }
}
