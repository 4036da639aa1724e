//! What a player reports as its clock moves.

#[cfg(feature = "live")]
use alloc::sync::Arc;
use core::ops::Range;

use crate::animation::clip::ClipId;
use crate::animation::timeline::Timeline;
#[cfg(feature = "live")]
use crate::sheet::sprite::SpriteId;

/// What happened during one advance of a [`Player`](crate::Player). It doesn't borrow the player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Events<C> {
    pub(super) clip: C,
    pub(super) beats: Range<u64>,
    pub(super) loops: u64,
    pub(super) has_finished: bool,
    /// Where live art has changed the clip: the order of its steps, and the index of each one's sprite.
    #[cfg(feature = "live")]
    pub(crate) saved_steps: Option<(Timeline, Arc<[usize]>)>,
}

impl<C: ClipId> Events<C> {
    pub(super) const fn none(clip: C) -> Self {
        Self {
            clip,
            beats: 0..0,
            loops: 0,
            has_finished: false,
            #[cfg(feature = "live")]
            saved_steps: None,
        }
    }

    fn timeline(&self) -> Timeline {
        #[cfg(feature = "live")]
        if let Some((timeline, _)) = self.saved_steps {
            return timeline;
        }
        self.clip.timeline()
    }

    fn sprite_at(&self, step: usize) -> Option<C::Sprite> {
        #[cfg(feature = "live")]
        if let Some((_, sprites)) = &self.saved_steps {
            return SpriteId::from_index(*sprites.get(step)?);
        }
        self.clip.frames().get(step).copied()
    }

    /// Returns the clip that was playing.
    #[must_use]
    pub const fn clip(&self) -> C {
        self.clip
    }

    /// Iterates over every step that was entered, in order, as a position in the clip's
    /// `frames()`. A clip's first step is entered by its first `advance`.
    pub fn steps(&self) -> impl Iterator<Item = usize> + Clone + use<C> {
        let timeline = self.timeline();
        self.beats.clone().map(move |beat| timeline.step_of(beat))
    }

    /// Iterates over the sprites of [`steps`](Self::steps).
    pub fn sprites(&self) -> impl Iterator<Item = C::Sprite> + Clone + use<C> {
        let events = self.clone();
        self.steps().filter_map(move |step| events.sprite_at(step))
    }

    /// Tells whether a step with this sprite was entered: the moment for a footstep or a hit.
    #[must_use]
    pub fn entered(&self, sprite: C::Sprite) -> bool {
        // One cycle shows every step, however many cycles went by.
        let cycle = self.timeline().beats_per_cycle();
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
