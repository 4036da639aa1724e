//! One clip once, and then another.

use core::iter;
use core::time::Duration;

use super::clock::Clock;
use super::{Events, Player, Repeat};
use crate::animation::clip::ClipId;

/// A [`Player`] that can play a clip once and go on to another, as from an attack back to idle.
///
/// The time that is left when the first clip ends goes to the second, so any way of slicing the
/// same time gives the same frame and the same events.
///
/// ```
/// # sheet_runtime::include_sheet!("assets/atlas.xml");
/// use core::time::Duration;
/// use sheet_runtime::Chain;
///
/// let mut chain = Chain::new(atlas::Clip::Flame);
/// chain.play_once_then(atlas::Clip::Flame, atlas::Clip::Flame);
/// let events = chain.advance_by(Duration::from_millis(230));
/// assert!(events.finished(atlas::Clip::Flame));
/// assert_eq!(chain.player().time(), Duration::from_millis(30));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Chain<C> {
    pub(super) player: Player<C>,
    /// The clip that follows, and the [`Repeat`] that the player gets back then.
    pub(super) next: Option<(C, Repeat)>,
}

impl<C: ClipId> Chain<C> {
    /// Starts at the beginning of `clip`, with nothing to follow it.
    #[must_use]
    pub const fn new(clip: C) -> Self {
        Self { player: Player::new(clip), next: None }
    }

    /// Plays `clip` once from its start, and then `next` with the [`Repeat`] that the player had.
    ///
    /// Asking again while `clip` is playing once changes only what follows, so a game may ask on
    /// every frame.
    pub fn play_once_then(&mut self, clip: C, next: C) {
        let repeat = match self.next {
            Some((_, repeat)) => repeat,
            None => {
                self.player.restart();
                self.player.repeat()
            }
        };
        self.player.play(clip);
        self.player.set_repeat(Repeat::Once);
        self.next = Some((next, repeat));
    }

    /// Does what [`Player::play`] does, and forgets any clip that was to follow.
    pub fn play(&mut self, clip: C) {
        if let Some((_, repeat)) = self.next.take() {
            self.player.set_repeat(repeat);
        }
        self.player.play(clip);
    }

    /// Returns the clip that is to follow, while another plays once.
    #[must_use]
    pub const fn next_clip(&self) -> Option<C> {
        match self.next {
            Some((clip, _)) => Some(clip),
            None => None,
        }
    }

    /// Returns the clip that is playing.
    #[must_use]
    pub const fn clip(&self) -> C {
        self.player.clip()
    }

    /// Returns the sprite to draw.
    #[must_use]
    pub fn sprite(&self) -> C::Sprite {
        self.player.sprite()
    }

    /// Returns the player of the current clip.
    #[must_use]
    pub const fn player(&self) -> &Player<C> {
        &self.player
    }

    /// Returns the player, to pause it or to set its speed or its time. Whatever it then plays,
    /// the next clip follows when that has finished.
    #[must_use]
    pub const fn player_mut(&mut self) -> &mut Player<C> {
        &mut self.player
    }

    /// Moves the clock on as [`Player::advance_by`] does, and returns what happened in both clips.
    pub fn advance_by(&mut self, elapsed: Duration) -> ChainEvents<C> {
        self.run_to(self.player.clock_after(&self.clip().timeline(), elapsed))
    }

    /// Like [`advance_by`](Self::advance_by), for a loop that counts whole milliseconds.
    pub fn advance(&mut self, elapsed_ms: u32) -> ChainEvents<C> {
        self.run_to(self.player.clock_after_ms(&self.clip().timeline(), elapsed_ms))
    }

    fn run_to(&mut self, clock: Clock) -> ChainEvents<C> {
        let start = self.player.time;
        let first = self.player.run_to(&self.clip().timeline(), clock);
        let mut events = ChainEvents { first, second: None };
        if let Some((next, repeat)) = self.next
            && self.player.is_finished()
            && !self.player.is_paused()
        {
            // The player has stopped at the end. A change of `Repeat` may have put that before the start.
            let end = self.player.time.max(start);
            let left = Clock { units: clock.units.saturating_sub(end), ..clock };
            let left = left.real_time(&self.player.clip.timeline());
            self.next = None;
            self.player = Player { clip: next, repeat, ..self.player };
            self.player.restart();
            let timeline = next.timeline();
            events.second = Some(self.player.run_to(&timeline, left.clock(&timeline)));
        }
        events
    }
}

impl<C> From<Player<C>> for Chain<C> {
    fn from(player: Player<C>) -> Self {
        Self { player, next: None }
    }
}

/// What happened during one advance of a [`Chain`]. It doesn't borrow the chain.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ChainEvents<C> {
    first: Events<C>,
    second: Option<Events<C>>,
}

impl<C: ClipId> ChainEvents<C> {
    /// Iterates over the events of the clip that was playing, and then of any that followed it.
    pub fn by_clip(&self) -> impl Iterator<Item = Events<C>> + Clone + use<C> {
        iter::once(self.first.clone()).chain(self.second.clone())
    }

    /// Iterates over the sprite of every step that was entered, in order.
    pub fn sprites(&self) -> impl Iterator<Item = C::Sprite> + Clone + use<C> {
        self.by_clip().flat_map(|events| events.sprites())
    }

    /// Tells whether a step with this sprite was entered, in either clip.
    #[must_use]
    pub fn entered(&self, sprite: C::Sprite) -> bool {
        self.by_clip().any(|events| events.entered(sprite))
    }

    /// Tells whether this clip finished. Only one advance says so.
    #[must_use]
    pub fn finished(&self, clip: C) -> bool {
        self.by_clip().any(|events| events.clip() == clip && events.finished())
    }
}
