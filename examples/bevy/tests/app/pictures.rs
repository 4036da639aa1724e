//! Bevy draws what a canvas does.

use bevy::prelude::*;
use bevy::sprite::Anchor;
use sheet_runtime::engines::bevy_0_20::{
    LevelChanges, LevelLayer, LevelPlugin, NineSlice, Pose, SheetArt, SheetClip, SheetLevel,
    SheetPlugin, SheetSprite, SheetStyle, layouts,
};
use sheet_runtime::{DrawOptions, Flip, Insets, Rect, include_sheet, include_world};

use crate::screen::{Screen, at};
use crate::sprites::Sprite::{Glow, Ramp, Run0, Run1, Run2, Run3};
use crate::{game, sprites, world};

const SIZE: UVec2 = UVec2::splat(240);
/// How far a tinted channel may be off. Bevy multiplies in linear light, and a canvas in sRGB.
const TINTED: u8 = 8;

#[test]
fn the_example_is_what_a_canvas_draws() {
    include_sheet!(mod art, "../quest/assets/art.sheet.toml", pixels = rgba8888, alpha = blend);
    include_world!(mod quest, "../quest/assets/quest.world", pixels = rgba8888);

    let zoom = game::ZOOM as u32;
    let mut screen = Screen::new(UVec2::new(320, 240) * zoom, game::plugin);
    // The slime comes out from behind a tree.
    const NOW_MS: u32 = 3250;
    for _ in 0..NOW_MS / 250 {
        screen.pass(250);
    }
    let wrong = screen.difference("example", zoom, 1, |canvas| {
        let (level, x, y) = (quest::Level::Valley, 160 - 416, 120 - 216);
        let standing = DrawOptions::new().with_anchor(sheet_runtime::Anchor::Pivot);
        for layer in [quest::Layer::Ground, quest::Layer::Scenery] {
            canvas.draw_layer(level.layer(layer).unwrap(), x, y, NOW_MS);
        }
        canvas.draw_with(art::Clip::Slime.frame_at(NOW_MS), x + 448 + 63, y + 200, standing);
        canvas.draw_objects(&level.map(), x, y, NOW_MS);
        canvas.draw_with(art::Clip::Down.frame_at(0), 160, 120, standing);
        canvas.draw_layer(level.layer(quest::Layer::Overhead).unwrap(), x, y, NOW_MS);
        let corner = IVec2::new(160 + game::PANEL_AT.x as i32, 120 - game::PANEL_AT.y as i32);
        canvas.draw_nine_slice(
            art::Sprite::UiPanel,
            Rect::new(corner.x, corner.y, game::PANEL.x, game::PANEL.y),
        );
        canvas.draw(art::Sprite::HeroFrame0, corner.x + 4, corner.y + 4);
    });
    assert_eq!(wrong, 0);
}

/// Each way that a frame is stored, under each flip, with a place for it.
fn grid() -> impl Iterator<Item = (sprites::Sprite, Flip, i32, i32)> {
    let rows = (0..).zip([Flip::None, Flip::Horizontal, Flip::Vertical, Flip::Both]);
    rows.flat_map(|(row, flip)| {
        (0..)
            .zip([Run0, Run1, Run2, Run3])
            .map(move |(column, sprite)| (sprite, flip, 60 * column, 60 * row))
    })
}

#[test]
fn trim_rotation_and_pivots_are_undone() {
    let mut screen = Screen::new(SIZE, SheetPlugin::<sprites::LiveArt>::default());
    screen.add_camera();
    let spawn =
        |(sprite, flip, x, y)| (SheetSprite(sprite), SheetStyle::from(flip), at(x + 30, y + 30));
    let entities: Vec<_> = screen.world().spawn_batch(grid().map(spawn)).collect();
    let held_at = |anchor| {
        move |canvas: &mut sheet_runtime::Canvas<_>| {
            for (sprite, flip, x, y) in grid() {
                canvas.draw_with(
                    sprite,
                    x + 30,
                    y + 30,
                    DrawOptions::new().with_flip(flip).with_anchor(anchor),
                );
            }
        }
    };
    let (pivots, corners) =
        (held_at(sheet_runtime::Anchor::Pivot), held_at(sheet_runtime::Anchor::TopLeft));
    assert_eq!(screen.difference("pivots", 1, 0, pivots), 0);

    for entity in &entities {
        screen.world().entity_mut(*entity).insert(Anchor::TOP_LEFT);
    }
    assert_eq!(screen.difference("anchors", 1, 0, corners), 0);
    for entity in &entities {
        screen.world().entity_mut(*entity).remove::<Anchor>();
    }
    assert_eq!(screen.difference("pivots_again", 1, 0, pivots), 0);

    // The same, with no component of the plugin's.
    let page = screen.world().resource::<SheetArt<sprites::LiveArt>>().pages()[0].clone();
    let layout = layouts::<sprites::Sprite>(sprites::PAGES).next().unwrap();
    let layout = screen.world().resource_mut::<Assets<TextureAtlasLayout>>().add(layout);
    for (entity, (sprite, flip, x, y)) in entities.into_iter().zip(grid()) {
        let Pose { index, anchor, rotation, flip_x, flip_y, .. } = Pose::new(sprite, flip);
        let sprite =
            Sprite::from_atlas_image(page.clone(), TextureAtlas { layout: layout.clone(), index });
        let place = at(x + 30, y + 30).with_rotation(rotation);
        screen.world().despawn(entity);
        screen.world().spawn((Sprite { flip_x, flip_y, ..sprite }, Anchor(anchor), place));
    }
    assert_eq!(screen.difference("poses", 1, 0, pivots), 0);
}

