//! Holds macroquad's and SDL2's pictures of a live map to a canvas's. It needs a display.

use live_tests::art::maps::{DECOR, GROUND, THINGS, level, paint_land};
use live_tests::{Case, next_save};
use macroquad::prelude::{BLACK, Conf, Vec2, clear_background, get_screen_data};
use sdl2::pixels::PixelFormatEnum;
use sdl2::surface::Surface;
use sheet_runtime::engines::{macroquad_0_4, sdl2_0_39};
use sheet_runtime::format::{Color, Rgb888};
use sheet_runtime::{Canvas, include_map};

include_map!("$OUT_DIR/map_engines/yard.tmx", embed, pixels = rgb888, live);

const SIDE: u32 = 32;
/// The animated tile is at its second step.
const NOW_MS: u32 = 150;

fn by_canvas(art: &yard::Live) -> Vec<u8> {
    let mut buffer = vec![Default::default(); (SIDE * SIDE) as usize];
    let mut canvas = Canvas::<Rgb888>::new(&mut buffer, SIDE);
    canvas.draw_map(&art.map(), 0, 0, NOW_MS);
    canvas.draw_objects(&art.map(), 0, 0, NOW_MS);
    buffer.into_iter().flat_map(Rgb888::to_rgba).collect()
}

fn by_sdl2(art: &yard::Live) -> Result<Vec<u8>, String> {
    let mut canvas = Surface::new(SIDE, SIDE, PixelFormatEnum::RGB888)?.into_canvas()?;
    let creator = canvas.texture_creator();
    let mut pages = sdl2_0_39::load_pages(&creator, art.pages())?;
    sdl2_0_39::draw_map(&mut canvas, &mut pages, &art.map(), (0, 0), NOW_MS)?;
    sdl2_0_39::draw_objects(&mut canvas, &mut pages, &art.map(), (0, 0), NOW_MS)?;
    canvas.read_pixels(None, PixelFormatEnum::RGBA32)
}

fn by_macroquad(art: &yard::Live) -> Vec<u8> {
    let pages = macroquad_0_4::load_pages(art.pages()).unwrap();
    let view = macroquad_0_4::screen_view();
    clear_background(BLACK);
    macroquad_0_4::draw_map(&pages, &art.map(), Vec2::ZERO, view, NOW_MS);
    macroquad_0_4::draw_objects(&pages, &art.map(), Vec2::ZERO, view, NOW_MS);
    // OpenGL's rows run from the bottom.
    Vec::from_iter(get_screen_data().bytes.rchunks(4 * SIDE as usize)).concat()
}

fn window() -> Conf {
    Conf { window_width: SIDE as i32, window_height: SIDE as i32, ..Conf::default() }
}

#[macroquad::main(window)]
async fn main() {
    let case = Case::open("map_engines");
    // Tiles that were unused, one of which is flipped, and an object that has moved.
    let ground = GROUND.replace("3,3", "1,2147483656");
    let things = THINGS
        .replace(r#"gid="7" x="0""#, r#"gid="9" x="20""#)
        .replace(r#"height="4"><"#, r#"height="8"><"#);
    case.save("yard.tmx", level(&[&ground, DECOR, &things]));
    paint_land(&case, 200);

    let mut art = yard::Live::new();
    let built = by_canvas(&art);
    assert!(next_save(|| art.poll()).unwrap_err().needs_build());
    next_save(|| art.poll()).unwrap();
    let saved = by_canvas(&art);
    assert_ne!(saved, built);
    assert_eq!(by_sdl2(&art).unwrap(), saved);
    assert_eq!(by_macroquad(&art), saved);
}
