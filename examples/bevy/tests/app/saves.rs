//! Live art.

use std::fs;
use std::time::Duration;

use bevy::prelude::*;
use sheet_runtime::engines::bevy_0_20::{
    Embedded, LevelPlugin, SheetArt, SheetLevel, SheetPlugin, SheetSprite,
};
use sheet_runtime::map::Changes;
use sheet_runtime::{include_map, include_sheet};

use crate::screen::{Screen, at};

include_sheet!(mod tiles, "$OUT_DIR/fruit_spritesheet.png", cell = 16, embed, live);
include_map!("$OUT_DIR/level.tmx", embed, live, pixels = rgba8888);
include_sheet!(mod junk, "../assets/junk_spritesheet.png", cell = 16, pixels = rgba8888);

/// A file with other contents. It gets its own back, for the next build.
struct Edit(String, Vec<u8>);

impl Edit {
    fn new(name: &str, contents: &[u8]) -> Self {
        let path = format!("{}/{name}", env!("OUT_DIR"));
        let before = fs::read(&path).unwrap();
        fs::write(&path, contents).unwrap();
        Self(path, before)
    }
}

impl Drop for Edit {
    fn drop(&mut self) {
        fs::write(&self.0, &self.1).unwrap();
    }
}

fn wait_for_save<M: Embedded>(screen: &mut Screen) {
    let page = |screen: &mut Screen| screen.world().resource::<SheetArt<M>>().pages()[0].id();
    let before = page(screen);
    let has_come = |_| {
        std::thread::sleep(Duration::from_millis(10));
        screen.app.update();
        page(screen) != before
    };
    assert!((0..6000).any(has_come), "no save was noticed");
}

#[test]
fn a_save_shows_and_frees_the_old_pages() {
    let mut screen = Screen::new(UVec2::new(128, 64), |app: &mut App| {
        app.add_plugins(SheetPlugin::<tiles::LiveArt>::default());
        app.add_plugins(LevelPlugin::<level::LiveArt>::default());
    });
    screen.add_camera();
    let spawned = screen.world().spawn(SheetLevel(level::MAP)).id();
    screen.app.update();

    let text = include_str!("../../../assets/level.tmx").replace("1,0,0,2,0,1,", "1,0,1,0,0,1,");
    let text = text.replace(r#"name="door" x="64""#, r#"name="door" x="70""#);
    let _map = Edit::new("level.tmx", text.as_bytes());
    wait_for_save::<level::LiveArt>(&mut screen);
    let mut changes = Changes::<level::Layer, 2>::new();
    let wall = level::Layer::Ground.cell(0, 0).map(|cell| cell.sprite());
    changes.set(level::Layer::Ground, 2, 2, wall).unwrap();
    changes.set(level::Layer::Ground, 3, 2, None).unwrap();
    let wrong = screen.difference("saved_map", 1, 1, |canvas| {
        canvas.draw_map(&changes.map(level::MAP), 0, 0, 0);
        canvas.draw_objects(&level::MAP, 0, 0, 0);
    });
    assert_eq!(wrong, 0);

    let mut objects = screen.world().query::<(&Name, &Transform)>();
    let (_, door) = objects.iter(screen.world()).find(|(name, _)| name.as_str() == "door").unwrap();
    assert_eq!(*door, at(70, 16));

    screen.world().despawn(spawned);
    screen
        .world()
        .spawn((SheetSprite(tiles::Sprite::Frame1), at(32, 32).with_scale(Vec3::splat(4.0))));
    screen.app.update();
    let old_page = screen.world().resource::<SheetArt<tiles::LiveArt>>().pages()[0].id();
    let _page =
        Edit::new("fruit_spritesheet.png", include_bytes!("../../../assets/junk_spritesheet.png"));
    wait_for_save::<tiles::LiveArt>(&mut screen);
    let wrong = screen.difference("saved_sheet", 1, 1, |canvas| {
        canvas.draw_with(
            junk::Sprite::Frame1,
            0,
            0,
            sheet_runtime::DrawOptions::new().with_scale(4),
        );
    });
    assert_eq!(wrong, 0);
    assert!(!screen.world().resource::<Assets<Image>>().contains(old_page));
}
