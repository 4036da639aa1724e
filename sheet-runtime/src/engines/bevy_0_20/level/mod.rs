//! Levels: their plugin and their components.

mod arrange;
mod draw;
mod spawn;
mod view;

use core::marker::PhantomData;
use core::ops::{Deref, DerefMut};

use bevy_app_0_20::{App, Plugin};
use bevy_camera_0_20::visibility::Visibility;
use bevy_ecs_0_20::{self as bevy_ecs, prelude::*};
use bevy_transform_0_20::components::Transform;

use super::art::Embedded;
use super::plugin::{DrawSheets, SheetPlugin, Stage};
use crate::live::HasMaps;
use crate::map::{Changes, LayerName, Map};

/// Implemented by the `LiveArt` of every map and world that has the options `embed` and `live`.
#[diagnostic::on_unimplemented(
    message = "`{Self}` has no levels that Bevy can show",
    note = "give a map or a world the options `embed` and `live`, and name its `LiveArt`"
)]
pub trait EmbeddedLevels:
    Embedded + HasMaps<Layer: LayerName<Object: Send + Sync> + Send + Sync>
{
}

impl<M> EmbeddedLevels for M where
    M: Embedded + HasMaps<Layer: LayerName<Object: Send + Sync> + Send + Sync>
{
}

/// Spawns and shows the levels of the map or the world whose `LiveArt` is `M`. It adds that module's
/// [`SheetPlugin`] too. Needs the feature `maps`.
pub struct LevelPlugin<M>(PhantomData<fn() -> M>);

impl<M> Default for LevelPlugin<M> {
    fn default() -> Self {
        Self(PhantomData)
    }
}

impl<M: EmbeddedLevels> Plugin for LevelPlugin<M> {
    fn build(&self, app: &mut App) {
        if !app.is_plugin_added::<SheetPlugin<M>>() {
            app.add_plugins(SheetPlugin::<M>::default());
        }
        let prepare = (
            spawn::spawn_levels::<M>,
            arrange::look::<M>,
            arrange::layers::<M>,
            arrange::objects::<M>,
        );
        app.add_systems(DrawSheets, prepare.chain().in_set(Stage::Spawn))
            .add_systems(DrawSheets, draw::draw_levels::<M>.in_set(Stage::Draw))
            .add_observer(spawn::clear_level::<M>);
    }
}

/// The `Object` of the module whose `LiveArt` is `M`.
type ObjectOf<M> = <<M as HasMaps>::Layer as LayerName>::Object;

/// Spawns a level: a module's `MAP`, or a `level.map()`. `L` is the module's `Layer`.
///
/// The top left of its picture is at the entity's translation, so its pixel (x, y) is at (x, -y). Its
/// children are its [layers](LevelLayer), and theirs are its [objects](LevelObject). They are despawned
/// when this is set to another level, inserted again or removed.
#[derive(Component, Clone, Copy, Debug)]
#[require(Transform, Visibility)]
pub struct SheetLevel<L: LayerName>(pub Map<L>);

/// On each layer of a spawned level, which also has a `Name`.
///
/// The back layer is at a z of 0, the next at 1, and so on. Each keeps its tiles under 0.5 from that.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
#[require(Transform, Visibility)]
pub struct LevelLayer<L>(pub L);

/// On each object of a spawned level, where `O` is the module's `Object`.
///
/// It also has a `Name`, any [`Fields`], and a `Transform` with its position and its rotation. A tile
/// object shows its tile until you give it a sprite, a clip or a nine-slice.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
#[require(Transform, Visibility)]
pub struct LevelObject<O>(pub O);

/// An object's typed fields: in a world the struct of its class, and in one map its `ObjectProperties`.
///
/// They are the entity's own copy, which a game may change.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub struct Fields<T>(pub T);

impl<T> Deref for Fields<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.0
    }
}

impl<T> DerefMut for Fields<T> {
    fn deref_mut(&mut self) -> &mut T {
        &mut self.0
    }
}

/// Put beside a [`SheetLevel`], it shows the level with these cells changed. One serves all the levels
/// that the entity is switched to.
#[derive(Component, Clone, Debug)]
pub struct LevelChanges<L: LayerName>(pub Changes<L, 1024>);

impl<L: LayerName> Default for LevelChanges<L> {
    fn default() -> Self {
        Self(Changes::new())
    }
}
