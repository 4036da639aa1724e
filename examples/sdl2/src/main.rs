//! Draws frames that are stored in four rotations, under each flip. It needs SDL2's library.

use std::error::Error;

use sdl2::event::Event;
use sdl2::pixels::{Color, PixelFormatEnum};
use sdl2::render::{BlendMode, SurfaceCanvas};
use sdl2::surface::Surface;
use sheet_runtime::engines::sdl2_0_39::CopyEx;
use sheet_runtime::{Flip, include_sheet};

include_sheet!("../assets/turned.atlas", embed);

const SIDE: u32 = 120;
const SKY: Color = Color::RGB(138, 203, 240);

fn scene() -> impl Iterator<Item = (turned::Sprite, i32, i32, Flip)> {
    let rows = (0..).zip([Flip::None, Flip::Horizontal, Flip::Vertical, Flip::Both]);
    rows.flat_map(|(row, flip)| {
        (0..)
            .zip(*turned::Sprite::ALL)
            .map(move |(column, sprite)| (sprite, 30 * column, 30 * row, flip))
    })
}

/// A window's own canvas takes the same calls, but with it rust-sdl2 0.39 needs SDL 2.28.
fn draw() -> Result<SurfaceCanvas<'static>, Box<dyn Error>> {
    let mut canvas = Surface::new(SIDE, SIDE, PixelFormatEnum::RGBA32)?.into_canvas()?;
    let textures = canvas.texture_creator();
    let mut reader =
        png::Decoder::new(std::io::Cursor::new(turned::PAGES[0].bytes())).read_info()?;
    let mut pixels = vec![0; reader.output_buffer_size().ok_or("the page is too large")?];
    let info = reader.next_frame(&mut pixels)?;
    let mut page =
        textures.create_texture_static(PixelFormatEnum::RGBA32, info.width, info.height)?;
    page.update(None, &pixels, info.line_size)?;
    page.set_blend_mode(BlendMode::BLEND);

    canvas.set_draw_color(SKY);
    canvas.clear();
    for copy in scene().filter_map(|(sprite, x, y, flip)| CopyEx::new(sprite.frame(), x, y, flip)) {
        copy.draw(&mut canvas, &page)?;
    }
    canvas.present();
    Ok(canvas)
}

fn main() -> Result<(), Box<dyn Error>> {
    let sdl = sdl2::init()?;
    let (window, mut events) =
        (sdl.video()?.window("sheet with SDL2", 4 * SIDE, 4 * SIDE).build()?, sdl.event_pump()?);
    while !matches!(events.wait_event(), Event::Quit { .. }) {
        let mut screen = window.surface(&events)?;
        draw()?.surface().blit_scaled(None, &mut screen, None)?;
        screen.finish()?;
    }
    Ok(())
}

#[test]
fn sdl_draws_what_a_canvas_does() {
    use sheet_runtime::{DrawOptions, Rect};
    include_sheet!(mod decoded, "../assets/turned.atlas", pixels = rgba8888);

    let sdl = draw().unwrap();
    let mut buffer = vec![decoded::Color::rgb(SKY.r, SKY.g, SKY.b); (SIDE * SIDE) as usize];
    let mut canvas = sheet_runtime::Canvas::new(&mut buffer, SIDE);
    for (sprite, x, y, flip) in scene() {
        canvas.draw_with(
            decoded::Sprite::ALL[sprite.index()],
            x,
            y,
            DrawOptions::new().with_flip(flip),
        );
    }
    let screen = sdl2::rect::Rect::from(canvas.bounds());
    assert!(
        sdl.read_pixels(screen, PixelFormatEnum::RGBA32)
            .unwrap()
            .iter()
            .eq(canvas.rows(Rect::from(screen)).flatten())
    );
}
