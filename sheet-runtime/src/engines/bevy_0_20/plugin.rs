//! The plugin of a sheet, and when its systems run.

use core::marker::PhantomData;

use bevy_app_0_20::{App, MainScheduleOrder, Plugin, PostUpdate, PreStartup, PreUpdate};
use bevy_ecs_0_20::{self as bevy_ecs, prelude::*, schedule::ScheduleLabel};

use super::art::{Embedded, SheetArt, follow_saves, load_first_pages};
use super::clips::{self, ClipEvent, SheetClip};
use super::parts::{clear, pass_render_layers};
use super::sprites::{NineSlice, SheetSprite, draw_nine_slices, draw_sprites, forget_anchor};

/// Shows the sprites, clips and nine-slices of the module whose `LiveArt` is `M`, and adds its [`SheetArt`].
///
/// Add one for each sheet, as `SheetPlugin::<hero::LiveArt>::default()`.
pub struct SheetPlugin<M>(PhantomData<fn() -> M>);

impl<M> Default for SheetPlugin<M> {
    fn default() -> Self {
        Self(PhantomData)
    }
}

impl<M: Embedded> Plugin for SheetPlugin<M> {
    fn build(&self, app: &mut App) {
        if !app.is_plugin_added::<SharedPlugin>() {
            app.add_plugins(SharedPlugin);
        }
        let draw = (draw_sprites::<M>, draw_nine_slices::<M>, clips::draw::<M>);
        app.insert_resource(SheetArt::<M>::new())
            .add_message::<ClipEvent<M::Clip>>()
            .add_systems(PreStartup, load_first_pages::<M>)
            .add_systems(PreUpdate, (follow_saves::<M>, clips::advance::<M>).chain())
            .add_systems(DrawSheets, draw.in_set(Stage::Draw))
            .add_observer(clear::<SheetSprite<M::Sprite>>)
            .add_observer(clear::<NineSlice<M::Sprite>>)
            .add_observer(clear::<SheetClip<M::Clip>>);
    }
}

/// The schedule in which levels spawn and all is drawn, between `Update` and `PostUpdate`.
///
/// So a change in `Update` shows in the same frame.
// Bevy gives a new sprite its mesh in `PostUpdate`, in a system that nothing can be ordered before.
#[derive(ScheduleLabel, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct DrawSheets;

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Stage {
    /// What a user's observer adds to a new object is drawn at once.
    Spawn,
    Draw,
}

/// What the plugins of all modules share.
struct SharedPlugin;

impl Plugin for SharedPlugin {
    fn build(&self, app: &mut App) {
        app.world_mut().resource_mut::<MainScheduleOrder>().insert_before(PostUpdate, DrawSheets);
        app.configure_sets(DrawSheets, Stage::Spawn.before(Stage::Draw))
            .add_systems(DrawSheets, pass_render_layers.after(Stage::Draw))
            .add_observer(forget_anchor);
    }
}
