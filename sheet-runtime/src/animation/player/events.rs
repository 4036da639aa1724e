//! What a player reports as its clock moves.

use core::ops::Range;

use crate::animation::clip::ClipId;

/// What happened during one advance of a [`Player`](crate::Player). It doesn't borrow the player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Events<C> {
    pub(super) clip: C,
    pub(super) beats: Range<u64>,
    pub(super) loops: u64,
    pub(super) has_finished: bool,
}

impl<C: ClipId> Events<C> {
    /// Returns the clip that was playing.
    #[must_use]
    pub const fn clip(&self) -> C {
        self.clip
    }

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
