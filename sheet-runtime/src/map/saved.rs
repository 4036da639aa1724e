//! A map that follows its files, and the tiles that it shows.

use core::marker::PhantomData;

use super::art::{Art, ImageOf, TileSprite};
use super::edits::{Change, Edits};
use super::tables::saved::SavedTables;
use crate::image::value::ToImage;
use crate::sheet::frame::Frame;
use crate::sheet::sprite::SpriteId;
use crate::support::checked::get;
use crate::support::sealed::Sealed;

/// A map as it was last saved, which a module's `Live` lends.
///
/// Without the feature `live` it has no size, and is the map as it was compiled.
#[derive(Clone, Copy, Debug)]
pub struct Saved<'a> {
    lent: PhantomData<&'a ()>,
}

/// A tile of a [`Saved`] map. It may have been painted since the build, and so have no variant.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct SavedTile<'a, S>(S, PhantomData<&'a ()>);

impl<S: SpriteId> SavedTile<'_, S> {
    /// Returns its variant, if it had one when the program was built.
    #[must_use]
    pub fn sprite(self) -> Option<S> {
        Some(self.0)
    }

    /// Returns where it now is on its page.
    #[must_use]
    pub fn frame(self) -> Frame {
        self.0.frame()
    }
}

impl Sealed for Saved<'_> {}
impl Edits for Saved<'_> {
    type Art = Self;
    const ANY: bool = false;

    #[inline]
    fn list(&self) -> &[Change] {
        &[]
    }

    #[inline(always)]
    fn art(self) -> Self {
        self
    }
}

impl<'a> Art for Saved<'a> {
    type Sprite<S: SpriteId> = SavedTile<'a, S>;
    const IS_LIVE: bool = false;

    #[inline(always)]
    fn saved(&self) -> Option<&SavedTables> {
        None
    }

    #[inline(always)]
    fn numbered<S: SpriteId>(self, number: usize) -> Option<SavedTile<'a, S>> {
        Some(self.named(get(S::ALL, number)?))
    }

    #[inline(always)]
    fn named<S: SpriteId>(self, sprite: S) -> SavedTile<'a, S> {
        SavedTile(sprite, PhantomData)
    }
}

impl<S: SpriteId> TileSprite for SavedTile<'_, S> {
    type Id = S;

    #[inline(always)]
    fn tile_number(self) -> usize {
        self.0.index()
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
        self.0.to_image()
    }
}

impl<S: SpriteId + ToImage> ToImage for SavedTile<'_, S> {
    type Format = S::Format;
    type Encoding = S::Encoding;
    type Alpha = S::Alpha;

    #[inline]
    fn to_image(&self) -> ImageOf<'_, S> {
        self.tile_image()
    }
}
