//! Draws each scene with macroquad, and fails unless a canvas draws the same. It needs a display.

mod scenes;
mod seams;

use macroquad::prelude::*;
use sheet_runtime::Anchor;
use sheet_runtime::engines::{SpriteOptions, macroquad_0_4 as sheet};

use crate::scenes::{BORDERS, INK, SIDE, SKY, Scene, Stroke, scenes, small, sprites, tour, world};

// `load_pages` calls it for each scene's pages. This holds its signature.
const _: fn(&sheet_runtime::Page, Image) -> Texture2D = sheet::page_texture;

struct Textures {
    sprites: [Texture2D; sprites::PAGES.len()],
    tiles: [Texture2D; world::PAGES.len()],
    levels: [Texture2D; tour::PAGES.len()],
    glyphs: [Texture2D; small::PAGES.len()],
}

fn point((x, y): (i32, i32)) -> Vec2 {
    ivec2(x, y).as_vec2()
}

fn draw(textures: &Textures, stroke: Stroke) {
    let Textures { sprites, tiles, levels, glyphs } = textures;
    match stroke {
        Stroke::Sprite { sprite, at, options } => {
            sheet::draw_sprite(sprites, sprite.frame(), point(at), WHITE, options);
        }
        Stroke::Rotated { sprite, at, flip, degrees } => {
            let options = SpriteOptions::new().with_anchor(Anchor::Pivot).with_flip(flip);
            let options = options.with_radians((degrees as f32).to_radians());
            sheet::draw_sprite(sprites, sprite.frame(), point(at), WHITE, options);
        }
        Stroke::NineSlice { sprite, dest } => {
            sheet::draw_nine_slice(sprites, sprite.frame().with_nine_slice(BORDERS), dest, WHITE);
        }
        Stroke::Map { at, now_ms } => {
            sheet::draw_map(tiles, &world::MAP, point(at), sheet::screen_view(), now_ms);
        }
        Stroke::Level { level, at } => {
            sheet::draw_map(levels, &level.map(), point(at), sheet::screen_view(), 0);
        }
        Stroke::Layer { layer, at } => {
            sheet::draw_layer(tiles, layer, point(at), sheet::screen_view(), 0)
        }
        Stroke::Tile(tile) => sheet::draw_tile(tiles, tile, WHITE),
        Stroke::Text { text, at, options } => {
            let color = Color::from_rgba(INK[0], INK[1], INK[2], 255);
            sheet::draw_text(glyphs, &small::TEXTURE_FONT, text, point(at), color, options);
        }
    }
}

/// Moves a camera in place of the map.
fn draw_under_camera(textures: &Textures, at: (i32, i32), now_ms: u32) {
    let side = SIDE as f32;
    let camera = Camera2D {
        target: side / 2.0 - point(at),
        zoom: Vec2::splat(2.0 / side),
        ..Default::default()
    };
    set_camera(&camera);
    sheet::draw_map(&textures.tiles, &world::MAP, Vec2::ZERO, sheet::camera_view(&camera), now_ms);
    set_default_camera();
}

/// Calls macroquad itself, with the arguments that `draw_params` gives.
fn draw_with_params(textures: &Textures, stroke: Stroke) {
    let Stroke::Sprite { sprite, at, options } = stroke else { panic!("it is not a sprite") };
    let frame = sprite.frame();
    let (corner, params) =
        sheet::draw_params(frame, point(at), options.scale().into(), options.flip());
    draw_texture_ex(&textures.sprites[frame.page()], corner.x, corner.y, WHITE, params);
}

/// The window, in rows of RGBA.
fn screen() -> Vec<u8> {
    // OpenGL's rows run from the bottom.
    Vec::from_iter(get_screen_data().bytes.rchunks(4 * SIDE as usize)).concat()
}

async fn has_no_seams(pages: &[Texture2D], filter: FilterMode, zoom: f32) -> bool {
    pages[0].set_filter(filter);
    let side = SIDE as f32;
    let mut count = 0;
    // At half a pixel, an edge of the first cell lies on the pixels' centres.
    for shift in [0.0, 0.25, 0.5, 0.8] {
        clear_background(BLUE);
        let camera = Camera2D {
            target: Vec2::splat((side / 2.0 + shift) / zoom),
            zoom: Vec2::splat(2.0 * zoom / side),
            ..Default::default()
        };
        set_camera(&camera);
        sheet::draw_map(pages, &seams::lawn::MAP, Vec2::ZERO, sheet::camera_view(&camera), 0);
        set_default_camera();
        count += seams::count(&screen(), SIDE, zoom);
        next_frame().await;
    }
    if count > 0 {
        eprintln!("{count} pixels are of seams at a zoom of {zoom}, with the filter {filter:?}");
    }
    count == 0
}

async fn matches(scene: &Scene, way: &str, draw: impl Fn(Stroke)) -> bool {
    clear_background(Color::from_rgba(SKY[0], SKY[1], SKY[2], 255));
    for stroke in &scene.strokes {
        draw(*stroke);
    }
    let difference = scene.difference(way, &screen(), 0);
    next_frame().await;

    // A GPU moves each corner to a 256th of a pixel, so a centre that is near an edge may cross it.
    let allowed = if scene.name.ends_with("any_angle") { 0.01 } else { 0.0 };
    if difference > allowed {
        eprintln!("{way}: {:.2}% of {} differs", 100.0 * difference, scene.name);
    }
    difference <= allowed
}

fn window() -> Conf {
    Conf { window_width: SIDE as i32, window_height: SIDE as i32, ..Conf::default() }
}

#[macroquad::main(window)]
async fn main() {
    let textures = Textures {
        sprites: sheet::load_pages(sprites::PAGES).unwrap(),
        tiles: sheet::load_pages(world::PAGES).unwrap(),
        levels: sheet::load_pages(tour::PAGES).unwrap(),
        glyphs: sheet::load_pages(small::PAGES).unwrap(),
    };
    let mut all_match = true;
    for scene in scenes() {
        all_match &= matches(&scene, "macroquad", |stroke| draw(&textures, stroke)).await;
        if let [Stroke::Map { at, now_ms }] = scene.strokes[..] {
            all_match &=
                matches(&scene, "camera", |_| draw_under_camera(&textures, at, now_ms)).await;
        }
        if scene.name == "flipped" {
            all_match &=
                matches(&scene, "params", |stroke| draw_with_params(&textures, stroke)).await;
        }
    }
    let lawn = sheet::load_pages(seams::lawn::PAGES).unwrap();
    for filter in [FilterMode::Nearest, FilterMode::Linear] {
        for zoom in seams::ZOOMS {
            all_match &= has_no_seams(&lawn, filter, zoom).await;
        }
    }
    assert!(all_match, "the pictures differ");
}
