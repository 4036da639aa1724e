//! What one cell of a layer holds.

use crate::geometry::flip::Flip;
use crate::geometry::orientation::Orientation;
use crate::sheet::sprite::SpriteId;
use crate::support::checked::get;

/// A tile, and how it is turned. `S` is the map's `Sprite`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Cell<S> {
    pub(super) sprite: S,
    /// The low three bits of a code.
    turn: u8,
}

const FLIP_X: u8 = 1;
const FLIP_Y: u8 = 2;
const SWAP_AXES: u8 = 4;

impl<S: SpriteId> Cell<S> {
    /// Reads a *code*: 0 for nothing, or the sprite's index plus 1, above three bits of its turn.
    #[inline]
    pub(super) const fn from_code(code: u32) -> Option<Self> {
        let Some(index) = (code >> 3).checked_sub(1) else { return None };
        match get(S::ALL, index as usize) {
            Some(sprite) => Some(Self { sprite, turn: code as u8 & 7 }),
            None => None,
        }
    }

    /// The code of a sprite that is upright.
    pub(super) fn code_of(sprite: S) -> u32 {
        (sprite.index() as u32 + 1) << 3
    }
}

impl<S: Copy> Cell<S> {
    /// Reads a code, with `numbered` to find a sprite by its index.
    #[inline(always)]
    pub(crate) fn decode(code: u32, numbered: impl FnOnce(usize) -> Option<S>) -> Option<Self> {
        let sprite = numbered((code >> 3).checked_sub(1)? as usize)?;
        Some(Self { sprite, turn: code as u8 & 7 })
    }

    #[inline(always)]
    pub(super) const fn with_sprite<T>(self, sprite: T) -> Cell<T> {
        Cell { sprite, turn: self.turn }
    }

    /// Returns the tile that was placed, whichever step of its animation is showing.
    #[must_use]
    pub const fn sprite(self) -> S {
        self.sprite
    }

    /// Returns how it is turned and mirrored.
    #[must_use]
    pub const fn orientation(self) -> Orientation {
        Orientation::from_parts(self.swaps_axes(), self.flip())
    }

    /// Tells whether its rows become columns. That is done before the [`flip`](Self::flip).
    #[must_use]
    pub const fn swaps_axes(self) -> bool {
        self.turn & SWAP_AXES != 0
    }

    /// Returns how it is mirrored, once its axes are swapped if they are.
    #[must_use]
    pub const fn flip(self) -> Flip {
        Flip::new(self.turn & FLIP_X != 0, self.turn & FLIP_Y != 0)
    }

    #[inline]
    pub(crate) const fn is_upright(self) -> bool {
        self.turn == 0
    }
}
