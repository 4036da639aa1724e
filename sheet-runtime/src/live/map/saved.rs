//! The save that a live map is of, and the tiles that it shows.

use core::fmt;
use core::hash::{Hash, Hasher};
use core::marker::PhantomData;

use super::module::HasMaps;
use crate::image::value::ToImage;
#[cfg(feature = "live")]
use crate::live::following::sprites::Sprites;
use crate::live::handle::Live;
use crate::map::art::{Art, ImageOf, TileSprite};
use crate::map::edits::{Change, Edits};
use crate::map::tables::saved::SavedTables;
use crate::sheet::frame::Frame;
use crate::sheet::sprite::SpriteId;
use crate::support::checked::get;
use crate::support::sealed::Sealed;

/// The `E` of a [`Map`](crate::map::Map) as it was last saved, which a module's `Live` lends.
///
/// Without the feature `live` it has no size, and the map is as it was compiled.
#[derive(Clone, Copy)]
pub struct Saved<'a> {
    /// It is `None` until a file has changed.
    #[cfg(feature = "live")]
    version: Option<(&'a SavedTables, &'a Sprites)>,
    lent: PhantomData<&'a ()>,
}

impl<'a> Saved<'a> {
    #[inline(always)]
    #[cfg_attr(not(feature = "live"), expect(unused_variables))]
    pub(super) fn of<M: HasMaps>(live: &'a Live<M>) -> Self {
        Self {
            #[cfg(feature = "live")]
            version: live.version().map(|version| (&version.index.owned.tables, &version.sprites)),
            lent: PhantomData,
        }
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
    const IS_LIVE: bool = cfg!(feature = "live");

    #[inline(always)]
    fn saved(&self) -> Option<&SavedTables> {
        #[cfg(feature = "live")]
        return self.version.map(|(tables, _)| tables);
        #[cfg(not(feature = "live"))]
        None
    }

    #[inline(always)]
    fn numbered<S: SpriteId>(self, number: usize) -> Option<SavedTile<'a, S>> {
        #[cfg(feature = "live")]
        if number >= S::ALL.len() {
            let is_saved = self.version?.1.frame(number).is_some();
            return is_saved.then_some(SavedTile { which: Which::New(number), art: self });
        }
        Some(self.named(get(S::ALL, number)?))
    }

    #[inline(always)]
    fn named<S: SpriteId>(self, sprite: S) -> SavedTile<'a, S> {
        SavedTile { which: Which::Built(sprite), art: self }
    }
}

impl fmt::Debug for Saved<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("Saved").finish_non_exhaustive()
    }
}

/// What a tile of a live map shows. It may have been painted since the build, and so have no variant.
///
/// With the option `pixels`, a canvas draws it as it does a sprite.
#[derive(Clone, Copy, Debug)]
pub struct SavedTile<'a, S> {
    which: Which<S>,
    #[cfg_attr(not(feature = "live"), expect(dead_code, reason = "it has the lifetime"))]
    art: Saved<'a>,
}

#[derive(Clone, Copy, Debug)]
enum Which<S> {
    Built(S),
    #[cfg(feature = "live")]
    New(usize),
}

impl<S: SpriteId> SavedTile<'_, S> {
    /// Returns its variant, if it had one when the program was built.
    #[inline]
    #[must_use]
    pub fn sprite(self) -> Option<S> {
        match self.which {
            Which::Built(sprite) => Some(sprite),
            #[cfg(feature = "live")]
            Which::New(_) => None,
        }
    }

    /// Returns where it is on the live [`pages`](Live::pages).
    #[inline]
    #[must_use]
    pub fn frame(self) -> Frame {
        #[cfg(feature = "live")]
        if let Some(frame) = self.sprites().and_then(|sprites| sprites.frame(self.tile_number())) {
            return frame;
        }
        match self.which {
            Which::Built(sprite) => sprite.frame(),
            #[cfg(feature = "live")]
            Which::New(_) => Frame::from_rect(crate::Rect::default()),
        }
    }

    #[cfg(feature = "live")]
    fn sprites(&self) -> Option<&Sprites> {
        self.art.version.map(|(_, sprites)| sprites)
    }
}

impl<S: SpriteId> TileSprite for SavedTile<'_, S> {
    type Id = S;

    #[inline(always)]
    fn tile_number(self) -> usize {
        match self.which {
            Which::Built(sprite) => sprite.index(),
            #[cfg(feature = "live")]
            Which::New(number) => number,
        }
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
        #[cfg(feature = "live")]
        if let Some(image) = self.sprites().and_then(|sprites| sprites.image(self.tile_number())) {
            return image;
        }
        match &self.which {
            Which::Built(sprite) => sprite.to_image(),
            // A save has the pixels of every new tile, so this is only for the compiler.
            #[cfg(feature = "live")]
            Which::New(_) => NO_IMAGES.get(0, &[]),
        }
    }
}

#[cfg(feature = "live")]
const NO_IMAGES: crate::tables::images::Images<'static> = crate::tables::images::Images {
    data: &[],
    layouts: &[],
    boxes: &[],
    sizes: &[],
    pivots: &[],
    insets: &[],
};

impl<S: SpriteId + ToImage> ToImage for SavedTile<'_, S> {
    type Format = S::Format;
    type Encoding = S::Encoding;
    type Alpha = S::Alpha;

    #[inline]
    fn to_image(&self) -> ImageOf<'_, S> {
        self.tile_image()
    }
}

/// Tiles of one save are equal if they are the same tile of a tileset.
impl<S: SpriteId> PartialEq for SavedTile<'_, S> {
    fn eq(&self, other: &Self) -> bool {
        self.tile_number() == other.tile_number()
    }
}

impl<S: SpriteId> Eq for SavedTile<'_, S> {}

impl<S: SpriteId> Hash for SavedTile<'_, S> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.tile_number().hash(state);
    }
}
