//! Draws a map, a spinning sprite and text with SDL2. It needs SDL2's library.

use std::error::Error;
use std::time::Instant;

use sdl2::event::Event;
use sdl2::pixels::{Color, PixelFormatEnum};
use sdl2::surface::Surface;
use sheet_runtime::Anchor;
use sheet_runtime::engines::{SpriteOptions, sdl2_0_39 as sheet};
use sheet_runtime::font::TextOptions;

sheet_runtime::include_sheet!("../assets/atlas.xml", embed);
sheet_runtime::include_map!("../assets/level.tmx", embed);
sheet_runtime::include_font!("../assets/small.fnt", embed);

const ZOOM: u32 = 6;
const FRAME_MS: u32 = 16;

fn main() -> Result<(), Box<dyn Error>> {
    let (width, height) = level::MAP.size_in_pixels();
    let sdl = sdl2::init()?;
    let window = sdl.video()?.window("sheet with SDL2", ZOOM * width, ZOOM * height).build()?;
    let mut events = sdl.event_pump()?;

    // A window's own canvas takes the same calls, but with it rust-sdl2 0.39 needs SDL 2.28.
    let mut canvas = Surface::new(width, height, PixelFormatEnum::RGB888)?.into_canvas()?;
    let creator = canvas.texture_creator();
    let mut sprites = sheet::load_pages(&creator, atlas::PAGES)?;
    let mut tiles = sheet::load_pages(&creator, level::PAGES)?;
    let mut glyphs = sheet::load_pages(&creator, small::PAGES)?;

    let ship = atlas::Sprite::Ship.frame().with_pivot(8.0, 8.0);
    let start = Instant::now();
    while !matches!(events.wait_event_timeout(FRAME_MS), Some(Event::Quit { .. })) {
        let now_ms = start.elapsed().as_millis() as u32;
        let radians = start.elapsed().as_secs_f32();
        let spinning = SpriteOptions::new().with_anchor(Anchor::Pivot).with_radians(radians);

        canvas.set_draw_color(Color::RGB(16, 32, 48));
        canvas.clear();
        sheet::draw_map(&mut canvas, &mut tiles, &level::MAP, (0, 0), now_ms)?;
        sheet::draw_sprite(&mut canvas, &mut sprites, ship, (32, 36), Color::WHITE, spinning)?;
        let plain = TextOptions::new();
        sheet::draw_text(
            &mut canvas,
            &mut glyphs,
            &small::FONT,
            "Orchard",
            (28, 16),
            Color::YELLOW,
            plain,
        )?;
        canvas.present();

        let mut screen = window.surface(&events)?;
        canvas.surface().blit_scaled(None, &mut screen, None)?;
        screen.finish()?;
    }
    Ok(())
}
