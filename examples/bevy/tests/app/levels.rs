//! A level's entities: their fields, their number, and their end.

use bevy::prelude::*;
use sheet_runtime::engines::bevy_0_20::{
    Fields, LevelLayer, LevelObject, LevelPlugin, PartOf, SheetLevel,
};

use crate::game::quest::{self, Beast, Enemy, Layer, Level, Object};
use crate::game::{self, Hero};
use crate::screen::{Screen, at};
use crate::world;

fn screen() -> Screen {
    Screen::dark(UVec2::new(160, 96), LevelPlugin::<quest::LiveArt>::default())
}

#[test]
fn objects_spawn_with_their_fields() {
    let mut screen = screen();
    screen.world().spawn((SheetLevel(Level::Valley.map()), Transform::from_xyz(1000.0, 0.0, 5.0)));
    screen.app.update();
    assert_eq!(
        (screen.count::<LevelObject<Object>>(), screen.count::<Fields<quest::Gem>>()),
        (16, 12)
    );

    let mut enemies = screen.world().query::<(&Fields<Enemy>, &GlobalTransform, &ChildOf)>();
    let (enemy, place, layer) = enemies.single(screen.app.world()).unwrap();
    assert_eq!((enemy.beast, enemy.range, enemy.speed), (Beast::Slime, 64, 1));
    assert_eq!(place.translation(), Vec3::new(1448.0, -200.0, 7.0));
    assert_eq!(screen.app.world().get(layer.parent()), Some(&LevelLayer(Layer::Things)));

    let mut signs = screen.world().query_filtered::<&Name, With<Fields<quest::Sign>>>();
    assert_eq!(signs.single(screen.world()).unwrap().as_str(), "Signpost");
}

#[test]
fn the_objects_of_one_map_have_their_properties() {
    let mut screen = Screen::dark(UVec2::splat(64), LevelPlugin::<world::LiveArt>::default());
    screen.world().spawn(SheetLevel(world::MAP));
    screen.app.update();
    assert_eq!(screen.count::<Fields<world::ObjectProperties>>(), 9);
}

#[test]
fn a_level_leaves_nothing_behind() {
    let mut screen = screen();
    screen.add_camera();
    let census = |screen: &mut Screen| {
        screen.app.update();
        (screen.count::<LevelObject<Object>>(), screen.count::<Transform>())
    };
    let nothing = census(&mut screen);
    let level = screen.world().spawn(SheetLevel(Level::Valley.map())).id();
    let valley = census(&mut screen);
    let switch = |screen: &mut Screen, to: Level| {
        screen.world().get_mut::<SheetLevel<Layer>>(level).unwrap().0 = to.map();
    };

    switch(&mut screen, Level::Ruin);
    assert_eq!(census(&mut screen).0, Level::Ruin.objects().len());
    switch(&mut screen, Level::Valley);
    assert_eq!(census(&mut screen), valley);

    // A gem goes with its tile, and stays away until the level is inserted again.
    let mut gems = screen.world().query_filtered::<Entity, With<Fields<quest::Gem>>>();
    let gem = gems.iter(screen.world()).next().unwrap();
    screen.world().despawn(gem);
    switch(&mut screen, Level::Valley);
    assert_eq!(census(&mut screen), (valley.0 - 1, valley.1 - 2));
    screen.world().entity_mut(level).insert(SheetLevel(Level::Valley.map()));
    assert_eq!(census(&mut screen), valley);

    screen.world().entity_mut(level).remove::<SheetLevel<Layer>>();
    assert_eq!(census(&mut screen), (0, nothing.1 + 1));
    screen.world().entity_mut(level).insert(SheetLevel(Level::Valley.map()));
    assert_eq!(census(&mut screen), valley);
    screen.world().despawn(level);
    assert_eq!(census(&mut screen), nothing);
}

#[test]
fn only_the_tiles_near_the_view_have_sprites() {
    let mut screen = screen();
    let camera = screen.add_camera();
    screen.world().entity_mut(camera).insert(at(250, 250));
    screen.world().spawn(SheetLevel(Level::Valley.map()));
    screen.app.update();
    let mut layers = screen.world().query::<(Entity, &LevelLayer<Layer>)>();
    let (ground, _) =
        layers.iter(screen.world()).find(|(_, layer)| layer.0 == Layer::Ground).unwrap();
    let mut parts = screen.world().query::<(Entity, &PartOf, &Transform)>();
    let mut places = |screen: &Screen| -> Vec<(Entity, Vec2)> {
        let own = parts.iter(screen.app.world()).filter(|(_, part, _)| part.0 == ground);
        own.map(|(entity, _, place)| (entity, place.translation.truncate())).collect()
    };
    // The sprites of the ground, and those of them that a move of the camera gives another tile.
    let mut move_to = |x| {
        let before = places(&screen);
        screen.world().entity_mut(camera).insert(at(x, 250));
        screen.app.update();
        let after = places(&screen);
        (after.len(), after.iter().filter(|place| !before.contains(place)).count())
    };

    // The layer has 40 x 30 tiles, of which the view takes 11 x 7.
    assert_eq!(move_to(251), (12 * 8, 0));
    assert_eq!(move_to(251 + 32), (12 * 8, 2 * 8));
    assert_eq!(move_to(5000), (0, 0));
}

#[test]
fn the_hero_takes_a_gem_and_goes_through_a_door() {
    let mut screen = Screen::dark(UVec2::splat(240), game::plugin);
    let hero =
        screen.world().query_filtered::<Entity, With<Hero>>().single(screen.world()).unwrap();
    screen.world().entity_mut(hero).insert(at(402, 214));
    screen.app.update();
    assert_eq!(screen.count::<Fields<quest::Gem>>(), 11);

    screen.world().entity_mut(hero).insert(at(402, 112));
    for _ in 0..3 {
        screen.app.update();
        let mut objects = screen.world().query::<&LevelObject<Object>>();
        assert!(objects.iter(screen.world()).map(|object| object.0.level()).eq(vec![
                Level::Ruin;
                Level::Ruin
                    .objects()
                    .len()
            ]));
    }
}
