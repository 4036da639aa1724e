//! A clip's events, and what becomes of an entity's sprites.

use bevy::camera::visibility::RenderLayers;
use bevy::prelude::*;
use sheet_runtime::Repeat;
use sheet_runtime::engines::bevy_0_20::ClipEventKind::{Entered, Finished, Looped};
use sheet_runtime::engines::bevy_0_20::{
    ClipEvent, ClipEventKind, NineSlice, PartOf, SheetClip, SheetPlugin, SheetSprite,
};

use crate::screen::Screen;
use crate::sprites::Sprite::{Run0, Run1, Run2, Run3};
use crate::sprites::{self, Clip};

fn screen() -> Screen {
    Screen::dark(UVec2::splat(64), SheetPlugin::<sprites::LiveArt>::default())
}

#[derive(Resource, Default)]
struct Observed(Vec<ClipEventKind<sprites::Sprite>>);

#[test]
fn a_clip_tells_of_each_step_loop_and_end() {
    let mut screen = screen();
    screen.app.init_resource::<Observed>();
    let note =
        |event: On<ClipEvent<Clip>>, mut observed: ResMut<Observed>| observed.0.push(event.kind);
    let runner = screen.world().spawn(SheetClip::new(Clip::Run)).observe(note).id();
    let pass = |screen: &mut Screen, ms| {
        screen.pass(ms);
        let messages: Vec<_> =
            screen.world().resource_mut::<Messages<ClipEvent<Clip>>>().drain().collect();
        assert!(
            messages.iter().all(|message| (message.entity, message.clip) == (runner, Clip::Run))
        );
        let observed = std::mem::take(&mut screen.world().resource_mut::<Observed>().0);
        assert!(messages.iter().map(|message| &message.kind).eq(&observed));
        observed
    };

    assert_eq!(pass(&mut screen, 250), [Entered(Run0), Entered(Run1), Entered(Run2)]);
    assert_eq!(pass(&mut screen, 20), []);
    assert_eq!(pass(&mut screen, 150), [Entered(Run3), Entered(Run0), Looped]);
    screen.world().get_mut::<SheetClip<Clip>>(runner).unwrap().set_repeat(Repeat::Once);
    assert_eq!(pass(&mut screen, 250), [Entered(Run1), Entered(Run2)]);
    assert_eq!(pass(&mut screen, 250), [Entered(Run3), Finished]);
    assert_eq!(pass(&mut screen, 250), []);
}

#[test]
fn sprites_come_and_go_with_their_component() {
    let mut screen = screen();
    let borders = Some(sheet_runtime::Insets::new(8, 9, 10, 11));
    let entity =
        screen.world().spawn(NineSlice { sprite: Run1, size: UVec2::splat(50), borders }).id();
    screen.app.update();
    // Bevy has given each its mesh in the same frame.
    assert_eq!((screen.count::<Sprite>(), screen.count::<Mesh2d>()), (9, 9));

    screen
        .world()
        .entity_mut(entity)
        .remove::<NineSlice<sprites::Sprite>>()
        .insert(SheetClip::new(Clip::Run));
    screen.app.update();
    assert_eq!(screen.count::<Sprite>(), 1);
    screen.world().entity_mut(entity).remove::<SheetClip<Clip>>();
    screen.app.update();
    assert_eq!(screen.count::<Sprite>(), 0);

    screen.world().entity_mut(entity).insert(SheetSprite(Run2));
    screen.app.update();
    assert_eq!(screen.count::<Sprite>(), 1);
    screen.world().despawn(entity);
    screen.app.update();
    assert_eq!(screen.count::<Sprite>(), 0);
}

#[test]
fn sprites_take_the_render_layers_of_an_ancestor() {
    let mut screen = screen();
    let top = screen.world().spawn((RenderLayers::layer(3), children![SheetSprite(Run0)])).id();
    let layers = |screen: &mut Screen| {
        screen.app.update();
        let mut parts = screen.world().query_filtered::<Option<&RenderLayers>, With<PartOf>>();
        parts.single(screen.world()).unwrap().cloned()
    };
    assert_eq!(layers(&mut screen), Some(RenderLayers::layer(3)));
    screen.world().entity_mut(top).insert(RenderLayers::layer(4));
    assert_eq!(layers(&mut screen), Some(RenderLayers::layer(4)));
    screen.world().entity_mut(top).remove::<RenderLayers>();
    assert_eq!(layers(&mut screen), None);
}
