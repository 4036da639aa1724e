//! What the handle gives of sprites, slices and clips.

use core::time::Duration;

#[cfg(feature = "live")]
use super::following::clips::SavedClip;
use super::handle::Live;
use super::module::{HasSlices, HasSprites};
use crate::animation::clip::ClipId;
use crate::animation::player::{Events, Player};
use crate::image::value::{Image, ToImage};
use crate::sheet::frame::Frame;
use crate::sheet::slice::SliceKey;
use crate::sheet::sprite::SpriteId;

/// The type of the images of the sprites `S`.
type ImageOf<'a, S> =
    Image<'a, <S as ToImage>::Format, <S as ToImage>::Encoding, <S as ToImage>::Alpha>;

impl<M: HasSprites> Live<M> {
    /// Returns where a sprite is on the live [`pages`](Self::pages), with its trim and its pivot.
    #[inline]
    #[must_use]
    pub fn frame(&self, sprite: M::Sprite) -> Frame {
        #[cfg(feature = "live")]
        if let Some(frame) =
            self.version().and_then(|version| version.sprites.frame(sprite.index()))
        {
            return frame;
        }
        sprite.frame()
    }

    /// Returns a sprite's pixels. The module needs the option `pixels`.
    #[inline]
    #[must_use]
    pub fn image(&self, sprite: M::Sprite) -> ImageOf<'_, M::Sprite>
    where
        M::Sprite: BuiltImage,
    {
        #[cfg(feature = "live")]
        if let Some(image) =
            self.version().and_then(|version| version.sprites.image(sprite.index()))
        {
            return image;
        }
        sprite.built_image()
    }

    /// Returns a slice as it stands in a sprite, or `None` where it is hidden.
    #[inline]
    #[must_use]
    pub fn slice(&self, sprite: M::Sprite, slice: M::Slice) -> Option<SliceKey>
    where
        M: HasSlices,
    {
        #[cfg(feature = "live")]
        if let Some(version) = self.version()
            && let Some(key) = version.slices.key(M::slice_index(slice), sprite.index())
        {
            return key;
        }
        M::built_slice(sprite, slice)
    }

    /// Returns the sprite that a clip shows `ms` after its start.
    #[inline]
    #[must_use]
    pub fn frame_at(&self, clip: M::Clip, ms: u32) -> M::Sprite {
        #[cfg(feature = "live")]
        if let Some(sprite) = self.saved(clip).and_then(|saved| saved.sprite_at(ms)) {
            return sprite;
        }
        clip.frame_at(ms)
    }

    /// As [`Player::advance_by`], with the clip's steps and timing as they have been saved.
    #[inline]
    pub fn advance_by(&self, player: &mut Player<M::Clip>, elapsed: Duration) -> Events<M::Clip> {
        #[cfg(feature = "live")]
        if let Some(saved) = self.saved(player.clip()) {
            return saved.advance(player, elapsed);
        }
        player.advance_by(elapsed)
    }

    /// As [`Player::sprite`], for a player that this [advances](Self::advance_by).
    #[inline]
    #[must_use]
    pub fn sprite(&self, player: &Player<M::Clip>) -> M::Sprite {
        #[cfg(feature = "live")]
        if let Some(sprite) = self.saved(player.clip()).and_then(|saved| saved.sprite_of(player)) {
            return sprite;
        }
        player.sprite()
    }

    /// As [`Player::is_finished`], for a player that this [advances](Self::advance_by).
    #[inline]
    #[must_use]
    pub fn is_finished(&self, player: &Player<M::Clip>) -> bool {
        #[cfg(feature = "live")]
        if let Some(saved) = self.saved(player.clip()) {
            return saved.is_finished(player);
        }
        player.is_finished()
    }

    #[cfg(feature = "live")]
    fn saved(&self, clip: M::Clip) -> Option<&SavedClip> {
        self.version()?.clips.get(M::clip_index(clip))
    }
}

/// A sprite whose pixels outlive it. [`ToImage`] only lends them for as long as the sprite.
#[diagnostic::on_unimplemented(
    message = "`{Self}` has no pixels to draw",
    note = "a module's sprites have them only with the option `pixels`, as in `pixels = rgb565`"
)]
pub trait BuiltImage: ToImage {
    /// Returns the pixels that were built.
    fn built_image(self) -> ImageOf<'static, Self>;
}
