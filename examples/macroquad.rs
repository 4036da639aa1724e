//! Draws a map under a camera, a spinning sprite and text with macroquad. The arrow keys fly.

use macroquad::prelude::*;
use sheet_runtime::Anchor;
use sheet_runtime::engines::{SpriteOptions, macroquad_0_4 as sheet};
use sheet_runtime::font::TextOptions;

sheet_runtime::include_sheet!("examples/assets/atlas.xml", embed);
sheet_runtime::include_map!("examples/assets/level.tmx", embed);
sheet_runtime::include_font!("examples/assets/small.fnt", embed);

const ZOOM: f32 = 6.0;
const PIXELS_PER_SECOND: f32 = 40.0;

fn axis(less: KeyCode, more: KeyCode) -> f32 {
    f32::from(is_key_down(more)) - f32::from(is_key_down(less))
}

#[macroquad::main("sheet with macroquad")]
async fn main() -> Result<(), macroquad::Error> {
    let sprites = sheet::load_pages(atlas::PAGES)?;
    let tiles = sheet::load_pages(level::PAGES)?;
    let glyphs = sheet::load_pages(small::PAGES)?;

    let ship = atlas::Sprite::Ship.frame().with_pivot(8.0, 8.0);
    let mut at = vec2(32.0, 30.0);
    while !is_key_pressed(KeyCode::Escape) {
        let heading = vec2(axis(KeyCode::Left, KeyCode::Right), axis(KeyCode::Up, KeyCode::Down));
        at += heading * PIXELS_PER_SECOND * get_frame_time();
        let now_ms = (get_time() * 1000.0) as u32;

        // The camera stops on whole pixels of the window, so that tiles keep their edges.
        let camera = Camera2D {
            target: (at * ZOOM).round() / ZOOM,
            zoom: 2.0 * ZOOM / vec2(screen_width(), screen_height()),
            ..Default::default()
        };
        clear_background(Color::from_hex(0x102030));
        set_camera(&camera);
        sheet::draw_map(&tiles, &level::MAP, Vec2::ZERO, sheet::camera_view(&camera), now_ms);
        let spinning =
            SpriteOptions::new().with_anchor(Anchor::Pivot).with_radians(get_time() as f32);
        sheet::draw_sprite(&sprites, ship, at, WHITE, spinning);

        set_default_camera();
        let large = TextOptions::new().with_scale(4);
        sheet::draw_text(&glyphs, &small::FONT, "The orchard", vec2(16.0, 16.0), GOLD, large);
        next_frame().await;
    }
    Ok(())
}