#[test]
fn nine_slices_clips_and_odd_pages_are_drawn() {
    let mut screen = Screen::new(SIZE, SheetPlugin::<sprites::LiveArt>::default());
    screen.add_camera();
    // The middles stretch by whole numbers, which every renderer samples alike.
    let borders = Insets::new(8, 9, 10, 11);
    let panels = || {
        grid()
            .take(12)
            .map(|(sprite, _, x, y)| (sprite, Rect::new(x, y, 18 + 16 * (y as u32 / 60), 44)))
    };
    for (sprite, dest) in panels() {
        let panel = NineSlice { sprite, size: UVec2::new(dest.w, dest.h), borders: Some(borders) };
        screen.world().spawn((panel, Anchor::TOP_LEFT, at(dest.x, dest.y)));
    }
    // One page is premultiplied and the other is grey. Neither sprite has a pivot.
    screen.world().spawn((SheetSprite(Glow), at(30, 210).with_scale(Vec3::splat(4.0))));
    screen.world().spawn((SheetSprite(Ramp), at(90, 210).with_scale(Vec3::splat(4.0))));
    screen.world().spawn((SheetClip::new(sprites::Clip::Run), Anchor::TOP_LEFT, at(150, 200)));
    screen.pass(230);

    let wrong = screen.difference("others", 1, 3, |canvas| {
        for (sprite, dest) in panels() {
            canvas.draw_nine_slice(sprite.image().with_nine_slice(borders), dest);
        }
        canvas.draw_with(Glow, 6, 186, DrawOptions::new().with_scale(4));
        canvas.draw_with(Ramp, 66, 186, DrawOptions::new().with_scale(4));
        canvas.draw(sprites::Clip::Run.frame_at(230), 150, 200);
    });
    assert_eq!(wrong, 0);
}

#[test]
fn a_level_scrolls_with_its_parallax_animation_and_changes() {
    let mut screen = Screen::new(SIZE, LevelPlugin::<world::LiveArt>::default());
    let camera = screen.add_camera();
    let level = screen.world().spawn(SheetLevel(world::MAP)).id();
    screen.app.update();
    // The rotated objects get a picture of their own, with no allowance for tints.
    let mut layers = screen.world().query::<(&LevelLayer<world::Layer>, &mut Visibility)>();
    let mut show_leaning = |screen: &mut Screen, is_shown| {
        for (layer, mut visibility) in layers.iter_mut(screen.world()) {
            let is_hidden = (layer.0 == world::Layer::Leaning) != is_shown || !layer.0.is_visible();
            *visibility = if is_hidden { Visibility::Hidden } else { Visibility::Inherited };
        }
    };
    let objects = |canvas: &mut sheet_runtime::Canvas<_>, x, y, now_ms, leaning| {
        for (object, tile) in world::MAP.object_tiles(x, y, Rect::new(0, 0, 240, 240), now_ms) {
            if (object.layer() == world::Layer::Leaning) == leaning {
                canvas.draw_tile(tile);
            }
        }
    };
    show_leaning(&mut screen, false);

    let mut changes = LevelChanges::default();
    let mut now_ms = 0;
    for (name, x, y) in [("level", 30, 40), ("level_top_left", -22, -14), ("level_far", 128, 142)] {
        screen.world().entity_mut(camera).insert(at(120 - x, 120 - y));
        let wrong = screen.difference(name, 1, TINTED, |canvas| {
            canvas.draw_map(&changes.0.map(world::MAP), x, y, now_ms);
            objects(canvas, x, y, now_ms, false);
        });
        assert_eq!(wrong, 0, "{name}");

        let fruit = world::Layer::Ground.cell(0, 0).map(|cell| cell.sprite());
        changes.0.set(world::Layer::Ground, 2, 2, fruit).unwrap();
        changes.0.set(world::Layer::Ground, 3, 2, None).unwrap();
        screen.world().entity_mut(level).insert(changes.clone());
        screen.pass(220);
        now_ms += 220;
    }

    show_leaning(&mut screen, true);
    screen.world().entity_mut(camera).insert(at(120, 120));
    let wrong = screen.difference("leaning", 1, 0, |canvas| objects(canvas, 0, 0, now_ms, true));
    assert_eq!(wrong, 0);
}
