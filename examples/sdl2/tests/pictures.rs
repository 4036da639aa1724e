//! SDL's software renderer draws what a canvas does.

#[path = "../../../tests/engines/scenes.rs"]
mod scenes;
#[path = "../../../tests/engines/seams.rs"]
mod seams;

use sdl2::pixels::{Color, PixelFormatEnum};
use sdl2::render::{ScaleMode, SurfaceCanvas, Texture};
use sdl2::surface::Surface;
use sheet_runtime::engines::{SpriteOptions, sdl2_0_39 as sheet};
use sheet_runtime::{Anchor, Flip, include_sheet};

use crate::scenes::{BORDERS, INK, SIDE, SKY, Stroke, scenes, small, sprites, tour, world};

struct Textures<'a> {
    sprites: [Texture<'a>; sprites::PAGES.len()],
    tiles: [Texture<'a>; world::PAGES.len()],
    levels: [Texture<'a>; tour::PAGES.len()],
    glyphs: [Texture<'a>; small::PAGES.len()],
}

fn new_canvas() -> SurfaceCanvas<'static> {
    Surface::new(SIDE, SIDE, PixelFormatEnum::RGBA32).unwrap().into_canvas().unwrap()
}

fn picture(canvas: &mut SurfaceCanvas, draw: impl FnOnce(&mut SurfaceCanvas)) -> Vec<u8> {
    canvas.set_draw_color(Color::RGB(SKY[0], SKY[1], SKY[2]));
    canvas.clear();
    draw(canvas);
    canvas.read_pixels(sdl2::rect::Rect::new(0, 0, SIDE, SIDE), PixelFormatEnum::RGBA32).unwrap()
}

fn draw(canvas: &mut SurfaceCanvas, textures: &mut Textures, stroke: Stroke) -> Result<(), String> {
    let Textures { sprites, tiles, levels, glyphs } = textures;
    match stroke {
        Stroke::Sprite { sprite, at, options } => {
            sheet::draw_sprite(canvas, sprites, sprite.frame(), at, Color::WHITE, options)
        }
        Stroke::Rotated { sprite, at, flip, degrees } => {
            let options = SpriteOptions::new().with_anchor(Anchor::Pivot).with_flip(flip);
            let options = options.with_degrees(degrees as f32);
            sheet::draw_sprite(canvas, sprites, sprite.frame(), at, Color::WHITE, options)
        }
        Stroke::NineSlice { sprite, dest } => {
            let frame = sprite.frame().with_nine_slice(BORDERS);
            sheet::draw_nine_slice(canvas, sprites, frame, dest, Color::WHITE)
        }
        Stroke::Map { at, now_ms } => sheet::draw_map(canvas, tiles, &world::MAP, at, now_ms),
        Stroke::Level { level, at } => sheet::draw_map(canvas, levels, &level.map(), at, 0),
        Stroke::Layer { layer, at } => sheet::draw_layer(canvas, tiles, layer, at, 0),
        Stroke::Tile(tile) => sheet::draw_tile(canvas, tiles, tile, Color::WHITE),
        Stroke::Text { text, at, options } => {
            let color = Color::RGB(INK[0], INK[1], INK[2]);
            sheet::draw_text(canvas, glyphs, &small::TEXTURE_FONT, text, at, color, options)
        }
    }
}

#[test]
fn each_scene_is_drawn_as_on_a_canvas() {
    let mut canvas = new_canvas();
    let creator = canvas.texture_creator();
    let mut textures = Textures {
        sprites: sheet::load_pages(&creator, sprites::PAGES).unwrap(),
        tiles: sheet::load_pages(&creator, world::PAGES).unwrap(),
        levels: sheet::load_pages(&creator, tour::PAGES).unwrap(),
        glyphs: sheet::load_pages(&creator, small::PAGES).unwrap(),
    };
    let mut failures = Vec::new();
    for scene in scenes() {
        let drawn = picture(&mut canvas, |canvas| {
            for stroke in &scene.strokes {
                draw(canvas, &mut textures, *stroke).unwrap();
            }
        });
        // The software renderer rotates into a surface of its own, and rounds that one's place.
        let (reach, allowed) = if scene.name.ends_with("any_angle") { (1, 0.01) } else { (0, 0.0) };
        let difference = scene.difference("sdl2", &drawn, reach);
        if difference > allowed {
            failures.push((scene.name, difference));
        }
    }
    assert_eq!(failures, []);
    assert_eq!(textures.glyphs[0].color_mod(), (255, 255, 255));
}

#[test]
fn no_seam_shows_at_a_fractional_zoom() {
    let mut canvas = new_canvas();
    let creator = canvas.texture_creator();
    let mut pages = sheet::load_pages(&creator, seams::lawn::PAGES).unwrap();
    for filter in [ScaleMode::Nearest, ScaleMode::Linear] {
        pages[0].set_scale_mode(filter);
        let counts = seams::ZOOMS.map(|zoom| {
            let drawn = picture(&mut canvas, |canvas| {
                canvas.set_scale(zoom, zoom).unwrap();
                sheet::draw_map(canvas, &mut pages, &seams::lawn::MAP, (0, 0), 0).unwrap();
                assert_eq!(canvas.scale(), (zoom, zoom));
                canvas.set_scale(1.0, 1.0).unwrap();
            });
            seams::count(&drawn, SIDE, zoom)
        });
        assert_eq!(counts, [0; 5], "{filter:?}");
    }
}

#[test]
fn rounding_the_edges_keeps_each_flip_and_quarter_turn() {
    let mut canvas = new_canvas();
    let creator = canvas.texture_creator();
    let mut pages = sheet::load_pages(&creator, sprites::PAGES).unwrap();
    let turned = Vec::from_iter(scenes().into_iter().filter(|scene| scene.name.contains("_turn")));
    assert_eq!(turned.len(), 3);
    for scene in turned {
        // Twice the size, under a scale of a half.
        let drawn = picture(&mut canvas, |canvas| {
            canvas.set_scale(0.5, 0.5).unwrap();
            for stroke in &scene.strokes {
                let Stroke::Rotated { sprite, at, flip, degrees } = *stroke else {
                    panic!("it is not rotated")
                };
                let options = SpriteOptions::new().with_anchor(Anchor::Pivot).with_flip(flip);
                let options = options.with_degrees(degrees as f32).with_scale(2.0);
                let at = (2 * at.0, 2 * at.1);
                sheet::draw_sprite(canvas, &mut pages, sprite.frame(), at, Color::WHITE, options)
                    .unwrap();
            }
            canvas.set_scale(1.0, 1.0).unwrap();
        });
        assert_eq!(scene.difference("halved", &drawn, 0), 0.0, "{}", scene.name);
    }
}

#[test]
fn copy_ex_undoes_each_rotation_under_each_flip() {
    let mut canvas = new_canvas();
    let creator = canvas.texture_creator();
    let pages = sheet::load_pages(&creator, sprites::PAGES).unwrap();
    let mut scene = scenes().remove(0);
    let drawn = picture(&mut canvas, |canvas| {
        for stroke in &mut scene.strokes {
            let Stroke::Sprite { sprite, at, options } = stroke else {
                panic!("it is not a sprite")
            };
            *options = options.with_scale(1);
            let copy = sheet::CopyEx::new(sprite.frame(), at.0, at.1, options.flip()).unwrap();
            copy.draw(canvas, &pages[0]).unwrap();
        }
    });
    assert_eq!(scene.difference("copy_ex", &drawn, 0), 0.0);
}

#[test]
fn a_bmp_is_loaded_with_its_color_key() {
    include_sheet!("../../tests/engines/assets/keyed.bmp", embed, color_key = "#ff00ff");
    let mut canvas = new_canvas();
    let creator = canvas.texture_creator();
    let mut pages = sheet::load_pages(&creator, keyed::PAGES).unwrap();
    let frame = keyed::Sprite::Keyed.frame();
    let drawn = picture(&mut canvas, |canvas| {
        sheet::draw_sprite(canvas, &mut pages, frame, (0, 0), Color::WHITE, SpriteOptions::new())
            .unwrap();
    });
    assert_eq!(drawn[4..7], [30, 0, 60]);
    assert_eq!(drawn[8..11], SKY);
}

#[test]
fn a_surface_that_the_user_has_loaded_gets_its_pages_color_key() {
    include_sheet!("../../tests/engines/assets/keyed.bmp", color_key = "#ff00ff");
    let mut canvas = new_canvas();
    let creator = canvas.texture_creator();
    let surface = Surface::load_bmp("../../tests/engines/assets/keyed.bmp").unwrap();
    let page = sheet::page_texture(&creator, keyed::PAGES[0], surface).unwrap();
    let copy = sheet::CopyEx::new(keyed::Sprite::Keyed.frame(), 0, 0, Flip::None).unwrap();
    let drawn = picture(&mut canvas, |canvas| copy.draw(canvas, &page).unwrap());
    assert_eq!(drawn[4..7], [30, 0, 60]);
    assert_eq!(drawn[8..11], SKY);
}

#[test]
fn a_missing_page_or_a_scale_that_is_no_size_draws_nothing() {
    let mut canvas = new_canvas();
    let creator = canvas.texture_creator();
    let mut pages = sheet::load_pages(&creator, sprites::PAGES).unwrap();
    let frame = sprites::Sprite::Run1.frame();
    let options = SpriteOptions::new().with_flip(Flip::Both);
    let drawn = picture(&mut canvas, |canvas| {
        sheet::draw_sprite(canvas, &mut [], frame, (50, 50), Color::WHITE, options).unwrap();
        for scale in [0.0, -1.0, f32::NAN, f32::INFINITY] {
            let options = options.with_scale(scale);
            sheet::draw_sprite(canvas, &mut pages, frame, (50, 50), Color::WHITE, options).unwrap();
        }
    });
    assert!(drawn == picture(&mut canvas, |_| ()));
}

#[test]
fn an_opaque_font_with_pixels_of_alphas_has_a_transparent_ground() {
    use sheet_runtime::{Canvas, font::TextOptions, format::Rgba8888, include_font};
    include_font!(mod opaque, "../../tests/engines/assets/keyed.bmp", cell = (8, 12), chars = "ab", embed, pixels = alpha8);

    let mut canvas = new_canvas();
    let creator = canvas.texture_creator();
    let mut pages = sheet::load_pages(&creator, opaque::PAGES).unwrap();
    let drawn = picture(&mut canvas, |canvas| {
        let font = &opaque::TEXTURE_FONT;
        sheet::draw_text(canvas, &mut pages, font, "ba", (3, 4), Color::RED, TextOptions::new())
            .unwrap();
    });

    let mut buffer = vec![Rgba8888::rgb(SKY[0], SKY[1], SKY[2]); (SIDE * SIDE) as usize];
    let mut expected = Canvas::<Rgba8888>::new(&mut buffer, SIDE);
    expected.draw_text(&opaque::FONT, "ba", 3, 4, Rgba8888::rgb(255, 0, 0));
    assert!(drawn.iter().zip(expected.as_bytes()).all(|(a, b)| a.abs_diff(*b) <= 3));
    assert!(drawn != picture(&mut canvas, |_| ()));
}

/// The manual's other examples are compiled by `tests/docs`, which does without SDL's library.
#[test]
fn the_manual_quotes_the_example() {
    let (_, rest) = include_str!("../../../docs/engines.md").split_once("```rust,ignore").unwrap();
    let (quoted, _) = rest.split_once("```").unwrap();
    for line in quoted.lines() {
        assert!(include_str!("../src/main.rs").contains(line), "{line}");
    }
}
