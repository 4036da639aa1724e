//! The game, which shares its art with the example `quest`.

use bevy::prelude::*;
use bevy::sprite::Anchor;
use sheet_runtime::engines::bevy_0_20::{
    ClipEvent, ClipEventKind, Fields, LevelObject, LevelPlugin, NineSlice, SheetArt, SheetClip,
    SheetLevel, SheetPlugin, SheetSprite, SheetStyle,
};
use sheet_runtime::{include_sheet, include_world};

include_sheet!(pub mod art, "../quest/assets/art.sheet.toml", embed, live);
include_world!(pub mod quest, "../quest/assets/quest.world", embed, live);

pub const ZOOM: f32 = 3.0;
pub const PANEL: UVec2 = UVec2::new(64, 32);
/// Where the panel's top left is, from the middle of the window.
pub const PANEL_AT: Vec2 = Vec2::new(-152.0, 112.0);
/// Over the layer `Things`, which is at 2, and under `Overhead`.
const HERO_Z: f32 = 2.75;
const PIXELS_A_SECOND: f32 = 60.0;

#[derive(Component)]
pub struct Hero;

/// It knows where the last save has put each object.
type Levels = SheetArt<quest::LiveArt>;

pub fn plugin(app: &mut App) {
    app.add_plugins(SheetPlugin::<art::LiveArt>::default())
        .add_plugins(LevelPlugin::<quest::LiveArt>::default())
        .add_systems(Startup, start)
        .add_systems(Update, (patrol, walk, take_gems, go_through_doors, follow_hero).chain())
        .add_observer(dress_enemy);
}

fn start(mut commands: Commands) {
    commands.spawn(SheetLevel(quest::Level::Valley.map()));
    commands.spawn((
        Hero,
        SheetClip::new(art::Clip::Down),
        Transform::from_xyz(416.0, -216.0, HERO_Z),
    ));

    let panel = (
        NineSlice::new(art::Sprite::UiPanel, PANEL),
        Anchor::TOP_LEFT,
        Transform::from_translation(PANEL_AT.extend(10.0)),
        children![(
            SheetSprite(art::Sprite::HeroFrame0),
            Anchor::TOP_LEFT,
            Transform::from_xyz(4.0, -4.0, 1.0)
        )],
    );
    let zoomed =
        OrthographicProjection { scale: 1.0 / ZOOM, ..OrthographicProjection::default_2d() };
    commands.spawn((
        Camera2d,
        Projection::Orthographic(zoomed),
        // Multisampling lets a sprite's edge take the colour of its neighbour on the page.
        Msaa::Off,
        CompositingSpace::Srgb,
        children![panel],
    ));
}

fn dress_enemy(
    new: On<Add<Fields<quest::Enemy>>>,
    enemies: Query<&Fields<quest::Enemy>>,
    mut commands: Commands,
) {
    let Ok(enemy) = enemies.get(new.entity) else { return };
    let clip = match enemy.beast {
        quest::Beast::Slime => art::Clip::Slime,
        quest::Beast::Bat => art::Clip::Bat,
    };
    commands.entity(new.entity).insert(SheetClip::new(clip)).observe(flash);
}

/// An enemy turns red as its clip starts again, for that one step.
fn flash(event: On<ClipEvent<art::Clip>>, mut styles: Query<&mut SheetStyle>) {
    let Ok(mut style) = styles.get_mut(event.entity) else { return };
    style.color = match event.kind {
        ClipEventKind::Looped => Color::srgb(1.0, 0.6, 0.6),
        _ => Color::WHITE,
    };
}

/// An enemy goes as far as its `range`, and back.
fn patrol(
    levels: Res<Levels>,
    time: Res<Time>,
    mut enemies: Query<(&LevelObject<quest::Object>, &Fields<quest::Enemy>, &mut Transform)>,
) {
    for (object, enemy, mut place) in &mut enemies {
        let pixels = (time.elapsed().as_millis() / 50) as i32 * enemy.speed;
        let from_end = pixels % (2 * enemy.range).max(1) - enemy.range;
        place.translation = start_of(&levels, object.0)
            + way_of(enemy.heading) * (enemy.range - from_end.abs()) as f32;
    }
}

fn start_of(levels: &Levels, object: quest::Object) -> Vec3 {
    let (x, y) = levels.live().object(object).position();
    Vec3::new(x, -y, 0.0)
}

fn way_of(heading: quest::Heading) -> Vec3 {
    match heading {
        quest::Heading::Up => Vec3::Y,
        quest::Heading::Down => Vec3::NEG_Y,
        quest::Heading::Left => Vec3::NEG_X,
        quest::Heading::Right => Vec3::X,
    }
}

fn walk(
    keys: Res<ButtonInput<KeyCode>>,
    time: Res<Time>,
    hero: Single<(&mut Transform, &mut SheetClip<art::Clip>), With<Hero>>,
) {
    let (mut place, mut player) = hero.into_inner();
    let ways = [
        (KeyCode::ArrowUp, Vec3::Y, art::Clip::Up),
        (KeyCode::ArrowDown, Vec3::NEG_Y, art::Clip::Down),
        (KeyCode::ArrowLeft, Vec3::NEG_X, art::Clip::Left),
        (KeyCode::ArrowRight, Vec3::X, art::Clip::Right),
    ];
    match ways.into_iter().find(|(key, ..)| keys.pressed(*key)) {
        Some((_, way, clip)) => {
            place.translation += way * PIXELS_A_SECOND * time.delta_secs();
            player.play(clip);
        }
        None => player.restart(),
    }
}

/// The level is at the origin, so the hero's place differs from the map's pixel only in the sign of y.
fn touches(levels: &Levels, hero: &Transform, object: quest::Object) -> bool {
    let feet =
        sheet_runtime::Rect::new(hero.translation.x as i32, -hero.translation.y as i32, 8, 6);
    feet.intersection(levels.live().object(object).bounds()).is_some()
}

type Thing<'a, T> = (Entity, &'a LevelObject<quest::Object>, &'a Fields<T>);

fn take_gems(
    levels: Res<Levels>,
    hero: Single<&Transform, With<Hero>>,
    gems: Query<Thing<quest::Gem>>,
    mut commands: Commands,
) {
    for (gem, ..) in gems.iter().filter(|(_, object, _)| touches(&levels, &hero, object.0)) {
        commands.entity(gem).despawn();
    }
}

fn go_through_doors(
    levels: Res<Levels>,
    mut hero: Single<&mut Transform, With<Hero>>,
    doors: Query<Thing<quest::Door>>,
    mut level: Single<&mut SheetLevel<quest::Layer>>,
) {
    let Some((_, from, door)) =
        doors.iter().find(|(_, object, _)| touches(&levels, &hero, object.0))
    else {
        return;
    };
    let Some(next) = door.leads_to else { return };
    level.0 = next.map();

    // The hero comes out beside the door that leads back, on the side that it faces.
    for object in next.objects() {
        if let Some(quest::Entity::Door(back)) = object.entity()
            && back.leads_to == Some(from.0.level())
        {
            hero.translation =
                start_of(&levels, *object).with_z(HERO_Z) + 20.0 * way_of(back.faces);
        }
    }
}

fn follow_hero(
    hero: Single<&Transform, With<Hero>>,
    mut camera: Single<&mut Transform, (With<Camera>, Without<Hero>)>,
) {
    camera.translation = hero.translation.with_z(0.0);
}
