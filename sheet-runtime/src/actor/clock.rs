//! Counting ticks, to animate and move an actor once in so many.

/// What one [`Actor::tick`](crate::Actor::tick) did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tick {
    /// The threshold for animating was reached, and the next frame is current.
    pub animated: bool,
    /// The threshold for moving was reached, and the velocity was added to the position.
    pub moved: bool,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Clock {
    pub(super) animation: Threshold,
    pub(super) movement: Threshold,
    pub(super) velocity: (i32, i32),
}

impl Clock {
    pub(super) const STOPPED: Self =
        Self { animation: Threshold::NEVER, movement: Threshold::NEVER, velocity: (0, 0) };

    #[inline]
    pub(super) fn tick(&mut self) -> Tick {
        Tick { animated: self.animation.tick(), moved: self.movement.tick() }
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Threshold {
    /// It is reached once in so many ticks, where 0 means never.
    pub(super) every: u16,
    /// The ticks since it was last reached.
    ticks: u16,
}

impl Threshold {
    const NEVER: Self = Self { every: 0, ticks: 0 };

    /// Counts a tick, and tells whether the threshold was reached.
    fn tick(&mut self) -> bool {
        self.ticks += 1;
        if self.ticks < self.every {
            return false;
        }
        self.ticks = 0;
        self.every != 0
    }
}
