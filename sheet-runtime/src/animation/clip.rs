//! What generic code may ask of any sheet's clips.

use core::fmt::{Debug, Display};
use core::hash::Hash;

use super::timeline::Timeline;
use crate::sheet::sprite::SpriteId;

/// Implemented by every generated `Clip` enum, for code that works with any sheet.
pub trait ClipId: Copy + Ord + Hash + Debug + Display + 'static {
    /// The sprites that it shows.
    type Sprite: SpriteId;

    /// Every clip.
    const ALL: &'static [Self];

    /// Returns its name in the atlas.
    fn name(self) -> &'static str;

    /// Finds the first clip with exactly this name.
    fn from_name(name: &str) -> Option<Self>;

    /// Returns its steps in forward order, whatever its direction. There is at least one.
    fn frames(self) -> &'static [Self::Sprite];

    /// Returns its timing.
    fn timeline(self) -> Timeline;

    /// Returns the sprite that shows `ms` after the start.
    fn frame_at(self, ms: u32) -> Self::Sprite;
}
