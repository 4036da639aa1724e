//! Bevy 0.20: plugins and components for sprites, clips, nine-slices and levels.
//!
//! Include the art with the options `embed` and `live`, and add a [`SheetPlugin`] for each sheet. Trim,
//! rotation and pivots are then undone for you. With this crate's feature `live`, a save shows in the
//! running app. Unlike the rest of the runtime, all of this needs `std`.
//!
//! | To | Spawn |
//! |---|---|
//! | show a sprite | [`SheetSprite`] |
//! | play a clip, and get its [`ClipEvent`]s | [`SheetClip`] |
//! | stretch a panel | [`NineSlice`] |
//! | flip or tint any of those | [`SheetStyle`] beside it |
//! | show a level and spawn its objects, with the feature `maps` | `SheetLevel`, which needs a `LevelPlugin` |
//!
//! [`layouts`] and [`Pose`] need no plugin. They are for pages that you load yourself.

mod art;
mod clips;
#[cfg(feature = "maps")]
mod level;
mod pages;
mod parts;
mod plugin;
mod pose;
mod sprites;

pub use self::art::{Embedded, SheetArt};
pub use self::clips::{ClipEvent, ClipEventKind, SheetClip};
#[cfg(feature = "maps")]
pub use self::level::{
    EmbeddedLevels, Fields, LevelChanges, LevelLayer, LevelObject, LevelPlugin, SheetLevel,
};
pub use self::parts::{PartOf, Parts};
pub use self::plugin::{DrawSheets, SheetPlugin};
pub use self::pose::{Pose, layouts};
pub use self::sprites::{NineSlice, SheetSprite, SheetStyle};
