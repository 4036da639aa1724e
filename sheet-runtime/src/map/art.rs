//! Whether a map's tables and tiles are the constants, or those of its last save.

use core::fmt::Debug;
use core::hash::Hash;

use super::edits::{Edits, Unchanged};
use super::names::LayerName;
use super::tables::WorldTable;
use super::tables::saved::SavedTables;
use crate::image::value::{Image, ToImage};
use crate::sheet::frame::Frame;
use crate::sheet::sprite::SpriteId;
use crate::support::checked::get;

/// [`Unchanged`] or [`Saved`](crate::live::Saved): the [`Edits`] of a map with no changed cell. Sealed.
pub trait Art: Edits<Art = Self> {
    /// What its tiles show, where `S` is the module's `Sprite`: that, or a
    /// [`SavedTile`](crate::live::SavedTile).
    type Sprite<S: SpriteId>: TileSprite<Id = S>;

    /// Whether its tables may be others than the constants.
    #[doc(hidden)]
    const IS_LIVE: bool;

    #[doc(hidden)]
    fn saved(&self) -> Option<&SavedTables>;

    /// The sprites that the program can name come first, with the numbers of their variants.
    #[doc(hidden)]
    fn numbered<S: SpriteId>(self, number: usize) -> Option<Self::Sprite<S>>;

    #[doc(hidden)]
    fn named<S: SpriteId>(self, sprite: S) -> Self::Sprite<S>;
}

/// What a [`Tile`](super::Tile) shows: a `Sprite`, or a [`SavedTile`](crate::live::SavedTile).
pub trait TileSprite: Copy + Eq + Hash + Debug {
    /// The module's `Sprite`.
    type Id: SpriteId;

    #[doc(hidden)]
    fn tile_number(self) -> usize;

    #[doc(hidden)]
    fn tile_frame(self) -> Frame;

    #[doc(hidden)]
    fn tile_image(&self) -> ImageOf<'_, Self::Id>
    where
        Self::Id: ToImage;
}

/// What the tiles of a `Map<L, E>` show. Unless it is live, that is the module's `Sprite`.
pub type SpriteOf<L, E> = <<E as Edits>::Art as Art>::Sprite<<L as LayerName>::Sprite>;

pub(crate) type ImageOf<'a, S> =
    Image<'a, <S as ToImage>::Format, <S as ToImage>::Encoding, <S as ToImage>::Alpha>;

impl Art for Unchanged {
    type Sprite<S: SpriteId> = S;
    const IS_LIVE: bool = false;

    #[inline(always)]
    fn saved(&self) -> Option<&SavedTables> {
        None
    }

    #[inline(always)]
    fn numbered<S: SpriteId>(self, number: usize) -> Option<S> {
        get(S::ALL, number)
    }

    #[inline(always)]
    fn named<S: SpriteId>(self, sprite: S) -> S {
        sprite
    }
}

impl<S: SpriteId> TileSprite for S {
    type Id = S;

    #[inline(always)]
    fn tile_number(self) -> usize {
        self.index()
    }

    #[inline(always)]
    fn tile_frame(self) -> Frame {
        self.frame()
    }

    #[inline(always)]
    fn tile_image(&self) -> ImageOf<'_, S>
    where
        S: ToImage,
    {
        self.to_image()
    }
}

/// What all the levels share.
#[inline(always)]
pub(super) fn world_of<L: LayerName>(art: &impl Art) -> &WorldTable {
    match art.saved() {
        Some(saved) => &saved.world,
        None => L::WORLD,
    }
}

/// As much of that as is known while compiling. It has no animations and no shifts to go by.
#[inline(always)]
pub(super) const fn known_world<L: LayerName, E: Edits>() -> &'static WorldTable {
    const { if E::Art::IS_LIVE { &WorldTable::ANY } else { L::WORLD } }
}
